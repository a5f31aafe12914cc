# The results come first: reports may use them, and nothing else of the laboratory.
gallai_module(results ONLY results USES gallai_core gallai_records gallai_formats gallai_generators
              HIDES gallai_system)
gallai_module(
  laboratory
  HOT campaign conjecture hunt
  ONLY campaign conjecture hunt stress verify.hpp
  USES gallai_results
  HIDES gallai_system gallai::flint $<BUILD_INTERFACE:Eigen3::Eigen>)
