# frozen_string_literal: true

module THC
  # Finds libthc.so.
  module Library
    SONAME = "libthc.so.#{VERSION.to_i}".freeze
    ADVICE = <<~TEXT
      To get it, do one of these:
        - install a packaged thc gem, which carries the library;
        - run `meson setup build && meson install -C build` in libthc's source, then `ldconfig`;
        - set THC_LIBRARY to the path of a libthc.so.
    TEXT

    class << self
      # @return [String] a name that dlopen takes, of a library that has all that this gem calls
      def locate
        name = [ENV.fetch("THC_LIBRARY", ""), *carried, SONAME].find { |each| !each.empty? }
        found = version_of(name)
        return name if found.to_i == VERSION.to_i && (numbers(found) <=> numbers(VERSION)) >= 0

        raise LoadError, "#{name} is version #{found}, and this gem needs #{VERSION}"
      rescue LoadError => e
        raise LoadError, "The thc gem cannot use libthc. #{e.message}\n#{ADVICE}", cause: nil
      end

      private

      # In a built gem, from ext/ at installation, or in the build folder of a checkout.
      def carried
        [File.join(__dir__, "libthc.so"),
         *$LOAD_PATH.map { |folder| File.expand_path("thc/libthc.so", folder) },
         File.expand_path("../../../../build/abi/#{SONAME}", __dir__)].select { File.file?(_1) }
      end

      def version_of(name)
        library = FFI::DynamicLibrary.open(name, FFI::DynamicLibrary::RTLD_LAZY)
        entry = library.find_function("thc_version_get_text")
        raise LoadError, "#{name} is not libthc" unless entry

        FFI::Function.new(:string, [], entry).call
      end

      def numbers(version) = version.split(".").first(2).map(&:to_i)
    end
  end
  private_constant :Library

  # The raw layer: the functions and constants of `libthc/thc.h` under their C names, and its structs
  # in CamelCase without the prefix. Functions that may wait release the GVL. Nothing is checked here
  # that C would not check.
  module Native
    # A struct that sets its own `struct_size`.
    class Growable < FFI::Struct
      def initialize(pointer = nil)
        super
        self[:struct_size] = size unless pointer
      end
    end
    private_constant :Growable

    extend FFI::Library
    ffi_lib Library.locate

    def self.function(name, parameters, result, blocks: false)
      attach_function(name, parameters, result, blocking: blocks)
    end
    private_class_method :function
  end
end
