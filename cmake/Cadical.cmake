# Defines gallai::cadical for the SAT solver CaDiCaL, which comes with no CMake or pkg-config file.
find_path(GALLAI_CADICAL_INCLUDE cadical.hpp ${gallai_required})
find_library(GALLAI_CADICAL_LIBRARY cadical ${gallai_required})
if(GALLAI_CADICAL_INCLUDE AND GALLAI_CADICAL_LIBRARY AND NOT TARGET gallai::cadical)
  add_library(gallai::cadical UNKNOWN IMPORTED GLOBAL)
  set_target_properties(gallai::cadical PROPERTIES IMPORTED_LOCATION ${GALLAI_CADICAL_LIBRARY}
                        INTERFACE_INCLUDE_DIRECTORIES ${GALLAI_CADICAL_INCLUDE})
endif()
