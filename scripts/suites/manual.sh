# shellcheck shell=bash
# Packages: python3-numpy libopenmpi-dev openmpi-bin
# Targets: mpi/libthc_mpi.so.[.0-9]+
# README.md and docs/, as tests/manual/README.md describes.

source "$root/scripts/lib/manual.sh"

count "the manual's links, names and blocks" python3 tests/manual/text_test.py
check "the README's chart and ratios are those of the tables" bench/chart.py --check
test_snippets /usr/bin/python3 "$build/abi/libthc.so" "$build/mpi/libthc_mpi.so"
