# shellcheck shell=bash
# Targets: tests/thc-core-tests tests/thc-surface-tests
# The quick Catch2 tests on two more OpenCL drivers: Intel's for processors, and Mesa's Rusticl, which
# has no double precision. Only with --full.

source scripts/lib/catch.sh

# on_driver NAME LIBRARY
on_driver() (
  use_opencl_driver "$scratch/$1" "$2"
  use_backend opencl-svm
  export RUSTICL_ENABLE=llvmpipe LP_CL=1
  if thc-info >/dev/null 2>&1; then
    count "Catch2 on $1" run_catch "$build/tests" quick
  else
    skip "Catch2 on $1" 'the driver offers no device here'
  fi
)

$full || return 0

intel=$build/intel-opencl
if [[ ! -d $intel ]] && command -v micromamba >/dev/null; then
  quietly timeout 900 micromamba create -y -p "$intel" -c conda-forge intel-opencl-rt || rm -rf "$intel"
fi
if [[ -d $intel ]]; then
  on_driver Intel "$(find "$intel" -name libintelocl.so -print -quit)"
else
  skip 'Catch2 on Intel' 'micromamba could not install intel-opencl-rt'
fi

need_packages mesa-opencl-icd || true
if [[ -f /etc/OpenCL/vendors/rusticl.icd ]]; then
  on_driver Rusticl "$(</etc/OpenCL/vendors/rusticl.icd)"
else
  skip 'Catch2 on Rusticl' 'it could not be installed'
fi
