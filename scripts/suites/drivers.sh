# shellcheck shell=bash
# Targets: tests/thc-surface-tests
# The quick tests of storages on two more OpenCL drivers: Intel's for processors, and Mesa's Rusticl,
# which has no double precision. Only with --full.

# on_driver NAME LIBRARY FILTER TAG... runs the tests of those tags that pass the Catch2 filter.
on_driver() (
  local tag filter=
  use_opencl_driver "$scratch/$1" "$2"
  use_backend opencl-svm
  for tag in "${@:4}"; do filter+="${3}[$tag]~[large]~[slow]~[.],"; done
  if thc-info >/dev/null 2>&1; then
    count "Catch2 on $1" "$build/tests/thc-surface-tests" "${filter%,}"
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
  # A thread that waits there runs the queue until it is empty, which that test never lets it be.
  LD_LIBRARY_PATH=$intel/lib on_driver Intel "$intel/lib/intel-ocl-cpu/libintelocl.so" \
    '~"A thread that only queues does not hold up another*"' \
    native reduce transfer interop cache fault process debug
else
  skip 'Catch2 on Intel' 'micromamba could not install intel-opencl-rt'
fi

need_packages mesa-opencl-icd || true
if [[ -f /etc/OpenCL/vendors/rusticl.icd ]]; then
  # Rusticl 22.3 crashes in its compiler on a fill whose pattern has 3 bytes, and times nothing.
  RUSTICL_ENABLE=llvmpipe LP_CL=1 on_driver Rusticl "$(</etc/OpenCL/vendors/rusticl.icd)" \
    '~"*fill *"~"only timed events*"' native reduce transfer memory
else
  skip 'Catch2 on Rusticl' 'it could not be installed'
fi
