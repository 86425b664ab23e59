# frozen_string_literal: true

module THC
  class Storage
    # Bulk work on a storage.
    module Transfers
      CONVERSIONS = { checked: Native::THC_CONVERSION_CHECKED, saturate: Native::THC_CONVERSION_SATURATE,
                      torch7: Native::THC_CONVERSION_TORCH7 }.freeze
      private_constant :CONVERSIONS

      # Repeats a number or a vector over a range, or over all.
      # @param value [Numeric, Boolean, Vector, FFI::Struct]
      # @param start [Integer, Range, nil]
      # @return [self]
      # @raise [IndexError] if the range goes past the end
      def fill(value, start = nil, length = nil)
        return self if !start && !length && fill_all(value)

        offset, count = span!(start || 0, length, whole: true) if start || length
        return fill_with(value, offset || 0, count || size) if value.is_a?(Numeric)

        pattern = Packing.value(element, value)
        tap { Call.run(:thc_storage_fill, writable, offset || 0, count || size, pattern, pattern.bytesize, stream) }
      end

      # The packed elements of a range, or of all.
      # @param start [Integer, Range]
      # @param into [FFI::Pointer, nil] memory to use in place of a new String
      # @return [String, FFI::Pointer]
      def read(start = 0, length = nil, into: nil)
        offset, count = span!(start, length)
        return read_string(offset, count) unless into

        Call.run(:thc_storage_read, self, offset, Packing.count_at(element, into, count), into, stream)
        into
      end

      # @return [String] all the elements, packed
      def to_bytes = read

      # Copies elements in. A storage may be of any type and device.
      # @param source [Array, String, FFI::Pointer, Storage, NDArray] values, or packed elements
      # @param count [Integer, nil] how many of the source's elements; all if nil
      # @return [self]
      # @param conversion [Symbol] as for {#to}
      # @raise [IndexError] if there is no room for them
      # @raise [RangeError] if this type cannot hold one of them
      def write(source, offset = 0, count: nil, conversion: :checked)
        return source.to_storage { write(_1, offset, count:, conversion:) } if source.is_a?(NDArray)

        offset, = span!(offset, 0)
        return copy(offset, source, 0, count || source.size, conversion) if source.is_a?(Storage)

        memory, count = packed(source, count)
        Call.run(:thc_storage_write, writable, offset, count, memory, stream)
        self
      end

      # A copy, of another type or on another device.
      # @param conversion [Symbol] for values that an integer type cannot hold: `:saturate` takes the
      #   nearest, and 0 for NaN; `:torch7` wraps; `:checked` raises RangeError
      # @return [Storage]
      def to(type = self.type, device: self.device, conversion: :saturate)
        require_open
        Storage.for(type).uninitialized(shape, device:).write(self, conversion:)
      end

      # As {THC.save}, for this storage alone.
      # @param name [String, Symbol] its name, which an .npy file ignores
      # @return [self]
      def save(path, name: "tensor", metadata: {}, format: nil, type: nil, floats: nil, progress: nil)
        tap { THC.save(path, { name => self }, metadata:, format:, type:, floats:, progress:) }
      end

      # Writes a shared mapping to its disk.
      # @return [self]
      def flush = tap { Call.run(:thc_storage_flush, self) }

      private

      def packed(source, count)
        source = Packing.values(element, Shape.flatten(source).last) if source.is_a?(Array)
        Packing.source(element, source, count)
      end

      # Yields a String for `count` elements, which no other thread can reach.
      def receive(count, &) = ("\0".b * (count * element.bytes)).tap(&)

      def read_string(offset, count)
        receive(count) { |bytes| Call.run(:thc_storage_read, self, offset, count, bytes, stream) }
      end

      def copy(offset, source, source_offset, count, conversion = :checked)
        span!(offset, count, whole: true)
        source.__send__(:span!, source_offset, count, whole: true)
        conversion = Call.choice(CONVERSIONS, conversion, "the conversion")
        Call.checking do
          Call.run(:thc_storage_copy, writable, offset, source, source_offset, count, conversion,
                   stream || source.__send__(:stream))
        end
        self
      end
    end
  end
end
