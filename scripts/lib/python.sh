# shellcheck shell=bash
# The Python that tests compare libthc with.

# numpy_python prints the path of a Python with NumPy 2, ml_dtypes and safetensors: THC_TEST_PYTHON,
# or one from conda-forge, since Debian 12 has none of them. It fails if neither is to be had.
numpy_python() {
  if [[ -n ${THC_TEST_PYTHON:-} ]]; then
    echo "$THC_TEST_PYTHON"
  else
    from_conda_forge "${build:?}/python" 'numpy>=2.1' ml_dtypes safetensors &&
      echo "$build/python/bin/python"
  fi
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
