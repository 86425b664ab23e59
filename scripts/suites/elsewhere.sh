# shellcheck shell=bash
# Packages: git
# The main job, built outside the checkout from the sources of the last commit.

if [[ ! -e .git ]]; then
  skip 'builds outside the checkout' 'this is not a git checkout'
  return 0
fi

# The other suites cover what is left out, and optimising it.
quick_options=(cuda=disabled opencl=disabled tests=disabled mpi=disabled)
export THC_BACKEND=host

# as_subproject FOLDER WRAP builds a user's project, whose wrap file starts with that text.
as_subproject() {
  mkdir -p "$1/subprojects"
  cp examples/demo.c tests/elsewhere/meson.build "$1"
  printf '%b\n[provide]\ndependency_names = thc\n' "$2" >"$1/subprojects/libthc.wrap"
  cd "$1" || return
  meson setup build "${quick_build[@]}" --force-fallback-for libthc \
    "${quick_options[@]/#/-Dlibthc:}"
  ninja -C build -j "$jobs" demo
  build/demo demo.c
}

from_tarball() {
  local folder=$scratch/tarball/subprojects/libthc
  rm -rf "$build/meson-dist"
  meson dist -C "$build" --no-tests --allow-dirty --formats gztar
  mkdir -p "$folder"
  tar -xzf "$build"/meson-dist/*.tar.gz -C "$folder" --strip-components 1
  as_subproject "$scratch/tarball" '[wrap-file]'
}

seconds=1200 check 'the main job runs with the meson dist tarball as a subproject' from_tarball
if $full; then
  check 'the main job runs with a subproject from git' as_subproject "$scratch/git" \
    "[wrap-git]\nurl = file://$root\nrevision = HEAD"
fi
