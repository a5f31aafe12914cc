# A module of its own, so that only the programs need Google Benchmark.
gallai_module(timing USES gallai_laboratory HIDES gallai_system benchmark::benchmark)
if(benchmark_VERSION VERSION_GREATER_EQUAL 1.8)
  target_compile_definitions(gallai_timing PRIVATE GALLAI_BENCHMARK_WANTS_UNITS)
endif()

# The study's outline and its graphs are part of the program.
foreach(file study.md ../../examples/kanto.csv ../../examples/blossoms.txt)
  cmake_path(GET file STEM name)
  file(READ ${file} text)
  file(CONFIGURE OUTPUT embedded/${name}.inc CONTENT "R\"text(@text@)text\"\n" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endforeach()
target_include_directories(gallai_timing PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
