# Each test_*.py drives the built program as a user would, and is one CTest test.
find_program(GALLAI_PYTEST NAMES pytest-3 pytest REQUIRED)
file(GLOB suites CONFIGURE_DEPENDS test_*.py)
foreach(suite IN LISTS suites)
  cmake_path(GET suite STEM name)
  string(REGEX REPLACE "^test_" "program." name ${name})
  add_test(NAME ${name} COMMAND ${GALLAI_PYTEST} -q -p no:cacheprovider ${suite})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT
                       "GALLAI_BUILD=${PROJECT_BINARY_DIR};PYTHONDONTWRITEBYTECODE=1")
endforeach()

# A program for `gallai stress` to test. It starts thousands of times, and so is no script.
add_executable(gallai_habits programs/habits.cpp)
gallai_optimise(gallai_habits 0)
set_target_properties(gallai_habits PROPERTIES OUTPUT_NAME habits)

add_executable(gallai_entries programs/entries.cpp)
target_compile_options(gallai_entries PRIVATE -O0)  # Its recursion must stay recursive.
set_target_properties(gallai_entries PROPERTIES OUTPUT_NAME entries)

# Claims that hang, or are only slow.
add_executable(gallai_slow_claims programs/slow_claims.cpp)
target_link_libraries(gallai_slow_claims PRIVATE gallai::lab)
target_compile_options(gallai_slow_claims PRIVATE $<$<CONFIG:Release>:-O0>)
set_target_properties(gallai_slow_claims PROPERTIES OUTPUT_NAME slow_claims)
