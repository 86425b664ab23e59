# frozen_string_literal: true

module THC
  class Storage
    # Reductions on the device. The same elements give the same result on every run. Integers are added
    # in 64 bits and wrap there; floats are added as doubles where the device has them.
    module Reductions
      WIDE = { char: :long, short: :long, int: :long, long: :long,
               half: :double, bfloat16: :double, float: :double, double: :double }.freeze
      private_constant :WIDE

      # With a block or an argument, this is Enumerable's.
      # @return [Integer, Float] for Bool, how many are true
      def sum(*initial, &block) = block || !initial.empty? ? super : reduction(Native::THC_REDUCTION_SUM, wide)

      # With a block or an argument, this is Enumerable's.
      # @return [Numeric, Boolean, nil] NaN if there is one, and nil if it is empty
      def min(*count, &block) = block || !count.empty? ? super : extreme(Native::THC_REDUCTION_MIN, element)
      # (see #min)
      def max(*count, &block) = block || !count.empty? ? super : extreme(Native::THC_REDUCTION_MAX, element)
      # @return [Integer, nil] the first index of the {#max}
      def argmax = extreme(Native::THC_REDUCTION_ARGMAX, Element.named(:long))

      # @param other [Storage] of the same type, size and device
      # @return [Integer, Float]
      def dot(other)
        theirs = Call.expect(Storage, other)
        raise ArgumentError, "the sizes are #{size} and #{other.size}" unless size == other.size

        number(wide) { |result| [:thc_storage_dot, self, 0, theirs, 0, size, *result] }
      end

      private

      def wide = Element.named(WIDE.fetch(type, :ulong))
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
