# frozen_string_literal: true

module THC
  # How the rest of the gem calls libthc. `run`, `stream` and `hold` are in ext/thc/.
  module Call
    ERRORS = {
      Native::THC_ERROR_INVALID_ARGUMENT => InvalidArgumentError,
      Native::THC_ERROR_OUT_OF_RANGE => IndexError,
      Native::THC_ERROR_OUT_OF_MEMORY => OutOfMemoryError,
      Native::THC_ERROR_UNSUPPORTED => UnsupportedError,
      Native::THC_ERROR_UNAVAILABLE => UnavailableError,
      Native::THC_ERROR_DEVICE => DeviceError,
      Native::THC_ERROR_IO => FileError,
      Native::THC_ERROR_BUSY => BusyError,
      Native::THC_ERROR_FORMAT => FormatError,
      Native::THC_ERROR_KERNEL => KernelError,
      Native::THC_ERROR_COMPILE => CompileError
    }.freeze
    # libthc has one code for an index and a value that are out of range, and Ruby has a class for each.
    MISFIT = /\Athc_(array|function)_.*(does not fit|negative power)/

    class << self
      # Holds Timeout and Thread#raise back during the block.
      def uninterrupted(&) = Thread.handle_interrupt(Object => :never, &)

      # Yields the C objects of several resources, for structs to point to, as {Resource#with_native} does.
      def holding(resources)
        hold(resources) { |addresses| yield addresses.map { |address| FFI::Pointer.new(address) } }
      end

      # The value of the last parameter, which is a result of an FFI type.
      def result(type, function, *arguments)
        cell = FFI::MemoryPointer.new(type)
        run(function, *arguments, cell)
        cell.get(type, 0)
      end

      # The last parameter, which is a struct to fill in.
      def struct(struct_class, function, *arguments) = run(function, *arguments, struct_class.new)

      # For calls whose indices are known to be good, so that only a value can be out of range.
      def checking
        yield
      rescue IndexError => e
        raise RangeError, e.message, e.backtrace, cause: nil
      end

      # A user's argument, checked, since C could not tell one kind of object from another.
      def expect(expected, resource)
        resource.is_a?(expected) ? resource : raise(TypeError, "expected a #{expected}, not #{resource.class}")
      end

      def text(pointer) = pointer.read_string.force_encoding(Encoding::UTF_8)

      # The text of a function that ends with a buffer, its size and the length.
      def written(*call)
        buffer = FFI::MemoryPointer.new(result(:int64, *call, nil, 0) + 1)
        result(:int64, *call, buffer, buffer.size)
        text(buffer)
      end

      # A path that no other thread can change during a call.
      def path(path) = String.new(File.path(path))

      # A terminated UTF-8 copy, for the field of a struct.
      def c_string(text)
        text = text.name if text.is_a?(Symbol)
        raise TypeError, "expected a String or Symbol, not #{text.class}" unless text.is_a?(String)

        text = text.encode(Encoding::UTF_8)
        raise ArgumentError, "#{text.inspect} contains a null byte" if text.b.include?("\0")

        FFI::MemoryPointer.from_string(text)
      end

      # An array of structs, each filled in by the block from an item.
      def structs(struct_class, items)
        memory = FFI::MemoryPointer.new(struct_class, [items.size, 1].max)
        items.each_with_index do |item, index|
          yield struct_class.new(memory + (index * struct_class.size)), item
        end
        memory
      end

      # A thc_tensor over the start of a `thc_storage*`.
      def tensor(storage, shape)
        Native::Tensor.new.tap do |tensor|
          tensor[:storage] = storage
          tensor[:rank] = shape.size
          tensor[:shape].to_ptr.write_array_of_int64(shape)
        end
      end

      def choice(table, name, what)
        table.fetch(name) do
          raise ArgumentError, "#{what} is #{name.inspect}; it must be one of #{table.keys.inspect}"
        end
      end

      private

      def exception_for(code, message)
        message = message.scrub
        misfit = code == Native::THC_ERROR_OUT_OF_RANGE && message.match?(MISFIT)
        (misfit ? RangeError : ERRORS.fetch(code, Error)).new(message)
      end
    end
  end
  private_constant :Call
end
