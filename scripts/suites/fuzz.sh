# shellcheck shell=bash
# libFuzzer on the parsers of every file format. It takes a while, so only with --full.

fuzz_headers() {
  # The library supplies what the parsers call in other layers. A unity build's objects repeat the
  # parsers, and the linker keeps the first definitions, which are the instrumented ones.
  clang++ -std=c++20 -O1 -gline-tables-only -fsanitize=fuzzer,address,undefined \
    -fno-sanitize-recover=all -Isrc -Itests tests/formats/header_fuzzer.cpp \
    src/formats/{foreign,header,json,npy,npz,object_graph,pickle,pytorch}.cpp \
    src/formats/{safetensors,shards,source,t7,zip}.cpp "$build/src/libthc-core.a" \
    "$build"/src/backend/host/*.a -Wl,--allow-multiple-definition -lminizip -ldeflate -lz \
    -o "$scratch/header-fuzzer"
  mkdir -p "$build/fuzz-corpus"
  "$scratch/header-fuzzer" -max_total_time=60 -max_len=8192 -malloc_limit_mb=64 \
    -artifact_prefix="$logs/" "$build/fuzz-corpus"
}

if $full; then
  need_packages clang libclang-rt-dev
  check 'a minute of fuzzing finds nothing in the header parsers' fuzz_headers
fi
