# shellcheck shell=bash
# Targets: tests/thc-core-tests tests/thc-surface-tests
# The quick Catch2 tests on a library built with ASan and UBSan, and on one built with TSan.
# Only with --full, since each build takes a quarter of an hour of one core.
$full || return 0

source "$root/scripts/lib/arrays.sh"
source "$root/scripts/lib/catch.sh"
source "$root/scripts/lib/instrumented.sh"

if [[ $(ldd "$build/abi/libthc.so") == *san.so* ]]; then
  skip sanitizers 'this build has one already'
  return 0
fi

((seconds > 1200)) || seconds=1200

# Older runtimes cannot start if addresses are too random. A container may forbid the remedy.
launch=()
if setarch -R true &>/dev/null; then launch=(setarch -R); fi

# Tests ask for impossible sizes, and their forked children start threads. ASan mistakes the signal
# stack of PoCL's LLVM for its own, and can misread the thread-local storage of glibc.
export ASAN_OPTIONS=allocator_may_return_null=1:intercept_tls_get_addr=0:use_sigaltstack=0
export TSAN_OPTIONS=allocator_may_return_null=1:die_after_fork=0:atexit_sleep_ms=0
export UBSAN_OPTIONS=print_stacktrace=1

# starts SANITIZER: an empty program runs under it, and not just by luck.
starts() {
  local program=$scratch/empty-$1
  cc -x c -fsanitize="$1" -o "$program" - <<<'int main(void) { return 0; }' || return
  for _ in {1..30}; do "${launch[@]}" timeout 20 "$program" || return; done
} &>/dev/null

# reports_nothing COMMAND... Reports go to files, so that none is lost with a child's output.
# GCC's UBSan ignores that beside ASan, but it ends the process.
reports_nothing() {
  local reports result=0
  reports=$(mktemp -d -p "$scratch")
  ASAN_OPTIONS+=:log_path=$reports/asan UBSAN_OPTIONS+=:log_path=$reports/ubsan \
    TSAN_OPTIONS+=:log_path=$reports/tsan "$@" || result=$?
  if grep -rlE 'SUMMARY|runtime error|ERROR|FATAL' "$reports" | xargs -r cat | grep ''; then
    return 1
  fi
  return "$result"
}

# sees FOLDER FAULT REPORT: a fault of tests/robustness/planted_faults.cpp is found in the library.
sees() {
  local seen=$scratch/planted-$2
  export THC_BACKEND=host
  if reports_nothing "${launch[@]}" "$1/tests/thc-surface-tests" "planted: $2" &>"$seen"; then
    return 1
  fi
  grep -F "$3" "$seen"
  grep -E '#[0-9]+ .*/(abi/generated|src/api)/' "$seen"
}

# run_tests NAME FOLDER BACKEND
run_tests() {
  on_backend "$3" count "Catch2 under $1" reports_nothing run_catch "$2/tests" quick "${launch[@]}"
}

# Python is not built with ASan, so the runtime is preloaded, with the libstdc++ that it intercepts.
# Python's own leaks would hide the library's.
run_array_tests() {
  local name='arrays under ASan and UBSan' library=$1/abi/libthc.so python runtime
  if ! python=$(numpy_python); then
    skip "$name" 'it needs NumPy 2'
    return
  fi
  runtime=$(ldd "$library" | awk '/libasan/ { print $3 }')
  ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0 on_backend host count "$name" reports_nothing \
    "${launch[@]}" env THC_LIBRARY="$library" THC_ARRAY_SCHEDULE=gpu \
    LD_PRELOAD="$runtime libstdc++.so.6" "$python" tests/array/run.py --cases 2 '^(?!accuracy)'
}

address() {
  local folder=$build/address
  if ! ASAN_OPTIONS=detect_leaks=0 starts address,undefined; then
    skip 'ASan and UBSan' 'an empty program cannot run under them here'
    return
  fi
  check 'the build with ASan and UBSan' build_instrumented "$folder" \
    -fsanitize=address,undefined '' -Db_sanitize=address,undefined \
    -Dcpp_args='-g1 -fsanitize=float-cast-overflow -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS'
  was_built "$folder" || return 0
  if starts address; then
    check 'ASan sees a planted leak' sees "$folder" leak 'detected memory leaks'
  else
    skip 'leak checking' 'LeakSanitizer cannot trace threads here'
    ASAN_OPTIONS+=:detect_leaks=0
  fi
  check 'ASan sees a planted overrun' sees "$folder" overrun heap-buffer-overflow
  check 'UBSan sees a planted misalignment' sees "$folder" misalignment 'misaligned address'
  run_tests 'ASan and UBSan' "$folder" host
  run_array_tests "$folder"
  # PoCL's compiler leaks. The injection suite counts what libthc leaves behind on OpenCL.
  ASAN_OPTIONS+=:detect_leaks=0
  run_tests 'ASan and UBSan' "$folder" opencl-svm
  run_tests 'ASan and UBSan' "$folder" opencl-buffers
}

thread() {
  local folder=$build/thread
  if ! starts thread; then
    skip TSan 'an empty program cannot run under it here'
    return
  fi
  # TSan must see the atomics that order a test's threads, or it reports races that are none.
  check 'the build with TSan' build_instrumented "$folder" -fsanitize=thread \
    'std::(atomic|latch|barrier|[a-z]+_semaphore|future|promise|async|stop_token)' \
    -Db_sanitize=thread -Dcpp_args=-g1
  was_built "$folder" || return 0
  check 'TSan sees a planted race' sees "$folder" race 'data race'
  # TSan cannot see how OpenBLAS orders its threads.
  THC_BLAS=0 run_tests TSan "$folder" host
}

address
thread
