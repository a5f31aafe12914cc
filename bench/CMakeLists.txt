# gallai-bench times gallai beside other people's codes. It is never installed.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
add_executable(gallai_bench ${sources})
gallai_include_root(gallai_bench PRIVATE)
gallai_compile(gallai_bench 2 ${sources})
target_link_libraries(gallai_bench PRIVATE gallai_cli gallai_timing gallai_report gallai_problems
                                           gallai_solver gallai_brute gallai_system)
set_target_properties(gallai_bench PROPERTIES OUTPUT_NAME gallai-bench RUNTIME_OUTPUT_DIRECTORY
                                                                       ${PROJECT_BINARY_DIR})
add_dependencies(gallai_bench gallai_program) # Some benchmarks time it as a whole process.

# gallai_peer(NAME HEADER LIBRARY...)
#
# If the peer is installed, builds its adapter peers/NAME.cpp and defines GALLAI_HAS_<NAME>. Peers
# are optional, and never installed with gallai: some are under the GPL.
function(gallai_peer name header)
  find_path(GALLAI_${name}_INCLUDE ${header} HINTS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}
            PATH_SUFFIXES suitesparse igraph)
  set(found ${GALLAI_${name}_INCLUDE})
  set(libraries "")
  foreach(library IN LISTS ARGN)
    find_library(GALLAI_${library}_LIBRARY ${library})
    list(APPEND libraries ${GALLAI_${library}_LIBRARY})
  endforeach()
  # A compiler with a system root of its own, as conda's is, cannot use the system's packages.
  if(found MATCHES "^/usr/include" AND NOT "/usr/include" IN_LIST
                                           CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES)
    set(found NOTFOUND)
  endif()
  if("${found};${libraries}" MATCHES "NOTFOUND")
    message(STATUS "gallai-bench will run without the peer ${name}")
    return()
  endif()
  add_library(gallai_peer_${name} STATIC peers/${name}.cpp)
  gallai_include_root(gallai_peer_${name} PRIVATE)
  target_include_directories(gallai_peer_${name} SYSTEM PRIVATE ${found})
  target_link_libraries(gallai_peer_${name} PRIVATE ${libraries})
  string(TOUPPER ${name} upper)
  target_compile_definitions(gallai_peer_${name} INTERFACE GALLAI_HAS_${upper})
  target_link_libraries(gallai_bench PRIVATE gallai_peer_${name})
endfunction()

gallai_peer(boost boost/graph/max_cardinality_matching.hpp)
gallai_peer(cliquer cliquer/cliquer.h cliquer)
gallai_peer(igraph igraph.h igraph)
gallai_peer(lemon lemon/matching.h lemon)
gallai_peer(suitesparse btf.h btf cxsparse)
if(TARGET gallai_peer_lemon)
  set_target_properties(gallai_peer_lemon PROPERTIES CXX_STANDARD 17) # It uses what C++20 removed.
  target_compile_options(gallai_peer_lemon PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()
