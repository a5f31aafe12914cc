gallai_module(solver OPTIMISE 3 USES gallai_core HIDES gallai::cadical)
target_include_directories(gallai_solver SYSTEM PRIVATE ${boost_graph_include})
