gallai_module(
  formats
  OPTIMISE 2
  USES gallai_core gallai_records
  HIDES Iconv::Iconv ZLIB::ZLIB pugixml::pugixml PkgConfig::cgraph
  TESTS_USE rapidcheck)
target_include_directories(gallai_formats SYSTEM PRIVATE ${utfcpp_include} ${fast_float_include})
