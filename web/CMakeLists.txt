# The native build only makes the page's C++ known to the linter. scripts/web builds the page.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} engine/*.cpp)
add_library(gallai_web OBJECT EXCLUDE_FROM_ALL ${sources})
gallai_include_root(gallai_web PRIVATE engine)
gallai_compile(gallai_web "" ${sources})
target_link_libraries(gallai_web PRIVATE gallai_claims gallai_system)
