# The libraries that gallai needs. scripts/lib/packages.sh names their Debian packages.

find_package(Threads REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Iconv REQUIRED)
find_path(fast_float_include fast_float/fast_float.h REQUIRED) # libc++ cannot parse a double.
find_path(boost_graph_include boost/graph/boyer_myrvold_planar_test.hpp REQUIRED)
find_path(lemon_include lemon/matching.h REQUIRED) # Only its headers are used.
find_package(ZLIB REQUIRED)
find_package(pugixml REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(gmpxx REQUIRED IMPORTED_TARGET gmpxx)
pkg_check_modules(cgraph REQUIRED IMPORTED_TARGET libcgraph)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
set(gallai_required REQUIRED) # The installed package includes the same files without it.
include(${CMAKE_CURRENT_LIST_DIR}/Cadical.cmake)

if(GALLAI_PROGRAM OR GALLAI_PYTHON)
  include(${CMAKE_CURRENT_LIST_DIR}/Flint.cmake)
  find_package(Eigen3 REQUIRED NO_MODULE)
endif()

if(GALLAI_PROGRAM)
  find_package(CLI11 REQUIRED)
  find_package(benchmark 1.7 REQUIRED)
endif()

if(GALLAI_TESTS)
  find_package(rapidcheck REQUIRED)
  find_package(GTest REQUIRED)
  include(GoogleTest)
  enable_testing()
endif()
