# shellcheck shell=bash
# Packages: ghc cabal-install libghc-vector-dev libghc-hspec-dev libghc-quickcheck2-dev
# Packages: libghc-network-dev libghc-temporary-dev libghc-juicypixels-dev
# The Haskell package, its frozen surface, its type errors, the manual's snippets, and its source
# tarball outside the project.

source "$root/scripts/lib/haskell.sh"

check 'the Haskell package builds' build_haskell
$full || keep_quick_backends
test_haskell "$build/haskell/bin" "${backends[@]}"

surface=bindings/haskell/surface.txt

# notices SED_COMMAND TEXT: with that fault planted in the list, the check fails and says this.
notices() {
  sed "$1" "$surface" >"$scratch/planted.txt"
  if keeps_surface "$scratch/planted.txt" >"$scratch/noticed" 2>&1; then return 1; fi
  grep -F "$2" "$scratch/noticed"
}

notices_planted_faults() {
  notices 's/^resize ::/regrow ::/' regrow
  notices '/^deviceIndex/s/Int$/Int64/' Int64
  notices '/^convertTo/s/forall b a/forall a b/' convertTo
  notices '/^waitForStream/d' 'not listed: waitForStream'
}

check 'the Haskell package keeps its surface' keeps_surface "$surface"
check 'that check notices planted faults' notices_planted_faults

# GHC reports only the first of equal errors in a module, so each paragraph gets a module of its own.
explains_mistakes() {
  local file
  mkdir "$scratch/mistakes"
  awk -v RS= -v out="$scratch/mistakes" '
    NR <= 2 { header = header $0 "\n"; next }
    { print header $0 >(out "/" $1 ".hs") }' bindings/haskell/test/Mistakes.hs
  for file in "$scratch"/mistakes/*.hs; do
    echo "$file"
    if ghc_with_thc -fno-code -fno-diagnostics-show-caret "$file" 2>"$scratch/said"; then return 1; fi
    grep -F "$(sed -n 's/.* -- //p' "$file")" "$scratch/said" || return
  done
}

check 'the usual mistakes get type errors that say what to write' explains_mistakes

# Each block is a whole program. After a print or a putStrLn, "-- => TEXT" states what it prints.
build_snippets() {
  local file
  mkdir "$scratch/snippets"
  awk -v out="$scratch/snippets" '
    /^```/ { file = "" }
    file { print >file }
    /^```haskell/ {
      file = out "/" ++count ".hs"
      printf "{-# LINE %d \"%s\" #-}\n", FNR + 1, FILENAME >file
    }' README.md docs/*.md
  for file in "$scratch"/snippets/*.hs; do
    sed -nE 's/.*\b(print|putStrLn)\b.* -- => //p' "$file" >"${file%.hs}.stated"
    if [[ ! -s ${file%.hs}.stated ]]; then
      echo "This block states no result: $(head -n 1 "$file")"
      return 1
    fi
    ghc_with_thc -Wall -Wno-name-shadowing -Werror -threaded "$file"
  done
}

run_snippets() {
  local file
  cd "$(mktemp -d -p "$scratch")" || return
  for file in "$scratch"/snippets/*.hs; do
    "${file%.hs}" >printed
    diff "${file%.hs}.stated" printed
  done
}

check "the manual's Haskell compiles" build_snippets
on_each_backend check "the manual's Haskell prints what it says" run_snippets

unpack_sdist() {
  (cd bindings/haskell && offline_cabal sdist --builddir "$scratch/sdist" -o "$scratch")
  tar -xzf "$scratch"/thc-*.tar.gz -C "$scratch"
}

from_sdist() {
  cd "$scratch"/thc-*/ || return
  THC_LIBRARY=$1 offline_cabal run --offline -O0 "${static_only[@]}" --flags examples thc-demo
}

says_how_to_get_libthc() {
  if from_sdist /nowhere/libthc.so >"$scratch/missing" 2>&1; then return 1; fi
  grep 'meson install' "$scratch/missing"
}

check 'cabal sdist' unpack_sdist
check 'without libthc, Cabal says how to get it' says_how_to_get_libthc
THC_BACKEND=host check 'the main job runs from that tarball' from_sdist "$build/abi/libthc.so"
if $full; then
  document() { cd "$scratch"/thc-*/ && THC_LIBRARY=$build/abi/libthc.so offline_cabal haddock --offline -O0; }
  check Haddock document
fi
