# shellcheck shell=bash
# Packages: ruby ruby-dev ruby-ffi bundler rake git make
# The gem as its users get it, away from the project.

unset THC_LIBRARY
export THC_BACKEND=host

# runs_main_job LIBRARY_FOLDER RUBY... also checks whose libthc.so is loaded.
runs_main_job() {
  "${@:2}" -e '
    require "thc"
    folder, file = ARGV
    expected = File.binread(file).bytes << 7
    bytes = THC::ByteStorage.map(file, &:dup)
    floats = bytes.resize(expected.size).fill(7, -1..).to(:float)
    abort "the floats differ from the file" unless floats.to_a == expected
    puts library = File.read("/proc/self/maps")[%r{/.*/libthc\.so.*}]
    exit library.start_with?(folder)' "$1" "$root/README.md"
}

installs_built_gem() {
  rake -C bindings/ruby "build[$build/abi/libthc.so,$scratch/pkg]"
  cd "$scratch" || exit
  export GEM_HOME=$scratch/gems
  gem install --local --no-document pkg/thc-*.gem
  runs_main_job "$GEM_HOME" ruby
}

# installs_source_gem NAME LIBRARY_FOLDER [MESON OPTION...]
installs_source_gem() {
  rake -C bindings/ruby "source[$scratch/$1]"
  cd "$scratch/$1" || exit
  export GEM_HOME=$PWD/gems
  gem install --local --no-document thc-*.gem -- "${@:3}"
  runs_main_job "$2" ruby
}

# Meson is told to look for packages where there are none.
source_gem_names_missing_packages() {
  rake -C bindings/ruby "source[$scratch/lacking]"
  cd "$scratch/lacking" || exit
  if GEM_HOME=$PWD/gems PKG_CONFIG_LIBDIR=/nowhere CMAKE=false gem install --local thc-*.gem >log 2>&1; then
    return 1
  fi
  grep 'apt-get install .*libfmt-dev' log
}

# bundles NAME LIBRARY_FOLDER installs the project's last commit from git.
bundles() {
  mkdir "$scratch/$1"
  cd "$scratch/$1" || exit
  export GEM_HOME=$PWD/gems BUNDLE_USER_HOME=$PWD/home BUNDLE_SILENCE_ROOT_WARNING=1
  echo "gem 'thc', git: 'file://$root', ref: '$(git -C "$root" rev-parse HEAD)',
    glob: 'bindings/ruby/*.gemspec'" >Gemfile
  bundle install
  runs_main_job "$2" bundle exec ruby
}

check 'gem install is enough for the built gem' installs_built_gem
THC_LIBRARY=$build/abi/libthc.so check 'the source gem installs, given a library' \
  installs_source_gem source-given "$build"
check 'the source gem says which packages it lacks' source_gem_names_missing_packages
if $full; then
  check 'the source gem builds the library' \
    installs_source_gem source-built "$scratch/source-built" "${quick_build[@]}" -Dcuda=disabled
fi
if ! git rev-parse HEAD &>/dev/null; then
  skip 'Bundler installs from git' 'this is not a git checkout'
  return
fi
THC_LIBRARY=$build/abi/libthc.so check 'Bundler installs from git, given a library' bundles given "$build"
if $full; then
  BUNDLE_BUILD__THC="${quick_build[*]} -Dcuda=disabled" \
    check 'Bundler installs from git, and builds the library' bundles built "$scratch/built"
fi
