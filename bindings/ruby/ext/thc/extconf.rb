# frozen_string_literal: true

# Configures the gem's C core. Unless THC_LIBRARY names a libthc.so, it first builds one from the source
# that the gem carries, or from the checkout around it. Arguments go to `meson setup`:
#   gem install thc-*.gem -- -Dcuda=disabled

require "fileutils"
require "rbconfig"
require "shellwords"
require "tmpdir"

def advise(problem)
  abort <<~TEXT
    #{problem}. On Debian or Ubuntu the thc gem needs:
      apt-get install ruby-dev make g++ meson pkgconf libfmt-dev libxxhash-dev libdlpack-dev nlohmann-json3-dev \\
        opencl-c-headers zlib1g-dev libminizip-dev libdeflate-dev
    With THC_LIBRARY set to the path of a libthc.so, it needs only the first three.
  TEXT
end

def build_library(source, options)
  Dir.mktmpdir do |build|
    system("meson", "setup", "-Dtests=disabled", *options, build, source) or advise("libthc could not be configured")
    system("meson", "compile", "-C", build, "abi/thc:shared_library") or advise("libthc could not be built")
    FileUtils.cp(File.join(build, "abi/libthc.so"), "libthc.so")
  end
  File.expand_path("libthc.so")
end

advise("Ruby's C headers are missing") unless File.file?(File.join(RbConfig::CONFIG["rubyhdrdir"], "ruby.h"))
meson_options = ARGV.dup
require "mkmf"

# rubocop:disable Style/GlobalVars -- mkmf is configured through them.
source = %w[libthc ../../../..].map { File.expand_path(_1, __dir__) }.find { File.file?(File.join(_1, "meson.build")) }
abort "This gem lacks libthc's source. Make one that has it with `rake source`." unless source
library = ENV.fetch("THC_LIBRARY", "")
if library.empty?
  library = build_library(source, meson_options)
  $INSTALLFILES = [["./libthc.so", "$(RUBYARCHDIR)"]]
end

# The core records no path. Its libthc is the one that lib/thc/library.rb has already loaded.
$LOCAL_LIBS << " " << (library.include?("/") ? File.expand_path(library) : "-l:#{library}").shellescape
$INCFLAGS << " -I" << File.join(source, "include").shellescape
$CFLAGS << " -std=gnu11 -fvisibility=hidden"
create_makefile("thc/core")
# rubocop:enable Style/GlobalVars
