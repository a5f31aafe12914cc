# shellcheck shell=bash
# The page's toolchain: Emscripten with its Node.js, and the libraries that gallai needs, for
# WebAssembly. All of it lies in the user's cache. Source this after build.sh.

emscripten=${XDG_CACHE_HOME:-$HOME/.cache}/gallai/emscripten
wasm_libraries=$emscripten/gallai-libraries

with_emscripten() { PATH=$emscripten/bin:$PATH "$@"; }

# unpack_debian_sources FOLDER PACKAGE...: puts each one's upstream source in FOLDER/PACKAGE. It asks
# the system's mirror through lists of its own, so it needs no root and changes none of apt's files.
unpack_debian_sources() (
  local folder=$1 package apt
  shift
  mkdir -p "$folder/apt/lists/partial" && cd "$folder/apt" || exit
  # shellcheck disable=SC2016  # They are apt's fields.
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Label: Debian' |
    sort -u >sources.list
  if [[ ! -s sources.list ]]; then
    echo "The page takes the sources of $* from Debian, but apt knows no Debian mirror. Run: apt-get update"
    exit 2
  fi
  apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update && "${apt[@]}" source --download-only "$@" || exit
  for package in "$@"; do
    mkdir "../$package" && tar -xf "$package"_*.orig.tar.?z -C "../$package" --strip-components=1 || exit
  done
  rm -r "$folder/apt"
)

# build_gmp SOURCE: makes libgmp.a there. It calls clang itself, since emcc and libtool each take
# longer to start than one of GMP's 500 files takes to compile.
build_gmp() (
  local sysroot clang
  sysroot=$(with_emscripten em-config CACHE)/sysroot
  clang=("$emscripten/bin/clang" --no-default-config --target=wasm32-unknown-emscripten "--sysroot=$sysroot")
  cd "$1" || exit
  # Debian's archive lacks the manual. And `configure` finds every function, since no test is linked
  # to run, so it is told of the one that this C library lacks.
  mkdir -p doc && touch doc/Makefile.in
  ./configure --host=none --disable-assembly --disable-shared CC="${clang[*]}" CC_FOR_BUILD=cc \
    NM="$emscripten/bin/llvm-nm" LDFLAGS="-nostdlib -Wl,--no-entry -L$sysroot/lib/wasm32-emscripten" \
    LIBS=-lc-debug ac_cv_func_obstack_vprintf=no &&
    make fac_table.h fib_table.h mp_bases.h trialdivtab.h mpn/{fib_table.c,mp_bases.c,jacobitab.h,perfsqr.h} ||
    exit
  # Some files of mpn/ serve several functions, and are told which one to define.
  # shellcheck disable=SC2016  # The inner shell expands them.
  printf '%s\n' {assert,errno,extract-dbl,invalid,memory,mp_*,nextprime,primesieve,tal-reent}.c \
    {mpn,mpz,mpq,mpf,printf,rand}/*.c |
    xargs -P "$(nproc)" -I{} bash -c '"$@" -DOPERATION_$(basename "$0" .c) -c "$0" -o "${0//\//-}.o"' {} \
      "${clang[@]}" -O2 -w -DHAVE_CONFIG_H -D__GMP_WITHIN_GMP -I. -Impn &&
    "$emscripten/bin/llvm-ar" rcs libgmp.a ./*.c.o
)

# need_emscripten: installs what is missing. It prints only to standard error.
need_emscripten() (
  conda_environment "$emscripten" emscripten=4.0.9 || exit
  exec </dev/null >&2 9>"$emscripten.lock"
  flock 9
  [[ -f $wasm_libraries/gmp/libgmp.a && -d $wasm_libraries/utf8proc ]] && exit
  echo "Building GMP for WebAssembly in $wasm_libraries."
  rm -rf "$wasm_libraries"
  unpack_debian_sources "$wasm_libraries" gmp pugixml fmtlib utf8proc || exit 2
  build_gmp "$wasm_libraries/gmp" >"$wasm_libraries/log" 2>&1 || { tail -n 30 "$wasm_libraries/log" && exit 2; }
)
