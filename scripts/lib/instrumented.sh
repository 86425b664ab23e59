# shellcheck shell=bash
# The Catch2 programs on a library that is built again, with a sanitizer or with counters.

# inputs_of TARGET prints its direct inputs, relative to $build.
inputs_of() { ninja -C "$build" -t query "$1" | sed -n '/outputs:/q; s/^    \([^|]\)/\1/p'; }

# link_tests PROGRAM LIBRARY... works for build_instrumented. Of equal inline functions the linker
# keeps the first, so all that is instrumented comes before what is not.
link_tests() {
  local program=tests/thc-$1-tests object own=() borrowed=() catch2
  read -ra catch2 <<<"$(pkg-config --libs catch2)" # Version 2 has no library.
  for object in $(inputs_of "$program"); do
    if [[ -z $recompiled ]] || ! grep -qE "$recompiled" "$(inputs_of "$object")"; then
      borrowed+=("$ordinary/$object")
    else
      own+=("$object")
    fi
  done
  ((${#own[@]} == 0)) || compile "${own[@]}"
  c++ "$link_flag" -Wl,--no-as-needed -o "$program" "${own[@]}" "${@:2}" "${borrowed[@]}" \
    "$ordinary/tests/libthc-test-support.a" "${catch2[@]}" "${loops[@]}" -pthread -ldl
}

# build_instrumented FOLDER LINK_FLAG PATTERN MESON_OPTION... leaves the programs in FOLDER/tests.
# Tests take far longer to compile than the library, so the ordinary build's objects serve, but for
# the files whose text matches the pattern, if there is one.
build_instrumented() {
  local ordinary=$build build=$1 link_flag=$2 recompiled=$3 library loops
  library=abi/$(basename "$(realpath "$ordinary/abi/libthc.so")")
  rm -f "$build"/tests/thc-{core,surface}-tests
  configure "${quick_build[@]}" -Dtests=enabled -Dcuda=disabled -Dmpi=disabled "${@:4}"
  compile "$library"
  cd "$build" || return
  link_tests surface "$library" -Wl,-rpath,"$build/abi"
  mapfile -t loops < <(find src -mindepth 2 -name '*.a')
  link_tests core -Wl,--whole-archive src/libthc-core.a -Wl,--no-whole-archive
}

# was_built FOLDER
was_built() { [[ -x $1/tests/thc-core-tests ]]; }
