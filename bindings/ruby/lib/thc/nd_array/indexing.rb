# frozen_string_literal: true

module THC
  class NDArray
    # `x[…]`, with an index for each leading axis: an Integer, a Range, `(0..).step(2)`, or nil for a new
    # axis. Those give a view. One index may be a list of positions or a mask, which gives a copy.
    module Indexing
      # @return [NDArray, Numeric, Boolean] a number if no axis is left
      # @raise [IndexError] for an Integer outside its axis. Ranges are cut short.
      def [](*indices)
        index = Index.new(self, indices)
        return select(index.mask) if index.mask

        (index.positions ? index.view.take(index.positions, axis: index.axis) : index.view).__send__(:or_number)
      end

      # Writes a number, or an array that is broadcast.
      def []=(*indices, value)
        # One element of a broadcast is writable by itself, and would change the others.
        raise InvalidArgumentError, "the array is read-only, as a broadcast is; write to a copy" if read_only?

        index = Index.new(writable, indices)
        value = THC.array(value, type:, device:) if value.is_a?(Array)
        if index.mask
          assign_where(index.mask, value)
        else
          index.positions ? index.view.put(index.positions, value, axis: index.axis) : index.view.assign(value)
        end
      end
    end

    # A user's indices, as the operations that they stand for. It never asks a placeholder for its shape,
    # so a fused function that slices still serves every size.
    class Index
      OPEN = (2**63) - 1

      # A mask of the leading axes, if that is the only index.
      attr_reader :mask
      # A list of positions along {#axis} of the {#view}, or nil.
      attr_reader :positions, :axis

      def initialize(array, indices)
        @array = array
        @slices = []
        @new_axes = []
        @rank = 0
        @positions = nil
        indices = indices.map { |index| index.is_a?(Array) || index.is_a?(Storage) ? list(index) : index }
        @mask = (indices.first if indices.size == 1 && mask?(indices.first))
        indices.each { |index| add(index) } unless @mask
        require_numpys_order(indices) if @positions
      end

      def view
        @view ||= Operation[:slice].call([@array], @slices).then do |sliced|
          @new_axes.empty? ? sliced : Operation[:expand_dims].call([sliced], @new_axes)
        end
      end

      private

      def list(index) = Operation.list(index, @array.device)
      def mask?(index) = index.is_a?(NDArray) && index.type == :bool

      def add(index)
        case index
        when Integer then return @slices.push(index, 0, 0)
        when nil then @new_axes << @rank
        when Range then add_range(index, 1)
        when Enumerator::ArithmeticSequence then add_range(index, whole(index.step))
        when NDArray then add_positions(index)
        else refuse(index)
        end
        @rank += 1
      end

      def refuse(index)
        advice = ". Write x.eq(y) for a mask, ~mask to invert one, and 0.. for a whole axis" if index in true | false
        raise TypeError, "an index is an Integer, a Range, nil or an array, not #{index.inspect[0, 40]}#{advice}"
      end

      def whole(number) = number.is_a?(Integer) ? number.clamp(-OPEN, OPEN - 1) : refuse(number)

      def add_range(range, step)
        raise ArgumentError, "the step of a slice is 0" if step.zero?

        direction = step <=> 0
        @slices.push(range.begin ? whole(range.begin) : -direction * OPEN, stop(range, direction), step)
      end

      # The library's slices leave out their end, as Python's do, so one past the last element is an open end.
      def stop(range, direction)
        return direction * OPEN if range.end.nil?

        last = whole(range.end)
        return last if range.exclude_end?

        final = direction.positive? ? -1 : 0
        last == final ? direction * OPEN : last + direction
      end

      def add_positions(index)
        raise ArgumentError, "only one index may be an array; see take_along_axis" if @positions

        @axis = @rank
        @positions = mask?(index) ? positions_in(index) : index
        @slices.push(0, OPEN, 1)
      end

      def positions_in(mask)
        extent = @array.shape[@slices.size / 3]
        raise IndexError, "the mask has the shape #{mask.shape}, not [#{extent}]" unless mask.shape == [extent]

        mask.nonzero.first
      end

      # NumPy moves the list's axis to the front if a range parts it from an Integer.
      def require_numpys_order(indices)
        picking = indices.each_index.select { |place| indices[place] in Integer | NDArray }
        return if @axis.zero? || picking.last - picking.first < picking.size

        raise ArgumentError, "a range stands between an Integer and an array of indices; index in two steps"
      end
    end
    private_constant :Index
  end
end
