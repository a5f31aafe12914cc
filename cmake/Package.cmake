# What `cmake --install` and `cpack` deliver.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Each of these is a promise: a program that uses it keeps working in every later release.
set(public_headers
    brute/game.hpp
    brute/plain/grundy.hpp
    brute/plain/minimax.hpp
    brute/tuned/grundy.hpp
    brute/tuned/search.hpp
    core/array.hpp
    core/budget.hpp
    core/cover.hpp
    core/error.hpp
    core/geography_variant.hpp
    core/graph.hpp
    core/grundy_value.hpp
    core/instance.hpp
    core/kayles_rule.hpp
    core/kernel_certificate.hpp
    core/level.hpp
    core/limits.hpp
    core/matching_certificate.hpp
    core/matching_structure.hpp
    core/matrix.hpp
    core/matrix_game.hpp
    core/nim_position.hpp
    core/outcome.hpp
    core/random.hpp
    core/rational.hpp
    core/raw_graph.hpp
    core/verdict.hpp
    core/version.hpp
    core/vertex.hpp
    core/vertex_names.hpp
    core/weight_numbers.hpp
    core/weighted_certificate.hpp
    core/weights.hpp
    core/wide.hpp
    formats/graph_io.hpp
    formats/matrix_io.hpp
    generators/rapid.hpp
    generators/shrink.hpp
    generators/test_graph.hpp
    problems/check.hpp
    problems/cover.hpp
    problems/geography.hpp
    problems/kayles.hpp
    problems/level.hpp
    problems/matching.hpp
    problems/matrix.hpp
    problems/mnk.hpp
    problems/nim.hpp
    problems/play.hpp
    problems/weighted.hpp
    proofs/check/cover.hpp
    proofs/check/even_kernel.hpp
    proofs/check/matching.hpp
    proofs/check/matrix.hpp
    proofs/check/weighted.hpp
    records/record.hpp
    records/record_fwd.hpp)
# A static library comes before those that it uses.
set(libraries gallai_problems gallai_check gallai_generators gallai_brute gallai_plain gallai_solver
              gallai_formats gallai_records gallai_system gallai_core)
set(interfaces gallai)
if(GALLAI_PROGRAM)
  list(APPEND public_headers cli/verify_main.hpp laboratory/verify.hpp)
  list(PREPEND libraries gallai_cli gallai_claims gallai_laboratory gallai_results)
  list(APPEND interfaces gallai_lab)
endif()

install(CODE "set(headers ${public_headers})
              set(sources \"${PROJECT_SOURCE_DIR}\")
              set(destination \"${CMAKE_INSTALL_INCLUDEDIR}/gallai\")
              include(\"${PROJECT_SOURCE_DIR}/packaging/Headers.cmake\")")

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gallai)
install(
  TARGETS ${interfaces} ${libraries}
  EXPORT gallai-targets
  ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/gallai
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT gallai-targets NAMESPACE gallai:: DESTINATION ${config_folder})
# Every later release keeps the interface, so it satisfies a request for any earlier one.
write_basic_package_version_file(gallai-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/Cadical.cmake DESTINATION ${config_folder})
install(FILES packaging/gallai-config.cmake ${PROJECT_BINARY_DIR}/gallai-config-version.cmake
        DESTINATION ${config_folder})

list(JOIN libraries " -l" pc_libraries)
if(GALLAI_PROGRAM)
  install(FILES cmake/Flint.cmake DESTINATION ${config_folder})
  foreach(library IN LISTS gallai_flint_libraries)
    string(REGEX REPLACE "^.*/lib([^.]+)\\..*$" " -l\\1" flag ${library})
    string(APPEND pc_libraries "${flag}")
  endforeach()
endif()
if(NOT Iconv_IS_BUILT_IN)
  string(APPEND pc_libraries " -liconv")
endif()
file(RELATIVE_PATH prefix_from_pc_file ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
configure_file(packaging/gallai.pc.in gallai.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/gallai.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES README.md CHANGELOG.md CONTRIBUTING.md CITATION.cff
        DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR} USE_SOURCE_PERMISSIONS
        REGEX "examples/(CMakeLists\\.txt|[a-z_]*\\.cmake)$" EXCLUDE)
install(DIRECTORY schema/ DESTINATION ${CMAKE_INSTALL_DATADIR}/gallai)

if(NOT GALLAI_PROGRAM)
  return()
endif()

install(TARGETS gallai_program)
install(FILES packaging/completion.sh RENAME gallai
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(CODE "set(program \"$<TARGET_FILE:gallai_program>\")
              set(page \"${PROJECT_BINARY_DIR}/gallai.1\")
              include(\"${PROJECT_SOURCE_DIR}/packaging/ManPage.cmake\")")
install(FILES ${PROJECT_BINARY_DIR}/gallai.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The gallai authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Says who wins geography, Nim, k in a row and zero-sum games, finds matchings and
vertex covers, and tests its fast methods against exhaustive search. It holds
the program and the C++ library.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# nauty lists the small graphs. The others are what a program needs to link the library.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "nauty, pkg-config, libfmt-dev, nlohmann-json3-dev, libgmp-dev, libcadical-dev, libgraphviz-dev, libpugixml-dev, libutf8proc-dev, zlib1g-dev, libflint-dev, libflint-arb-dev, libcalcium-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "pandoc, graphviz, gnuplot-nox | gnuplot")
include(CPack)
