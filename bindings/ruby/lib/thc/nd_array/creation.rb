# frozen_string_literal: true

module THC
  class NDArray
    # The ways to make arrays, which are methods of `THC`. They take `type:` and `device:`.
    # Besides those listed there are `full(shape, value)`, `arange(start, stop, step)`,
    # `linspace(start, stop, count, endpoint:)` and `eye(rows, columns, diagonal)`.
    module Creation
      # An array of nested Ruby values, of an Array of arrays, or of a Numo::NArray. Without `type:`, Integers
      # give `:long` and Floats `:double`. A storage or an array is shared, unless it needs converting or moving.
      # @return [NDArray]
      def array(values, type: nil, device: nil)
        case values
        when NDArray then values.to(type || values.type, device: device || values.device, copy: false)
        when Storage then array(NDArray.__send__(:over, values), type:, device:)
        when Numeric, true, false then NDArray.__send__(:from_values, [], [values], type, device)
        when ->(rows) { rows.is_a?(Array) && rows.first.is_a?(NDArray) } then array(stack(values), type:, device:)
        when Enumerable then NDArray.__send__(:from_values, *Shape.flatten(values.to_a), type, device)
        else
          raise TypeError, "cannot make an array of a #{values.class}" unless values.respond_to?(:to_binary)

          array(NDArray.from_numo(values, device:), type:)
        end
      end

      # @return [NDArray]
      def zeros(shape, type: nil, device: nil) = full(shape, false, type: type || :double, device:)
      # @return [NDArray]
      def ones(shape, type: nil, device: nil) = full(shape, true, type: type || :double, device:)

      # Joins arrays along an axis.
      # @return [NDArray]
      def concat(arrays, axis: 0) = Operation[:concat].invoke([*arrays.to_ary], { axis: })
      # Joins arrays along a new axis.
      # @return [NDArray]
      def stack(arrays, axis: 0) = Operation[:stack].invoke([*arrays.to_ary], { axis: })

      # @return [NDArray] `yes` where the condition holds, and elsewhere `no`
      def where(condition, yes, no)
        # Ruby's `==` and `!=` give these where NumPy's give a mask.
        raise TypeError, "the condition is #{condition}. For a mask, write x.eq(y)" if condition in true | false

        Operation[:where].call([condition, yes, no])
      end

      Operation::ALL.each do |name, operation|
        next unless operation.group == Native::THC_OPERATION_CREATION && name != :full_like

        define_method(name) { |*arguments, **options| operation.invoke(arguments, options) }
      end
    end
  end
end
