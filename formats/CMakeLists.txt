gallai_module(
  formats
  OPTIMISE 2
  USES gallai_core gallai_records
  HIDES Iconv::Iconv ZLIB::ZLIB pugixml::pugixml PkgConfig::cgraph PkgConfig::utf8proc
  TESTS_USE rapidcheck)
target_include_directories(gallai_formats SYSTEM PRIVATE ${fast_float_include})
