# shellcheck shell=bash
# Packages: clang-tidy

# Only a build without unity lists each file's command.
build=$build/tidy
configure -Dtests=enabled -Dunity=off
quietly compile build.ninja
seconds=1800 check clang-tidy scripts/lib/tidy.py "$build"
