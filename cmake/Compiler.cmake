# Compiler settings for gallai's own targets. Nothing here reaches a project that links gallai.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

add_compile_options(-Wall -Wextra -Wconversion -Wshadow $<$<BOOL:${GALLAI_WERROR}>:-Werror>)
# Options are aggregates whose members all have defaults, so naming a few of them is no mistake.
add_compile_options(-Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # g++ 12 reports it for `"text" + std::string`.
endif()

# With paths made relative, every checkout on a machine shares one cache.
find_program(GALLAI_CCACHE ccache)
if(GALLAI_CCACHE AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
                                  CCACHE_SLOPPINESS=pch_defines,time_macros ${GALLAI_CCACHE})
endif()
