# shellcheck shell=bash
# The Debian 12 packages that gallai needs, and the functions that install what is missing.
# shellcheck disable=SC2034  # The scripts that source this file use the lists.

# To build and run the program.
run_packages=(
  g++ cmake ninja-build pkg-config ccache
  libfmt-dev nlohmann-json3-dev libcli11-dev librapidcheck-dev libgmp-dev
  libgraphviz-dev libpugixml-dev libutf8proc-dev libfast-float-dev zlib1g-dev
  libgtest-dev libbenchmark-dev python3-pytest nauty
  libcadical-dev libflint-dev libflint-arb-dev libcalcium-dev libantic-dev libeigen3-dev
  libboost-graph-dev liblemon-dev
)
# For reports, drawings and charts, and for the tests of them.
report_packages=(graphviz gnuplot-nox pandoc)
test_packages=(git python3-jsonschema)
python_packages=(python3-dev pybind11-dev python3-numpy python3-scipy python3-networkx)
python_test_packages=(python3-pandas python3-igraph)
browser_packages=(chromium)
# To build the page. The first four are for GMP's own build.
web_packages=(
  g++ m4 make xz-utils cmake ninja-build ccache
  nlohmann-json3-dev libfast-float-dev liblemon-dev
)
latex_packages=(texlive-latex-recommended texlive-pictures lmodern poppler-utils)
# The other codes that gallai-bench times, if they are there.
peer_packages=(libigraph-dev libsuitesparse-dev libcliquer-dev qsopt-ex)
lint_packages=(clang-format-19 clang-tidy-19 black flake8 mypy shellcheck)

# need_packages PACKAGE...: names those that are missing and installs them, asking first on a
# terminal. It prints only to standard error, and leaves standard input unread.
need_packages() {
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    echo "This is not Debian, so gallai assumes that you have the equivalents of: $*" >&2
    return
  fi
  local package missing=()
  for package in "$@"; do
    if [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]} > 0)) || return 0

  echo "gallai needs these packages: ${missing[*]}" >&2
  if [[ -t 0 ]]; then
    local answer
    read -r -p "Install them with apt-get? [Y/n] " answer || answer=no
    if [[ ${answer,,} == n* ]]; then
      echo "Nothing was installed." >&2
      return 2
    fi
  fi
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -y -o DPkg::Lock::Timeout=300)
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  if ! { "${apt[@]}" update && "${apt[@]}" install --no-install-recommends "${missing[@]}"; } \
    </dev/null >&2; then
    echo "They could not be installed. As root, run: apt-get install ${missing[*]}" >&2
    return 2
  fi
}

# conda_environment FOLDER PACKAGE...: installs them there from conda-forge, unless an earlier call
# finished that. It prints only to standard error.
conda_environment() (
  local folder=$1 tool
  shift
  mkdir -p "$(dirname "$folder")" || exit 2
  exec </dev/null >&2 9>"$folder.lock"
  flock 9
  [[ -f $folder/installed && $(<"$folder/installed") == "$*" ]] && exit
  if ! tool=$(type -P micromamba || type -P mamba || type -P conda); then
    echo "There is no micromamba, mamba or conda to install $* with."
    exit 2
  fi
  echo "Installing $* from conda-forge in $folder."
  rm -rf "$folder"
  if ! "$tool" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@"; then
    echo "$tool could not install $*."
    exit 2
  fi
  echo "$*" >"$folder/installed"
)
