# shellcheck shell=bash
# The Ruby gem on a GPU machine that has no Ruby.

# pack_ruby FOLDER copies the gem's C core, and the least of this machine's Ruby that its tests need.
pack_ruby() {
  local to=$1/ruby folders from
  if ! ruby -rffi -rminitest -rmkmf -rrake -e '' 2>/dev/null; then
    echo 'Ruby, its headers, rake, ffi or minitest is missing: not packed.'
    return
  fi
  THC_LIBRARY=${build:?}/abi/libthc.so quietly rake -C "${root:?}/bindings/ruby" compile
  rm -rf "$to"
  mkdir -p "$to"/{lib,share}
  mapfile -t folders < <(ruby -e 'puts RbConfig::CONFIG.values_at("rubylibdir", "rubyarchdir"),
    %w[ffi minitest].flat_map { Gem::Specification.find_by_name(_1).full_require_paths }')
  for from in "${folders[@]}"; do
    tar -C "$from" -ch --exclude={bundler,rdoc,rubygems,irb,reline,readline,openssl,racc,ripper,fiddle}'*' . |
      tar -C "$to/share" -x
  done
  find "$to/share/enc" -name '*.so' ! -name encdb.so ! -name transdb.so -delete
  cp -L "$(ruby -e 'print RbConfig.ruby')" "$to/interpreter"
  # minitest asks RubyGems for itself and for plugins.
  echo 'module Gem; LoadError = ::LoadError; end; def gem(*) = nil' >"$to/share/rubygems.rb"
  find "$to" \( -name interpreter -o -name '*.so' \) -exec ldd {} + |
    awk '$2 == "=>" && $1 !~ /^lib[cm]\.so/ { print $3 }' | sort -u | xargs cp -L -t "$to/lib"
  install -D "$root/bindings/ruby/lib/thc/core.so" "$to/share/thc/core.so"
  cat >"$to/ruby" <<'SCRIPT'
#!/bin/sh
here=$(dirname "$(readlink -f "$0")")
export RUBY="$here/ruby" RUBYLIB="$here/share" LD_LIBRARY_PATH="$here/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
exec "$here/interpreter" --disable-gems "$@"
SCRIPT
  chmod +x "$to/ruby"
}

# test_ruby FOLDER BACKEND SECONDS runs the gem's tests, the examples among them, side by side.
test_ruby() {
  local libraries=("$1"/libthc.so.?) gem=${root:?}/bindings/ruby file started=()
  [[ -x $1/ruby/ruby ]] || { skip 'the Ruby gem' 'Ruby was not packed' && return; }
  for file in "$gem"/test/*_test.rb; do
    THC_LIBRARY=${libraries[0]} on_backend "$2" count "Ruby: $(basename "$file" _test.rb)" \
      timeout --kill-after 5 "$3" "$1/ruby/ruby" -I "$gem/lib" "$file" --verbose &
    started+=($!)
  done
  wait "${started[@]}"
}
