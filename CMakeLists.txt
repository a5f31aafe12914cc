cmake_minimum_required(VERSION 3.25)

# Whoever names the flags of a release, or asks for -O3, gets that throughout.
set(names_no_level ON)
if(DEFINED CACHE{CMAKE_CXX_FLAGS_RELEASE} OR "${CMAKE_CXX_FLAGS} $ENV{CXXFLAGS}" MATCHES "-O3")
  set(names_no_level OFF)
endif()
option(GALLAI_LEVELS "In a release, optimise each module only as far as it gains" ${names_no_level})

project(
  gallai
  VERSION 0.2.0
  DESCRIPTION "Verification and research on games played on graphs"
  LANGUAGES CXX)

option(GALLAI_PROGRAM "Build the gallai program, and not only the library" ${PROJECT_IS_TOP_LEVEL})
option(GALLAI_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(GALLAI_BENCHMARKS "Build gallai-bench" ${PROJECT_IS_TOP_LEVEL})
option(GALLAI_PYTHON "Build the Python module" OFF)
option(GALLAI_FUZZ "Build the fuzzers, which need clang" OFF)
option(GALLAI_UNITY "Compile each folder as one unit: a quicker first build, slower edits" ON)
option(GALLAI_WERROR "Treat compiler warnings as errors" OFF)

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Modules.cmake)
include(cmake/Collect.cmake)

add_subdirectory(core)
add_subdirectory(system)
add_subdirectory(records)
add_subdirectory(formats)
add_subdirectory(solver)
add_subdirectory(brute)
add_subdirectory(generators)
add_subdirectory(proofs/check)
add_subdirectory(problems)

if(GALLAI_PROGRAM OR GALLAI_PYTHON)
  add_subdirectory(laboratory)
  add_subdirectory(claims)
  add_subdirectory(report)
endif()

if(GALLAI_PYTHON)
  add_subdirectory(python)
endif()

if(GALLAI_PROGRAM)
  add_subdirectory(laboratory/timing)
  add_subdirectory(cli)
  if(GALLAI_BENCHMARKS)
    add_subdirectory(bench)
  endif()
  if(GALLAI_TESTS)
    add_subdirectory(examples)
    add_subdirectory(tests)
    add_subdirectory(web)
  endif()
endif()

if(GALLAI_TESTS OR GALLAI_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

include(cmake/Package.cmake)
