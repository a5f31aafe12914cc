gallai_module(
  formats
  OPTIMISE 2
  USES gallai_core gallai_records
  HIDES Iconv::Iconv ZLIB::ZLIB pugixml::pugixml PkgConfig::cgraph
  TESTS_USE rapidcheck)
target_include_directories(gallai_formats SYSTEM PRIVATE ${utfcpp_include})

# One libFuzzer program for each parser; scripts/fuzz builds and runs them. In other builds the
# source is only made known to the linter.
option(GALLAI_FUZZ "Build the fuzzers, which need clang" OFF)
if(GALLAI_FUZZ)
  set(parsers detection cells contest edges csv dimacs metis mtx graph6 dot graphml gml json grid
              table adjlist pajek edgelist)
  file(GENERATE OUTPUT parsers.txt CONTENT "$<JOIN:${parsers},\n>\npayoffs\n")
  foreach(parser IN LISTS parsers)
    add_executable(gallai_fuzz_${parser} graph_io_fuzz.cpp)
    target_compile_definitions(gallai_fuzz_${parser} PRIVATE GALLAI_PARSER="${parser}")
    target_link_libraries(gallai_fuzz_${parser} PRIVATE gallai_formats -fsanitize=fuzzer)
  endforeach()
  add_executable(gallai_fuzz_payoffs matrix_io_fuzz.cpp)
  target_link_libraries(gallai_fuzz_payoffs PRIVATE gallai_formats -fsanitize=fuzzer)
else()
  add_library(gallai_fuzz OBJECT EXCLUDE_FROM_ALL graph_io_fuzz.cpp matrix_io_fuzz.cpp)
  target_compile_definitions(gallai_fuzz PRIVATE GALLAI_PARSER="detection")
  target_link_libraries(gallai_fuzz PRIVATE gallai_formats)
endif()
