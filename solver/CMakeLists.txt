gallai_module(solver OPTIMISE 3 USES gallai_core HIDES gallai::cadical)
target_include_directories(gallai_solver SYSTEM PRIVATE ${boost_graph_include})

# LEMON's headers use what C++20 removed. In them, g++ takes a copy of a new node for a mistake.
target_include_directories(gallai_solver SYSTEM PRIVATE ${lemon_include})
set_source_files_properties(
  lemon/lemon.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_DEFINITIONS LEMON_ONLY_TEMPLATES
  COMPILE_OPTIONS "-std=c++17;$<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>")
