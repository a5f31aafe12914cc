# Geography frees the solver's arrays, which below -O2 takes a step for each item.
gallai_module(
  problems
  HOT geography invariants
  USES gallai_core gallai_records gallai_formats
  HIDES gallai_system gallai_solver gallai_brute gallai_check gallai_generators)
gallai_collect(gallai_problems problem Problems)

# What a program outside the project links.
add_library(gallai INTERFACE)
target_link_libraries(gallai INTERFACE gallai_problems gallai_brute gallai_check gallai_generators)
add_library(gallai::gallai ALIAS gallai)
