# The libFuzzer programs, which scripts/fuzz builds and runs. In other builds their sources are only
# made known to the linter.
foreach(kind graphs payoffs)
  if(GALLAI_FUZZ)
    add_executable(gallai_fuzz_${kind} ${kind}.cpp)
    target_link_options(gallai_fuzz_${kind} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(gallai_fuzz_${kind} OBJECT EXCLUDE_FROM_ALL ${kind}.cpp)
  endif()
  target_link_libraries(gallai_fuzz_${kind} PRIVATE gallai_formats)
endforeach()
