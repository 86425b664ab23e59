# shellcheck shell=bash
# The Python that tests compare libthc with.

# numpy_python prints the path of a Python with NumPy 2, ml_dtypes and safetensors: THC_TEST_PYTHON,
# or one from conda-forge, since Debian 12 has none of them. It fails if neither is to be had.
numpy_python() {
  local prefix=${build:?}/python
  if [[ -n ${THC_TEST_PYTHON:-} ]]; then
    echo "$THC_TEST_PYTHON"
    return
  fi
  (
    flock 9
    [[ ! -x $prefix/bin/python ]] || exit 0
    command -v micromamba >/dev/null || exit 1
    echo "Installing NumPy 2, ml_dtypes and safetensors from conda-forge in $prefix" >&2
    quietly timeout 600 micromamba create -y -p "$prefix" -c conda-forge 'numpy>=2.1' ml_dtypes \
      safetensors || { rm -rf "$prefix" && exit 1; }
  ) 9>"$prefix.lock" && echo "$prefix/bin/python"
}

# count_with_numpy NAME ARGUMENT... runs that Python on each back end.
count_with_numpy() {
  local python
  if python=$(numpy_python); then
    on_each_backend count "$1" "$python" "${@:2}"
  else
    skip "$1" 'it needs NumPy 2: install micromamba, or set THC_TEST_PYTHON'
  fi
}
