# frozen_string_literal: true

module THC
  class Storage
    # Reductions on the device. The same elements give the same result on every run. Sums of integers are
    # exact, and floats are added as doubles where the device has them.
    module Reductions
      # With a block or an argument, this is Enumerable's.
      # @return [Integer, Float] for Bool, how many are true
      def sum(*initial, &block)
        return super if enumerable?(:sum, initial, block)

        floating? ? reduction(Native::THC_REDUCTION_SUM, double) : exact(:thc_storage_sum_exact, self, 0, size)
      end

      # With a block or an argument, this is Enumerable's.
      # @return [Numeric, Boolean, nil] NaN if there is one, and nil if it is empty
      def min(*count, &block) = enumerable?(:min, count, block) ? super : extreme(Native::THC_REDUCTION_MIN, element)
      # (see #min)
      def max(*count, &block) = enumerable?(:max, count, block) ? super : extreme(Native::THC_REDUCTION_MAX, element)
      # @return [Integer, nil] the first index of the {#max}
      def argmax = extreme(Native::THC_REDUCTION_ARGMAX, Element.named(:long))

      # @param other [Storage] of the same type, size and device
      # @return [Integer, Float]
      def dot(other)
        Call.expect(Storage, other)
        raise ArgumentError, "the sizes are #{size} and #{other.size}" unless size == other.size
        return exact(:thc_storage_dot_exact, self, 0, other, 0, size) unless floating?

        number(double) { |result| [:thc_storage_dot, self, 0, other, 0, size, *result] }
      end

      private

      def enumerable?(name, arguments, block)
        return block || !arguments.empty? unless arguments.last.is_a?(Hash)

        raise ArgumentError, "a storage is flat, and has no axes to name. Write THC.array(storage).#{name}(axis: 0)"
      end

      def exact(*call)
        low, middle, high = Call.struct(Native::ExactInteger, *call, stream).values
        low + (middle << 64) + (high << 128)
      end

      def floating? = element.is_a?(Element::Floating)
      def double = Element.named(:double)
      def extreme(which, element) = empty? ? require_open : reduction(which, element)
      def reduction(which, element) = number(element) { [:thc_storage_reduce, self, 0, size, which, *_1] }

      # The block gives the call, which ends with the result's type and place.
      def number(element)
        bytes = "\0" * 8
        Call.run(*yield([element.code, bytes]), stream)
        element.unpack1(bytes)
      end
    end
  end
end
