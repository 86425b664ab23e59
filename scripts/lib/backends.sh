# shellcheck shell=bash
# The ways in which tests run.

backends=(host opencl-svm opencl-buffers cuda)

# The ways for the suites that compile most kernels. PoCL is slow at that, so the suite opencl has it.
quick_backends=(host cuda)
keep_quick_backends() { backends=("${quick_backends[@]}"); }

# Sets the environment for one of them.
use_backend() {
  export THC_BACKEND=${1%-*} THC_OPENCL_SVM=1
  if [[ $1 == opencl-buffers ]]; then THC_OPENCL_SVM=0; fi
}

# use_opencl_driver FOLDER LIBRARY makes that the only driver that the ICD loader knows.
use_opencl_driver() {
  mkdir -p "$1"
  echo "$2" >"$1/driver.icd"
  export OCL_ICD_VENDORS=$1/
  unset OCL_ICD_FILENAMES
}

# on_backend BACKEND STEP NAME COMMAND..., where STEP is check or count. Needs thc-info on the PATH.
on_backend() (
  [[ " ${backends[*]} " == *" $1 "* ]] || return 0
  use_backend "$1"
  status=0
  reason=$(thc-info 2>&1 >/dev/null) || status=$?
  if ((status == 1)); then
    skip "$3 on $1" "${reason##*unavailable: }"
  else
    "$2" "$3 on $1" "${@:4}"
  fi
)

# on_each_backend STEP NAME COMMAND... runs all four side by side.
on_each_backend() {
  local backend started=()
  for backend in "${backends[@]}"; do
    on_backend "$backend" "$@" &
    started+=($!)
  done
  wait "${started[@]}"
}
