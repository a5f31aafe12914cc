# gallai_collect(TARGET SUFFIX TYPE [SOURCE...])
#
# Lets a catalogue grow by one file at a time. Each TOPIC_SUFFIX.cpp or TOPIC/SUFFIX.cpp here
# defines `void add_TOPIC_SUFFIX(TYPE&)`. The generated "every_SUFFIX.inc" declares them all, and
# defines `add_every_SUFFIX(TYPE&)`, which calls them in the order of their file names. Include it
# inside their namespace, in the one file that builds the catalogue. With SOURCEs, it looks only
# among those.
function(gallai_collect target suffix type)
  set(files ${ARGN})
  if(NOT files)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *${suffix}.cpp)
  endif()
  list(FILTER files INCLUDE REGEX "[_/]${suffix}\\.cpp$")
  list(TRANSFORM files REPLACE "^(.*/)?([^/]+)[_/]${suffix}\\.cpp$" "add_\\2_${suffix}")
  list(SORT files)
  set(declarations "")
  set(calls "")
  foreach(function IN LISTS files)
    string(APPEND declarations "void ${function}(${type}&);\n")
    string(APPEND calls "  ${function}(into);\n")
  endforeach()
  file(CONFIGURE OUTPUT collected/every_${suffix}.inc CONTENT
       "${declarations}inline void add_every_${suffix}([[maybe_unused]] ${type}& into) {\n${calls}}\n")
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/collected)
endfunction()
