# shellcheck shell=bash
# Targets: examples/demo
# examples/demo.c and thc-info, as a newcomer meets them.

demo=$build/examples/demo

# fails_with TEXT COMMAND...
fails_with() {
  local status=0
  "${@:2}" 2>"$scratch/complaint" || status=$?
  cat "$scratch/complaint"
  ((status == 1))
  grep -qF "$1" "$scratch/complaint"
}

checks_every_byte() {
  "$demo"
  "$demo" README.md | grep -F "All $(wc -c <README.md) bytes"
}

refuses_unreadable_file() {
  local unprivileged=()
  ((EUID != 0)) || unprivileged=(setpriv '--bounding-set=-dac_override,-dac_read_search')
  install -m 000 README.md "$scratch/unreadable"
  fails_with 'Permission denied' "${unprivileged[@]}" "$demo" "$scratch/unreadable"
}

explains_missing_driver() {
  mkdir "$scratch/no-vendors"
  OCL_ICD_VENDORS=$scratch/no-vendors/ THC_BACKEND=host thc-info >"$scratch/info"
  grep -E '^opencl: .*unavailable: .*(no driver|built without)' "$scratch/info"
  grep -E '^host: 1 device' "$scratch/info"
}

: >"$scratch/empty"
export LC_ALL=C
on_each_backend check 'the demo checks every byte' checks_every_byte
check 'the demo names a missing file' fails_with 'absent: No such file' "$demo" "$scratch/absent"
check 'the demo refuses an empty file' fails_with 'is empty' "$demo" "$scratch/empty"
check 'the demo refuses a folder' fails_with 'not a regular file' "$demo" "$scratch"
check 'the demo refuses an unreadable file' refuses_unreadable_file
check 'thc-info says why a back end is unavailable' explains_missing_driver
check 'thc-info refuses an unknown back end' \
  fails_with 'cuda, opencl or host' env THC_BACKEND=abacus thc-info
