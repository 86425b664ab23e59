# shellcheck shell=bash
# Packages: libopenmpi-dev openmpi-bin
# Targets: tests/mpi/thc-mpi-tests examples/mpi-stencil
# libthc_mpi, with ranks of Open MPI on this machine.

source "$root/scripts/lib/mpi.sh"

program=$build/tests/mpi/thc-mpi-tests
extent=quick
if $full; then extent=full; fi
test_mpi "$program" "$build/examples/mpi-stencil" "$extent" "${backends[@]}"
[[ -x $program ]] || return 0

exports_only_its_header() {
  diff <(grep -oP 'THC_EXPORT .*\K\bthc_mpi_\w+(?=\()' mpi/include/libthc/mpi.h | sort) \
    <(nm -D --defined-only "$build/mpi/libthc_mpi.so" | awk '{ print $3 }' | sort)
}

# keeps_release HEADER_FOLDER
keeps_release() {
  mpicc -std=c11 -I"$1" -Iinclude abi/released/libthc_mpi.c "$build/mpi/libthc_mpi.so" \
    -Wl,-rpath-link,"$build/abi" -o "$scratch/released-mpi"
}

# notices SED_SCRIPT TEXT plants that break in a copy of the header.
notices() {
  mkdir -p "$scratch/planted/libthc"
  sed "$1" mpi/include/libthc/mpi.h >"$scratch/planted/libthc/mpi.h"
  refuses "$2" keeps_release "$scratch/planted"
}

notices_planted_breaks() {
  notices 's/THC_MPI_MAX = 3/THC_MPI_MAX = 4/' THC_MPI_MAX
  notices 's/int64_t chunk_bytes/double chunk_bytes/' chunk_bytes
  notices 's/int32_t root/int64_t root/' thc_mpi_broadcast
  notices '/void thc_mpi_comm_release/d' thc_mpi_comm_release
}

core_is_free_of_mpi() { [[ $(readelf -d "$build/abi/libthc.so") != *libmpi* ]]; }

installed_library_works() {
  local stage=$scratch/mpi-stage libdir flags
  meson install -C "$build" --no-rebuild --quiet --destdir "$stage"
  libdir=$(dirname "$(find "$stage" -name libthc_mpi.so)")
  read -ra flags <<<"$(PKG_CONFIG_SYSROOT_DIR=$stage PKG_CONFIG_LIBDIR=$libdir/pkgconfig \
    PKG_CONFIG_ALLOW_SYSTEM_CFLAGS=1 PKG_CONFIG_ALLOW_SYSTEM_LIBS=1 \
    pkg-config --cflags --libs thc-mpi)"
  mpicc -std=c99 -pedantic -Wall -Werror tests/mpi/installed.c "${flags[@]}" -o "$stage/program"
  THC_BACKEND=host LD_LIBRARY_PATH=$libdir on_ranks 2 "$stage/program"
}

check 'libthc_mpi exports the calls of its header and no more' exports_only_its_header
check 'libthc_mpi keeps what it released' keeps_release mpi/include
check 'that check notices planted breaks' notices_planted_breaks
check 'libthc does not link MPI' core_is_free_of_mpi
check 'a C program builds with the installed libthc_mpi' installed_library_works
