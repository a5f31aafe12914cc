# How a folder becomes a module. CONTRIBUTING.md says which module may use which.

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
    # Before ENTRY was given, the whole folder was linked; links made through it would replace sources.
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

# gallai_optimise(TARGET LEVEL)
function(gallai_optimise target level)
  if(GALLAI_LEVELS)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${level}>)
  endif()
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
  if(NOT level)
    set(level 1)
  endif()
  gallai_optimise(${target} ${level})
endfunction()

# gallai_library(TARGET TYPE LEVEL SOURCE...)
#
# The libraries of one level share a precompiled header, which serves only the flags that made it.
function(gallai_library target type level)
  add_library(${target} ${type} ${ARGN})
  gallai_compile(${target} ${level} ${ARGN})
  # A game engine or a language binding links gallai into a shared library.
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  if(GALLAI_UNITY AND NOT target STREQUAL "gallai_precompiled_${level}")
    target_precompile_headers(${target} REUSE_FROM gallai_precompiled_${level})
  endif()
endfunction()

if(GALLAI_UNITY)
  file(CONFIGURE OUTPUT empty.cpp CONTENT "")
  foreach(level 1 2 3)
    gallai_library(gallai_precompiled_${level} OBJECT ${level} ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(gallai_precompiled_${level} PRIVATE fmt::fmt PkgConfig::gmpxx Threads::Threads)
    target_precompile_headers(
      gallai_precompiled_${level} PRIVATE <algorithm> <chrono> <cmath> <functional> <map> <memory>
      <numeric> <optional> <ranges> <span> <string> <variant> <vector> <fmt/core.h> <gmpxx.h>)
  endforeach()
  # Most of the code that is not hot makes or reads records.
  target_link_libraries(gallai_precompiled_1 PRIVATE nlohmann_json::nlohmann_json)
  target_precompile_headers(gallai_precompiled_1 PRIVATE <fmt/format.h> <nlohmann/json.hpp>)
endif()

# gallai_module(NAME [OPTIMISE level] [HOT subfolder...] [ONLY entry...] [USES target...]
#               [HIDES target...] [TESTS_USE target...])
#
# Builds every .cpp in and below this folder, or ONLY those of some of its files and subfolders, into
# the library gallai_NAME, and every *_test.cpp into the program gallai_NAME_test. The module's
# headers may name what it USES; what it HIDES stays in its sources. The HOT subfolders of a module
# that is otherwise not hot are optimised at -O2.
function(gallai_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "OPTIMISE" "HOT;ONLY;USES;HIDES;TESTS_USE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  if(arg_ONLY)
    list(JOIN arg_ONLY "|" entries)
    list(FILTER sources INCLUDE REGEX "^(${entries})(/|$)")
  endif()
  set(tests ${sources})
  list(FILTER tests INCLUDE REGEX "_test\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")

  list(JOIN arg_HOT "|" folders)
  set(hot ${sources})
  list(FILTER hot INCLUDE REGEX "^(${folders})/")
  list(FILTER sources EXCLUDE REGEX "^(${folders})/")
  if(NOT arg_OPTIMISE)
    set(arg_OPTIMISE 1)
  endif()

  set(target gallai_${name})
  gallai_library(${target} STATIC ${arg_OPTIMISE} ${sources})
  gallai_include_root(${target} PUBLIC ${arg_ONLY})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_HIDES})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  if(hot)
    gallai_library(${target}_hot OBJECT 2 ${hot})
    target_include_directories(${target}_hot PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
    target_link_libraries(${target}_hot PRIVATE ${arg_USES} ${arg_HIDES})
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}_hot>)
  endif()

  if(GALLAI_TESTS AND tests)
    add_executable(${target}_test ${tests})
    gallai_optimise(${target}_test 0)
    target_link_libraries(${target}_test PRIVATE ${target} ${arg_HIDES} ${arg_TESTS_USE}
                                                 GTest::gtest_main)
    gtest_discover_tests(${target}_test TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST
                         DISCOVERY_TIMEOUT 60)
  endif()
endfunction()
