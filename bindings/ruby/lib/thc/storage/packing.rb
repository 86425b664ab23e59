# frozen_string_literal: true

module THC
  # Turns what users hold into memory that a call can use without the GVL.
  module Packing
    UNBOUNDED = FFI::Pointer.new(1).size
    # Zero, in any type.
    ZERO = FFI::MemoryPointer.new(8)

    class << self
      # The bytes of a number, or of a vector whose lanes are such elements.
      def value(element, value)
        vector_class = Vector.__send__(:class_of, value) or return element.pack_one(value)

        require_lanes(element, vector_class)
        vector_class.view(value).to_bytes
      end

      # The bytes of numbers, or of vectors of one class.
      def values(element, values)
        vector_class = Vector.__send__(:class_of, values.first) or return element.pack(values)

        require_lanes(element, vector_class)
        values.map { |value| vector_class.view(value).to_bytes }.join
      end

      def require_lanes(element, vector_class)
        return if vector_class.is_a?(Class) && vector_class < Vector && vector_class.type == element.name

        raise TypeError, "a storage of #{element.title} does not hold #{vector_class}"
      end

      # Memory to read `count` elements from, and that count, which is all of them if nil.
      def source(element, source, count)
        # The copy shares the bytes, and keeps them if another thread changes the original.
        source = String.new(source) if source.is_a?(String)
        return [source, count_at(element, source, count)] unless source.is_a?(String)

        [source, count_within(element, source.bytesize, count)]
      end

      def count_at(element, pointer, count)
        raise TypeError, "expected an FFI::Pointer, not #{pointer.class}" unless pointer.is_a?(FFI::Pointer)
        raise ArgumentError, "the pointer has no size, so give one" if count.nil? && pointer.size > UNBOUNDED / 2

        count_within(element, pointer.size, count)
      end

      private

      def count_within(element, bytes, count)
        whole, rest = bytes.divmod(element.bytes)
        return whole if count.nil? && rest.zero?
        raise ArgumentError, "#{bytes} bytes are not a whole number of #{element.title}s" if count.nil?

        count = Shape.integer(count)
        return count if count.between?(0, whole)

        raise ArgumentError, "#{bytes} bytes cannot hold #{count} #{element.title}s"
      end
    end
  end
  private_constant :Packing
end
