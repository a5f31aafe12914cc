# What the program shares with a user's own program of claims, which has the same flags.
set(shared command.cpp laboratory.cpp printer.cpp program.cpp verify_main.cpp)
add_library(gallai_cli STATIC ${shared})
gallai_include_root(gallai_cli PUBLIC)
gallai_compile(gallai_cli "" ${shared})
# CLI11 is only headers, so whoever links the installed library does not need it.
target_link_libraries(gallai_cli PRIVATE gallai_claims gallai_system $<BUILD_INTERFACE:CLI11::CLI11>)
set_target_properties(gallai_cli PROPERTIES EXPORT_NAME cli)

add_library(gallai_lab INTERFACE)
target_link_libraries(gallai_lab INTERFACE gallai_cli gallai_laboratory gallai)
set_target_properties(gallai_lab PROPERTIES EXPORT_NAME lab)
add_library(gallai::lab ALIAS gallai_lab)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(REMOVE_ITEM sources ${shared})
add_executable(gallai_program ${sources})
target_link_libraries(gallai_program PRIVATE gallai_cli)
target_link_libraries(gallai_program PRIVATE gallai_problems gallai_generators gallai_claims
                                             gallai_report gallai_timing gallai_brute
                                             gallai_system)
gallai_compile(gallai_program "" ${sources})
target_link_options(gallai_program PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)
set_target_properties(gallai_program PROPERTIES OUTPUT_NAME gallai RUNTIME_OUTPUT_DIRECTORY
                                                                   ${PROJECT_BINARY_DIR})
