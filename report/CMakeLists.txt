gallai_module(report USES gallai_core gallai_records gallai_results gallai_problems
              HIDES gallai_system gallai_formats pugixml::pugixml)
gallai_collect(gallai_report sections Builders)
