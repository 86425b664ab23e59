# shellcheck shell=bash
# Targets: tests/thc-core-tests tests/thc-surface-tests
# The quick Catch2 tests, and a share of the array tests, on two more OpenCL drivers: Intel's for
# processors, and Mesa's Rusticl. Only with --full.
$full || return 0

source "$root/scripts/lib/arrays.sh"
source "$root/scripts/lib/catch.sh"
export THC_LIBRARY=$build/abi/libthc.so

# on_driver NAME LIBRARY
on_driver() (
  use_opencl_driver "$scratch/$1" "$2"
  use_backend opencl-svm
  if ! thc-info &>/dev/null; then
    skip "the tests on $1" 'the driver offers no device here'
    exit
  fi
  skip_tests_beyond "$1"
  count "Catch2 on $1" run_catch "$build/tests" quick
  compare_arrays opencl-svm "arrays with $1," --cases 1 --shard 3/7
)

intel=$build/intel-opencl
if from_conda_forge "$intel" intel-opencl-rt; then
  LD_LIBRARY_PATH=$intel/lib on_driver Intel "$intel/lib/intel-ocl-cpu/libintelocl.so"
else
  skip 'the tests on Intel' 'micromamba could not install intel-opencl-rt'
fi

need_packages mesa-opencl-icd || true
if [[ -f /etc/OpenCL/vendors/rusticl.icd ]]; then
  RUSTICL_ENABLE=llvmpipe LP_CL=1 on_driver Rusticl "$(</etc/OpenCL/vendors/rusticl.icd)"
else
  skip 'the tests on Rusticl' 'it could not be installed'
fi
