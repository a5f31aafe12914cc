# Defines gallai::gallai and gallai::lab for find_package(gallai). The other targets are their parts,
# and no promise.

include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(fmt 9)
find_dependency(nlohmann_json 3.11)
find_dependency(Iconv)
find_dependency(ZLIB)
find_dependency(pugixml)
find_dependency(PkgConfig)
pkg_check_modules(gmpxx QUIET IMPORTED_TARGET gmpxx)
pkg_check_modules(cgraph QUIET IMPORTED_TARGET libcgraph)
pkg_check_modules(utf8proc QUIET IMPORTED_TARGET libutf8proc)
include(${CMAKE_CURRENT_LIST_DIR}/Cadical.cmake)
set(gallai_needed PkgConfig::gmpxx PkgConfig::cgraph PkgConfig::utf8proc gallai::cadical)
# Only the laboratory needs FLINT, and the library may have been installed without it.
if(EXISTS ${CMAKE_CURRENT_LIST_DIR}/Flint.cmake)
  include(${CMAKE_CURRENT_LIST_DIR}/Flint.cmake)
  list(APPEND gallai_needed gallai::flint)
endif()

# Whether a missing library is fatal is for the caller of find_package to say.
foreach(gallai_needs IN LISTS gallai_needed)
  if(NOT TARGET ${gallai_needs})
    string(REGEX REPLACE ".*::" "gallai needs the library " gallai_NOT_FOUND_MESSAGE ${gallai_needs})
    set(gallai_FOUND FALSE)
    return()
  endif()
endforeach()

include(${CMAKE_CURRENT_LIST_DIR}/gallai-targets.cmake)
