# shellcheck shell=bash
# The Haskell package, built offline against the system's libraries.

haskell_programs=(spec thc-heat thc-haskell-bench)

# Cabal builds a shared library too, unless it is given both.
static_only=(--disable-shared --disable-executable-dynamic)

# offline_cabal ARGUMENT... knows no package index, and leaves ~/.cabal alone.
offline_cabal() {
  mkdir -p "$build/haskell/home"
  touch "$build/haskell/home/config"
  CABAL_DIR=$build/haskell/home cabal "$@"
}

# Builds the library, its tests and its examples, and copies the programs to $build/haskell/bin.
build_haskell() (
  local program
  cd "$root/bindings/haskell" || return
  THC_LIBRARY=$build/abi/libthc.so offline_cabal build --offline --builddir "$build/haskell" \
    --enable-tests --flags examples "${static_only[@]}" --ghc-options -Werror all || return
  mkdir -p "$build/haskell/bin"
  for program in "${haskell_programs[@]}"; do
    find "$build/haskell/build" -type f -name "$program" -exec cp {} "$build/haskell/bin" \;
  done
)

# ghc_with_thc ARGUMENT... compiles against the package that build_haskell made.
ghc_with_thc() {
  ghc -v0 -O0 -package-env - -package-db "$build/haskell/packagedb/ghc-$(ghc --numeric-version)" \
    -package thc "$@"
}

# keeps_surface LIST: the package has each entry of the list, and exports no name that it lacks.
keeps_surface() {
  local module out
  out=$(mktemp -d -p "$scratch")
  for module in THC THC.Array THC.Kernel; do
    awk -v name="$module" -f "$root/scripts/lib/haskell_surface.awk" "$1" >"$out/Surface.hs"
    ghc_with_thc -fno-code -ddump-minimal-imports -dumpdir "$out" "$out/Surface.hs" || return
    # Surface re-exports all that it imports from the module.
    awk -v name="$module" '/^import/ { chosen = $2 == name } chosen' "$out/Surface.imports" \
      >>"$out/exported"
  done
  names_in() { tr -s ' (),[]' '\n' | grep -vxE 'import|\.\.|' | sort -u; }
  {
    comm -23 <(names_in <"$out/exported") <(grep -v '^--' "$1" | names_in) | sed 's/^/not listed: /'
    diff <(grep '^infix' "$1" | sort) <(grep -rh '^infix' "$root/bindings/haskell/src" | sort) || true
  } | awk '{ print } END { exit NR > 0 }'
}

# run_hspec FOLDER adds the usual tally to hspec's output.
run_hspec() {
  LC_ALL=C.UTF-8 timeout 600 "$1/spec" | awk '{ print }
    /^[0-9]+ examples?, / { printf "%d passed, %d failed, %d skipped\n", $1 - $3 - $5, $3, $5 }'
}

# heat_resumes FOLDER: a run in two parts draws the same picture as a run in one.
heat_resumes() {
  local out=$scratch/heat-$BASHPID
  mkdir "$out"
  "$1/thc-heat" 60 "$out/whole.safetensors" "$out/whole.png"
  "$1/thc-heat" 25 "$out/parts.safetensors" "$out/early.png"
  "$1/thc-heat" 60 "$out/parts.safetensors" "$out/parts.png"
  cmp "$out/whole.png" "$out/parts.png"
  ! cmp -s "$out/whole.png" "$out/early.png"
}

# test_haskell FOLDER BACKEND... runs them side by side.
test_haskell() {
  local backend started=()
  if [[ ! -x $1/spec ]]; then
    skip Haskell 'it was not built'
    return
  fi
  for backend in "${@:2}"; do
    {
      on_backend "$backend" count Haskell run_hspec "$1"
      on_backend "$backend" check 'the heat example' heat_resumes "$1"
    } &
    started+=($!)
  done
  wait "${started[@]}"
}

# pack_haskell FOLDER copies the programs there, and the libraries that come with GHC.
pack_haskell() {
  command -v cabal >/dev/null || return 0
  quietly build_haskell
  for program in "${haskell_programs[@]}"; do
    strip -o "$1/$program" "$build/haskell/bin/$program"
  done
  ldd "$1/spec" | awk '/libgmp|libffi/ { print $3 }' | xargs cp -L -t "$1"
}
