# shellcheck shell=bash
# Shared by the scripts. Everything here reports on standard error.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../.." && pwd)

# Installs the Debian packages that are missing. PROGRAM:PACKAGE accepts that program from anywhere.
need() {
  local wanted missing=() sudo=()
  for wanted in "$@"; do
    if [[ $wanted == *:* ]]; then
      command -v "${wanted%%:*}" >/dev/null || missing+=("${wanted#*:}")
    elif [[ $(dpkg-query -W -f '${db:Status-Status}' "$wanted" 2>/dev/null) != installed* ]]; then
      missing+=("$wanted")
    fi
  done
  ((${#missing[@]} > 0)) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt here. If the build fails, install the like of: ${missing[*]}" >&2
    return 0
  fi
  ((EUID == 0)) || sudo=(sudo)
  echo "Installing with ${sudo[*]:+sudo }apt: ${missing[*]}" >&2
  (
    flock 9 # two scripts may run at once
    "${sudo[@]}" apt-get update -qq </dev/null >&2 || true
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq -o Dpkg::Use-Pty=0 \
      --no-install-recommends "${missing[@]}" </dev/null >&2
  ) 9<"${BASH_SOURCE[0]}" || exit 3
}

need_build_tools() {
  need g++:g++ cmake:cmake ninja:ninja-build libfmt-dev nlohmann-json3-dev libhwy-dev \
    libutf8proc-dev libseccomp-dev libyaml-cpp-dev libmd-dev libminizip-dev zlib1g-dev \
    bwrap:bubblewrap python3:python3
}

need_languages() {
  need gcc:gcc javac:default-jdk-headless node:nodejs kotlinc:kotlin
}

need_node_modules() {
  need node:nodejs npm:npm
  if (($(node -p 'parseInt(process.versions.node)') < 18)); then
    echo "The page needs Node 18 or later, and the PATH has $(node --version). Put a newer one first." >&2
    exit 3
  fi
  if [[ ! $root/node_modules/.package-lock.json -nt $root/package-lock.json ]]; then
    (cd "$root" && npm ci --no-audit --no-fund >&2)
  fi
}

# For the build folders that are made from now on. Another clone's builds count too.
use_compiler_cache() {
  need ccache:ccache
  command -v ccache >/dev/null || return 0
  export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1
}

# configure NAME [CMAKE OPTION...] prepares build/NAME. As in most CI, warnings are errors if CI is set.
configure() {
  cmake -S "$root" -B "$root/build/$1" -G Ninja --log-level=WARNING \
    "-DCARDGAME_WERROR=${CI:+ON}" "${@:2}" </dev/null >&2
}

# build NAME [TARGET...]
build() {
  ninja -C "$root/build/$1" -j "$(nproc)" "${@:2}" </dev/null >&2
}

# Leaves build/release/cardgame up to date, and says nothing if it is already.
build_release() {
  local folder=$root/build/release
  mkdir -p "$folder"
  (
    flock 9
    if [[ ! -x $folder/cardgame || ! -e $folder/.built ||
      -n $(cd "$root" && find CMakeLists.txt cmake include src -newer "$folder/.built") ]]; then
      need_build_tools
      echo "Building cardgame. The first time takes a few minutes." >&2
      touch "$folder/.started"
      configure release && build release cardgame_cli && mv "$folder/.started" "$folder/.built"
    fi
  ) 9>"$folder/.lock" || exit 3
}
