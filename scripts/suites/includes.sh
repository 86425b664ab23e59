# shellcheck shell=bash
# Each file of the library includes what it uses. A unity build would let a neighbour do that for it.

compile_alone() {
  local build=$build/includes
  configure -Dbuildtype=plain -Dtests=disabled -Dunity=off
  compile build.ninja
  cd "$build" || return
  ninja -t commands all | grep -E -- ' -c \S+\.cpp$' | sed 's/$/ -fsyntax-only/' |
    xargs -d '\n' -n 1 -P "$jobs" sh -c
}

seconds=1200 check 'each file compiles alone' compile_alone
