gallai_module(report USES gallai_core gallai_records gallai_results gallai_problems gallai_system
              HIDES gallai_formats)
gallai_collect(gallai_report sections Builders)

# The filters and templates are part of the program.
function(gallai_embed list)
  set(entries "")
  foreach(file IN LISTS ARGN)
    cmake_path(GET file FILENAME name)
    file(READ ${file} text)
    string(APPEND entries "{\"${name}\", R\"text(${text})text\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  endforeach()
  file(CONFIGURE OUTPUT embedded/${list}.inc CONTENT "@entries@" @ONLY)
endfunction()
gallai_embed(pandoc_files pandoc/records.lua pandoc/structure.lua pandoc/layout.lua
             pandoc/page.html pandoc/preamble.tex)
gallai_embed(tikz figures/tikz.tex)
target_include_directories(gallai_report PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
