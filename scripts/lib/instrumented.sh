# shellcheck shell=bash
# The Catch2 programs on a library that is built again, with a sanitizer or with counters.

# inputs_of TARGET prints its direct inputs in the ordinary build, which is the current directory.
inputs_of() { ninja -t query "$1" | sed -n '/outputs:/q; s/^    \([^|]\)/\1/p'; }

# link_tests PROGRAM LIBRARY... works for build_instrumented. Of equal inline functions the linker
# keeps the first, so all that is instrumented comes before what is not.
link_tests() {
  local program=tests/thc-$1-tests object command own=() borrowed=() system
  mapfile -t system < <(ninja -t commands -s "$program" | tr ' ' '\n' | grep -E '^(-[lL]|/.*\.(a|so)$)')
  for object in $(inputs_of "$program" | grep -v '[/_]cuda_[^/]*test\.cpp'); do
    if [[ -n $recompiled ]] && grep -qE "$recompiled" "$(inputs_of "$object")"; then
      own+=("$build/tests/$1-${object##*/}")
      command=$(ninja -t commands -s "$object")
      sh -c "${command//"$object"/"${own[-1]@Q}"} $link_flag -g1"
    else
      borrowed+=("$object")
    fi
  done
  c++ "$link_flag" -Wl,--no-as-needed -o "$build/$program" "${own[@]}" "${@:2}" "${borrowed[@]}" \
    tests/libthc-test-support.a -Wl,--start-group "${loops[@]}" -Wl,--end-group \
    "${system[@]}" -pthread
}

# build_instrumented FOLDER LINK_FLAG PATTERN MESON_OPTION... leaves the programs in FOLDER/tests.
# The tests' objects are those of the ordinary build, without CUDA's. Only sources whose text matches
# the pattern, if there is one, are compiled again.
build_instrumented() {
  local ordinary=$build build=$1 link_flag=$2 recompiled=$3 library loops
  library=abi/$(basename "$(realpath "$ordinary/abi/libthc.so")")
  rm -f "$build"/tests/thc-{core,surface}-tests
  configure "${quick_build[@]}" -Dtests=disabled -Dcuda=disabled -Dmpi=disabled "${@:4}"
  compile "$library"
  mkdir -p "$build/tests"
  cd "$ordinary" || return
  link_tests surface "$build/$library" -Wl,-rpath,"$build/abi"
  mapfile -t loops < <(find "$build/src" -mindepth 2 -name '*.a')
  link_tests core -Wl,--whole-archive "$build/src/libthc-core.a" -Wl,--no-whole-archive
}

# was_built FOLDER
was_built() { [[ -x $1/tests/thc-core-tests ]]; }
