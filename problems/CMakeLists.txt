gallai_module(
  problems
  USES gallai_core gallai_records gallai_formats
  HIDES gallai_system gallai_solver gallai_brute gallai_check gallai_generators)
gallai_collect(gallai_problems problem Problems)
# It calls formats/. As a unit of its own, it brings the readers and their libraries only into the
# programs that use them.
set_source_files_properties(check/records.cpp
                            PROPERTIES UNITY_GROUP with_formats)
# It frees the solver's arrays, which below -O2 takes a step for each item.
set_source_files_properties(geography/solve.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)

# What a program outside the project links.
add_library(gallai INTERFACE)
target_link_libraries(gallai INTERFACE gallai_problems gallai_brute gallai_check gallai_generators)
add_library(gallai::gallai ALIAS gallai)
