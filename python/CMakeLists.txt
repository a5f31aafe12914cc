# The package gallai: the Python files of gallai/, and the private extension _core beneath them.
# In a build folder it is laid out in python/gallai, with links to the sources.

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} extension/*.cpp)
Python_add_library(gallai_python MODULE WITH_SOABI ${sources})
gallai_include_root(gallai_python PRIVATE)
gallai_compile(gallai_python "" ${sources})
target_link_libraries(gallai_python PRIVATE gallai_claims gallai_report gallai_system
                                            pybind11::headers)
# Another extension in the same interpreter must never meet these symbols.
target_link_options(gallai_python PRIVATE LINKER:--exclude-libs,ALL)

set(package ${CMAKE_CURRENT_BINARY_DIR}/gallai)
set_target_properties(
  gallai_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package}
                           CXX_VISIBILITY_PRESET hidden INSTALL_RPATH_USE_LINK_PATH ON)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} gallai/*.py gallai/*.pyi
     gallai/py.typed _gallai_networkx/*.py)
file(MAKE_DIRECTORY ${package} ${CMAKE_CURRENT_BINARY_DIR}/_gallai_networkx)
foreach(file IN LISTS files)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${CMAKE_CURRENT_BINARY_DIR}/${file} SYMBOLIC)
endforeach()

# networkx finds its back ends in the metadata of what is on the path.
file(WRITE ${package}.dist-info/METADATA
     "Metadata-Version: 2.1\nName: gallai\nVersion: ${PROJECT_VERSION}\n")
file(WRITE ${package}.dist-info/entry_points.txt
     "[networkx.backends]\ngallai = gallai._networkx\n"
     "[networkx.backend_info]\ngallai = _gallai_networkx:info\n")

# Only a wheel takes this component. pyproject.toml adds the Python files.
install(TARGETS gallai_python DESTINATION gallai COMPONENT python EXCLUDE_FROM_ALL)

if(GALLAI_TESTS)
  file(GLOB suites CONFIGURE_DEPENDS tests/test_*.py)
  foreach(suite IN LISTS suites)
    cmake_path(GET suite STEM name)
    string(REGEX REPLACE "^test_" "python." name ${name})
    add_test(NAME ${name} COMMAND Python::Interpreter -m pytest -q -p no:cacheprovider ${suite})
    set_tests_properties(
      ${name} PROPERTIES ENVIRONMENT
      "PYTHONPATH=${CMAKE_CURRENT_BINARY_DIR};GALLAI_BUILD=${PROJECT_BINARY_DIR};PYTHONDONTWRITEBYTECODE=1")
  endforeach()
endif()
