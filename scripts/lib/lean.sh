# shellcheck shell=bash
# How to find or install Lean, and how to audit a package of proofs. Source it after build.sh.
# shellcheck disable=SC2154  # build.sh sets root.

lean_version=$(sed 's/.*:v//; s/\r//' "$root/proofs/lean/lean-toolchain")

is_our_lean() { [[ $("$1" --version 2>/dev/null) == "Lean (version $lean_version,"* ]]; }

# find_lean: prints the folder that has bin/lean: GALLAI_LEAN, the PATH's, or our own installation.
find_lean() {
  local own=${XDG_CACHE_HOME:-$HOME/.cache}/gallai/lean-$lean_version
  if [[ -n ${GALLAI_LEAN:-} ]]; then
    if ! is_our_lean "$GALLAI_LEAN/bin/lean"; then
      echo "GALLAI_LEAN is set, but $GALLAI_LEAN/bin/lean is not Lean $lean_version." >&2
      return 2
    fi
    realpath "$GALLAI_LEAN"
  elif is_our_lean lean; then
    lean --print-prefix
  elif conda_environment "$own" "lean4=$lean_version" && is_our_lean "$own/bin/lean"; then
    echo "$own"
  else
    echo "The proofs need Lean $lean_version (about 4 GB). GALLAI_LEAN may name its folder." >&2
    return 2
  fi
}

# with_lean COMMAND...: runs it with Lean's programs first on the PATH.
with_lean() { PATH=$GALLAI_LEAN/bin:$PATH "$@"; }

# without_lean COMMAND...: runs it with Lean's programs off the PATH, since they include a gcc. They
# stay if the C++ tools are in the same folder and nowhere else.
without_lean() {
  local folder folders rest=
  IFS=: read -ra folders <<<"$PATH"
  for folder in "${folders[@]}"; do
    [[ $folder -ef $GALLAI_LEAN/bin ]] || rest+=${rest:+:}$folder
  done
  PATH=$rest type -P c++ >/dev/null || rest=$PATH
  PATH=$rest "$@"
}

# modules_of PACKAGE: prints the name of every module in the folder, whether it is built or not.
modules_of() {
  find "$1" -name .lake -prune -o -name '*.lean' -printf '%P\n' | sed 's/\.lean$//; s|/|.|g' | sort
}

# check_words PACKAGE: fails if a file, or a file's name, has a word that lets Lean skip a proof or
# run other code than was proved. Comments count too, so that anyone can repeat this with grep.
check_words() {
  local words='sorry|admit|axiom|native_decide|implemented_by|\<unsafe|\<extern\>' found
  found=$(
    grep -RniE --exclude-dir=.lake "$words" "$1"
    find "$1" -name .lake -prune -o -printf '%P\n' | grep -iE "$words"
  ) || true
  [[ -z $found ]] && return
  printf 'These words are forbidden in the proofs:\n%s\n' "$found"
  return 1
}

# check_axioms PACKAGE: fails if anything in the built package rests on more than the three standard
# axioms. Then Lean's kernel checks the compiled proofs again, by itself.
check_axioms() (
  local modules
  mapfile -t modules < <(modules_of "$1")
  cd "$1" &&
    with_lean lake env lean --run "$root/scripts/lib/audit.lean" "${modules[@]}" &&
    with_lean lake env leanchecker "${modules[@]}"
)
