# shellcheck shell=bash
# The one build directory that all scripts share: build/, or THC_BUILD_DIR.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$(realpath -m "${THC_BUILD_DIR:-$root/build}")
source "$root/scripts/lib/packages.sh"
jobs=${THC_JOBS:-$(nproc)}

# Many files to a translation unit take a fifth of the time.
unity=(-Dunity=on -Dunity_size=32)
# Options for a further build, whose speed does not matter.
# shellcheck disable=SC2034  # Suites use them.
quick_build=(-Dbuildtype=plain "${unity[@]}")

# Installs what the library needs, and the packages given.
need_build_packages() {
  need_packages g++ meson ninja-build 'pkgconf|pkg-config' libfmt-dev libxxhash-dev \
    libdlpack-dev nlohmann-json3-dev opencl-c-headers zlib1g-dev libminizip-dev libdeflate-dev "$@"
}

# The same, with what the test programs need.
need_test_packages() {
  need_build_packages 'libcatch2-dev|catch2' librapidcheck-dev procps python3 "$@"
}

# Prints a command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) && return 0
  echo "$output" >&2
  return 1
}

# configure [MESON OPTION...]. A new directory is a unity build; one that exists keeps its options.
configure() {
  if [[ ! -f $build/build.ninja ]]; then
    # Meson finds ccache by itself. GCC knows mold from version 12.
    if c++ -fuse-ld=mold -Wl,--version &>/dev/null; then
      export CC_LD=${CC_LD:-mold} CXX_LD=${CXX_LD:-mold}
    fi
    quietly meson setup "$build" "$root" "${unity[@]}" "$@"
  elif [[ -n ${packages_changed:-} ]]; then
    quietly meson setup --reconfigure "$build" "$root" "$@"
  elif (($# > 0)); then
    quietly meson configure "$build" "$@"
  fi
}

# compile TARGET...
compile() { ninja -C "$build" -j "$jobs" "$@"; }

have_nvcc() { command -v nvcc >/dev/null || [[ -x /usr/local/cuda/bin/nvcc ]]; }
