# How a folder becomes a module. docs/background/architecture.md says which module may use which.

# gallai_include_root(TARGET VISIBILITY [ENTRY...])
#
# Makes this folder's headers, or only these files and subfolders, resolve as <gallai/FOLDER/...>
# for TARGET. Each target has an include root of its own, so a header is found only by the targets
# that link its module.
function(gallai_include_root target visibility)
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  string(REGEX REPLACE "^gallai_" "" name ${target})
  set(root ${PROJECT_BINARY_DIR}/include/${name})
  set(paths ${folder})
  if(ARGN)
    list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE paths)
    # An older build may have linked the whole folder, and links made through it would replace sources.
    if(IS_SYMLINK ${root}/gallai/${folder})
      file(REMOVE ${root}/gallai/${folder})
    endif()
  endif()
  foreach(path IN LISTS paths)
    cmake_path(GET path PARENT_PATH parent)
    file(MAKE_DIRECTORY ${root}/gallai/${parent})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${path} ${root}/gallai/${path} SYMBOLIC)
  endforeach()
  target_include_directories(${target} ${visibility} $<BUILD_INTERFACE:${root}>)
endfunction()

# gallai_compile(TARGET LEVEL SOURCE...)
#
# Compiles the sources of each subfolder as one unit, since the standard and JSON headers cost more
# than most sources do. So two files of one folder cannot have the same private name. A release is
# optimised at LEVEL; without one at -O1, which compiles sooner and serves code that is not hot.
function(gallai_compile target level)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GALLAI_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    string(REGEX MATCH "^[^/]+/" group ${source})
    string(MAKE_C_IDENTIFIER "in_${group}" group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  # GCC takes a class in an unnamed namespace of an included source for one in a header.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  if(level)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${level}>)
  endif()
endfunction()

# gallai_module(NAME [OPTIMISE level] [ONLY entry...] [USES target...] [HIDES target...]
#               [TESTS_USE target...])
#
# Builds every .cpp in and below this folder, or ONLY those of some of its files and subfolders, into
# the library gallai_NAME, and every *_test.cpp into the program gallai_NAME_test. The module's
# headers may name what it USES; what it HIDES stays in its sources. Files named *_fuzz.cpp are left
# to the caller.
function(gallai_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "OPTIMISE" "ONLY;USES;HIDES;TESTS_USE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  if(arg_ONLY)
    list(JOIN arg_ONLY "|" entries)
    list(FILTER sources INCLUDE REGEX "^(${entries})(/|$)")
  endif()
  set(tests ${sources})
  list(FILTER tests INCLUDE REGEX "_test\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "_(test|fuzz)\\.cpp$")

  set(target gallai_${name})
  add_library(${target} STATIC ${sources})
  gallai_include_root(${target} PUBLIC ${arg_ONLY})
  gallai_compile(${target} "${arg_OPTIMISE}" ${sources})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_HIDES})
  # A game engine or a language binding links gallai into a shared library.
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_NAME ${name})
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

  if(GALLAI_TESTS AND tests)
    add_executable(${target}_test ${tests})
    target_compile_options(${target}_test PRIVATE $<$<CONFIG:Release>:-O0>)
    target_link_libraries(${target}_test PRIVATE ${target} ${arg_HIDES} ${arg_TESTS_USE}
                                                 GTest::gtest_main)
    gtest_discover_tests(${target}_test TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST
                         DISCOVERY_TIMEOUT 60)
  endif()
endfunction()

# gallai_collect(TARGET SUFFIX TYPE)
#
# Lets a catalogue grow by one file at a time. Each TOPIC_SUFFIX.cpp or TOPIC/SUFFIX.cpp here
# defines `void add_TOPIC_SUFFIX(TYPE&)`. The generated "every_SUFFIX.inc" declares them all, and
# defines `add_every_SUFFIX(TYPE&)`, which calls them in the order of their file names. Include it
# inside their namespace, in the one file that builds the catalogue.
function(gallai_collect target suffix type)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *${suffix}.cpp)
  list(FILTER files INCLUDE REGEX "[_/]${suffix}\\.cpp$")
  list(TRANSFORM files REPLACE "^(.*/)?([^/]+)[_/]${suffix}\\.cpp$" "add_\\2_${suffix}")
  list(SORT files)
  set(declarations "")
  set(calls "")
  foreach(function IN LISTS files)
    string(APPEND declarations "void ${function}(${type}&);\n")
    string(APPEND calls "  ${function}(into);\n")
  endforeach()
  file(CONFIGURE OUTPUT collected/every_${suffix}.inc CONTENT
       "${declarations}inline void add_every_${suffix}([[maybe_unused]] ${type}& into) {\n${calls}}\n")
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/collected)
endfunction()
