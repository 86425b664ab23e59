# shellcheck shell=bash
# The programs of libthc_mpi, for the mpi suite and for scripts/test-gpu.

# on_ranks RANKS PROGRAM [ARGUMENT...] shows a tally once, though every rank prints it.
# The step's own limit comes first, as it shows where the ranks were.
on_ranks() {
  "$root/scripts/lib/mpirun" "$1" $((seconds * 2)) "${@:2}" | awk '!/^[0-9]+ passed/ || !seen[$0]++'
}

# test_mpi TESTS EXAMPLE quick|full BACKEND..., one at a time, since each takes several processes.
test_mpi() {
  local backend
  if [[ ! -x $1 ]] || ! command -v mpirun >/dev/null; then
    skip libthc_mpi 'it was not built, or there is no mpirun'
    return
  fi
  for backend in "${@:4}"; do
    on_backend "$backend" count 'MPI with 4 ranks' on_ranks 4 "$1"
    on_backend "$backend" check 'a stencil split over 4 ranks matches one' on_ranks 4 "$2"
    [[ $3 == full ]] || continue
    on_backend "$backend" count 'MPI with large storages' on_ranks 2 "$1" '[mpi-large]'
  done
}

# pack_mpi FOLDER copies the programs and the library there, if the build has them.
pack_mpi() {
  local programs=(tests/mpi/thc-mpi-tests examples/mpi-stencil bench/thc-mpi-bench)
  ninja -C "$build" -t query "${programs[@]}" &>/dev/null || return 0
  quietly compile "${programs[@]}"
  cp -L "${programs[@]/#/$build/}" "$build"/mpi/libthc_mpi.so.? "$1"
}
