# frozen_string_literal: true

module THC
  # Checks of sizes, shapes and ranges.
  module Shape
    class << self
      def integer(value)
        Integer.try_convert(value) or raise TypeError, "no implicit conversion of #{value.class} into Integer"
      end

      # A frozen Array of extents, from one or from an Array.
      def from(size)
        return [size].freeze if size.is_a?(Integer) && size >= 0

        shape = (size.is_a?(Array) ? size : [size]).map { |extent| integer(extent) }
        raise ArgumentError, "negative size in #{shape}" if shape.any?(&:negative?)
        raise ArgumentError, "#{shape.size} axes; the most is #{Native::THC_MAX_RANK}" if too_deep?(shape)

        shape.freeze
      end

      def count(shape) = shape.size == 1 ? shape[0] : shape.inject(1, :*)

      # The shape of nested Arrays, and the values within them.
      def flatten(values)
        shape = [values.size]
        while values.first.is_a?(Array) && !too_deep?(shape)
          shape << values.first.size
          unless values.all? { |row| row.is_a?(Array) && row.size == shape.last }
            raise ArgumentError, "the rows on axis #{shape.size - 1} are not all Arrays of #{shape.last}"
          end

          values = values.flatten(1)
        end
        [shape, values]
      end

      # The reverse of {.flatten}. With no axes it is the one value.
      def nest(values, shape)
        return values.first if shape.empty?

        (shape.size - 1).downto(1).inject(values) do |rows, axis|
          Array.new(count(shape.first(axis))) { |row| rows[row * shape[axis], shape[axis]] }
        end
      end

      # The offset and count that Array#[] would take from `size` elements, or nil.
      # @param whole [Boolean] nil also for a range that would be cut short
      def span(size, start, length, whole: false)
        start, length = start_and_length(size, start) if start.is_a?(Range) && length.nil?
        start = from_end(size, start)
        return if start.negative? || start > size

        room = size - start
        length = length.nil? ? room : integer(length)
        [start, length > room ? room : length] unless length.negative? || (whole && length > room)
      end

      private

      def too_deep?(shape) = shape.size > Native::THC_MAX_RANK

      def from_end(size, index)
        index = integer(index)
        index.negative? ? index + size : index
      end

      def start_and_length(size, range)
        start = range.begin || 0
        return [start, nil] unless range.end

        [start, [from_end(size, range.end) - from_end(size, start) + (range.exclude_end? ? 0 : 1), 0].max]
      end
    end
  end
  private_constant :Shape
end
