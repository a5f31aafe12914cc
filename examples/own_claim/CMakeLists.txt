# Code of your own, tested by the installed gallai. docs/guide/library.md walks through it.
cmake_minimum_required(VERSION 3.25)
project(own_claim LANGUAGES CXX)

find_package(gallai 0.1 REQUIRED)
find_package(rapidcheck REQUIRED)

add_executable(property property.cpp)
target_link_libraries(property PRIVATE gallai::gallai rapidcheck)

add_executable(claims claims.cpp)
target_link_libraries(claims PRIVATE gallai::lab)

enable_testing()
add_test(NAME right_on_random_bipartite_graphs COMMAND property)
add_test(NAME right_on_all_small_bipartite_graphs COMMAND claims on-bipartite --exhaustive 9)
add_test(NAME wrong_on_some_graph COMMAND claims on-all)
set_tests_properties(wrong_on_some_graph PROPERTIES PASS_REGULAR_EXPRESSION "a maximum matching has")
