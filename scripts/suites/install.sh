# shellcheck shell=bash
# Targets: mpi/libthc_mpi.so.[.0-9]+
# What `meson install` gives, used from outside the project.

stage=$scratch/stage
check 'meson installs to a scratch prefix' meson install -C "$build" --no-rebuild --destdir "$stage"

installed() { find "$stage" -name "$1" -print -quit; }
libdir=$(dirname "$(installed libthc.so)")
export THC_BACKEND=host

# runs_demo COMPILER_FLAG...
runs_demo() {
  cc -std=c99 examples/demo.c "$@" -o "$scratch/installed-demo"
  readelf -d "$scratch/installed-demo" | grep -E 'NEEDED.*\[libthc\.so\.[0-9]+\]'
  LD_LIBRARY_PATH=$libdir "$scratch/installed-demo" README.md
}

ask_pkg_config() {
  PKG_CONFIG_SYSROOT_DIR=$stage PKG_CONFIG_LIBDIR=$libdir/pkgconfig \
    PKG_CONFIG_ALLOW_SYSTEM_CFLAGS=1 PKG_CONFIG_ALLOW_SYSTEM_LIBS=1 pkg-config "$@" thc
}

read -ra cflags <<<"$(ask_pkg_config --cflags)"
read -ra libs <<<"$(ask_pkg_config --libs)"
check 'the demo builds through pkg-config' runs_demo "${cflags[@]}" "${libs[@]}"
for name in TH THC ATen; do
  check "the demo builds with -l$name" runs_demo "${cflags[@]}" -L"$libdir/thc" "-l$name"
done
check 'the installed thc-info finds its library' "$(installed thc-info)"
