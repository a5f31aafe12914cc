# The page's C++, with the folders of the library that it needs, as WebAssembly. scripts/web builds
# it. The native build keeps the boundaries of the modules, so one include root serves here.
cmake_minimum_required(VERSION 3.25)
project(gallai_engine LANGUAGES C CXX)

set(GALLAI_WASM_LIBRARIES "" CACHE PATH "Holds gmp/, built for WebAssembly, pugixml/, fmtlib/ and utf8proc/")
file(REAL_PATH ../.. root)
file(STRINGS ${root}/CMakeLists.txt version REGEX "^  VERSION ")
string(REGEX MATCH "[0-9.]+" version ${version})
set(PROJECT_SOURCE_DIR ${root}) # ccache makes paths relative to it.
include(${root}/cmake/Compiler.cmake)
include(${root}/cmake/Collect.cmake)

# unit(NAME PATTERN...): compiles these sources as one. left_out.cpp stands for those that need
# cgraph, zlib or CaDiCaL.
function(unit name)
  list(TRANSFORM ARGN REPLACE ".+" "${root}/\\0.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  list(FILTER sources EXCLUDE REGEX "(_test|/dot_reader|/gzip|/clause_learning)\\.cpp$")
  list(TRANSFORM sources REPLACE ".+" "#include <\\0>\n" OUTPUT_VARIABLE lines)
  string(REPLACE "<${root}/" "<gallai/" text "${lines}")
  string(REPLACE ";" "" text "${text}")
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "${text}")
  target_sources(engine PRIVATE ${PROJECT_BINARY_DIR}/${name}.cpp)
  set(all_sources ${all_sources} ${sources} PARENT_SCOPE)
endfunction()

set(others ${GALLAI_WASM_LIBRARIES}/pugixml/src/pugixml.cpp ${GALLAI_WASM_LIBRARIES}/fmtlib/src/format.cc)
add_executable(engine ${others})
add_library(utf8proc ${GALLAI_WASM_LIBRARIES}/utf8proc/utf8proc.c)
target_compile_options(utf8proc PRIVATE -O1 -w)
foreach(
  folder
  core records generators proofs/check claims/geography web/engine
  formats formats/graph formats/rules formats/text
  solver/cover solver/geography solver/lemon solver/structure solver/weighted
  solver/matching solver/matching/classify solver/matching/search solver/matching/start
  solver/matching/support
  brute/tuned/geography brute/tuned/kayles
  problems problems/check problems/cover problems/geography problems/kayles problems/matching
  problems/weighted)
  string(MAKE_C_IDENTIFIER ${folder} name)
  unit(${name} ${folder}/*)
endforeach()
unit(plain brute/plain/vertex_geography brute/plain/cover brute/tuned/sliced_geography)
unit(catalogues problems/catalogue/catalogue problems/play/* claims/catalogue)
unit(laboratory laboratory/campaign/claim laboratory/campaign/counterexample
     laboratory/campaign/examiner laboratory/results/selection)
gallai_collect(engine problem Problems ${all_sources})
gallai_collect(engine claims Catalogue ${all_sources})
gallai_collect(engine families Families ${all_sources})

# LEMON's headers use what C++20 removed.
set_source_files_properties(${others} ${PROJECT_BINARY_DIR}/solver_lemon.cpp PROPERTIES
                            SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS "-std=c++17;-w")
target_precompile_headers(
  engine PRIVATE <algorithm> <chrono> <functional> <future> <map> <numeric> <ranges> <set> <span>
  <sstream> <unordered_set> <variant> <fmt/format.h> <gmpxx.h> <nlohmann/json.hpp>)

# The libraries that are only headers come from the system, without the rest of its headers.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include ${PROJECT_BINARY_DIR}/system)
file(CREATE_LINK ${root} ${PROJECT_BINARY_DIR}/include/gallai SYMBOLIC)
foreach(folder fast_float lemon nlohmann)
  file(CREATE_LINK /usr/include/${folder} ${PROJECT_BINARY_DIR}/system/${folder} SYMBOLIC)
endforeach()
target_include_directories(engine PRIVATE ${PROJECT_BINARY_DIR}/include)
target_include_directories(
  engine SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/system ${GALLAI_WASM_LIBRARIES}/utf8proc
  ${GALLAI_WASM_LIBRARIES}/gmp ${GALLAI_WASM_LIBRARIES}/fmtlib/include
  ${GALLAI_WASM_LIBRARIES}/pugixml/src)
target_compile_definitions(engine PRIVATE GALLAI_VERSION="${version}"
                                          LEMON_ONLY_TEMPLATES PUGIXML_NO_XPATH)

# Here size_t and long have 32 bits, and a number that is cut short can be a false verdict.
target_compile_options(engine PRIVATE -O1 -DNDEBUG -fwasm-exceptions -Wno-everything -Wshorten-64-to-32
                                      -Wconstant-conversion -Wshift-count-overflow)

# Without a time stamp in the precompiled header, ccache serves other checkouts too.
target_compile_options(engine PRIVATE "SHELL:-Xclang -fno-pch-timestamp")

# conda-forge's binaryen is too old to link at -O2. With assertions, the C library is the one that
# comes ready built.
target_link_libraries(engine PRIVATE ${GALLAI_WASM_LIBRARIES}/gmp/libgmp.a utf8proc)
target_link_options(
  engine PRIVATE -O1 -fwasm-exceptions --no-entry -sASSERTIONS -sMODULARIZE -sENVIRONMENT=worker
  -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sEXPORTED_FUNCTIONS=_gallai_answer,_free
  -sEXPORTED_RUNTIME_METHODS=FS,stringToNewUTF8,UTF8ToString)
