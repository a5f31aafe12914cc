# A game of your own, solved by the installed gallai. docs/guide/library.md walks through it.
cmake_minimum_required(VERSION 3.25)
project(own_game LANGUAGES CXX)

find_package(gallai 0.1 REQUIRED)

add_executable(skittles skittles.cpp)
target_link_libraries(skittles PRIVATE gallai::gallai)

enable_testing()
add_test(NAME tuned_search_agrees_with_plain COMMAND skittles)
