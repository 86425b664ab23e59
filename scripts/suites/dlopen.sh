# shellcheck shell=bash
# Packages: luajit python3
# Targets: tests/abi/dlopen-test
# Programs that open the library with nothing but their language's own FFI.

# converts COMMAND... expects the bytes of "libthc" as floats, and then a refusal.
converts() {
  "$@" "$build/abi/libthc.so" | xargs -d '\n' |
    grep -E '^108.0 105.0 98.0 116.0 104.0 99.0 .*thc_storage_read: '
}

on_each_backend check 'LuaJIT converts bytes' converts luajit examples/dlopen/convert.lua
on_each_backend check 'ctypes converts bytes' converts python3 examples/dlopen/convert_with_ctypes.py
on_each_backend check 'C closes it and opens it again' "$build/tests/abi/dlopen-test" \
  "$build/abi/libthc.so"
