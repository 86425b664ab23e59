# frozen_string_literal: true

module THC
  class NDArray
    # An array as aligned text. Of a large one, only the edges are read from the device.
    class Grid
      MOST_ELEMENTS = 100
      EDGE = 3
      # Past this many elements even the edges are too long, as with many short axes.
      MOST_SHOWN = 2000
      DIGITS = { half: 5, bfloat16: 4, float: 7, double: 12 }.freeze

      def initialize(array)
        @array = array
        @cut = array.shape.map { |extent| array.size > MOST_ELEMENTS && extent > 2 * EDGE }
        @shape = array.shape.zip(@cut).map { |extent, cut| cut ? 2 * EDGE : extent }
      end

      def to_s
        return "[]" if @array.empty?
        return "[...]" if Shape.count(@shape) > MOST_SHOWN

        texts = [edges].flatten.map { |value| text(value) }
        width = texts.map(&:size).max
        lines(Shape.nest(texts.map { _1.rjust(width) }, @shape), 0)
      rescue Error, IndexError, RangeError => e
        "(#{e.class}: #{e.message})"
      end

      private

      def edges
        Recording.outside do
          @cut.each_with_index.inject(@array) do |array, (cut, axis)|
            before = [0..] * axis
            cut ? THC.concat([array[*before, ...EDGE], array[*before, -EDGE..]], axis:) : array
          end.to_a
        end
      end

      def text(value)
        value = Float(format("%.#{DIGITS[@array.type]}g", value)) if value.is_a?(Float) && value.finite?
        value.to_s
      end

      def lines(rows, axis)
        return rows if axis == @shape.size

        parts = rows.map { |row| lines(row, axis + 1) }
        parts.insert(EDGE, "...") if @cut[axis]
        inner = @shape.size - axis - 1
        "[#{parts.join(inner.zero? ? ", " : ",#{"\n" * inner}#{" " * (axis + 1)}")}]"
      end
    end
    private_constant :Grid
  end
end
