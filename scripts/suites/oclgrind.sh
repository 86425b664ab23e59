# shellcheck shell=bash
# Targets: tests/thc-surface-tests
# The kernel tests on Oclgrind, which reports bad accesses, races and divergent barriers on standard
# error, and exits with 0 whatever it finds. Only with --full.

source "$root/scripts/lib/catch.sh"

under_oclgrind() {
  local result=0
  use_opencl_driver "$scratch/oclgrind" /usr/lib/oclgrind/liboclgrind-rt-icd.so
  use_backend opencl-buffers
  thc-info | grep Oclgrind
  # It lacks some intrinsics that its optimiser makes.
  OCLGRIND_BUILD_OPTIONS=-cl-opt-disable OCLGRIND_DATA_RACES=1 "$build/tests/thc-surface-tests" \
    "[kernel]$quick_tests" 2>"$scratch/reports" || result=$?
  cat "$scratch/reports"
  if grep -qE 'Kernel:|OCLGRIND' "$scratch/reports"; then return 1; fi
  return "$result"
}

$full || return 0
# Not every release offers it: Debian 13 does not.
need_packages oclgrind || true
if have_package oclgrind; then
  skip_tests_beyond Oclgrind
  count 'kernels under Oclgrind' under_oclgrind
else
  skip 'kernels under Oclgrind' 'it could not be installed'
fi
