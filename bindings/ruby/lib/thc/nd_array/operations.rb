# frozen_string_literal: true

module THC
  class NDArray
    # A method for each row of libthc's table, whose first operand is the array, and Ruby's names for some.
    module Operations
      ARITHMETIC = { "+": :add, "-": :subtract, "*": :multiply, "/": :divide, "%": :remainder, "**": :pow,
                     "<<": :bitwise_left_shift, ">>": :bitwise_right_shift, div: :floor_divide }.freeze
      LOGIC = { "&": :bitwise_and, "|": :bitwise_or, "^": :bitwise_xor, "<": :less, "<=": :less_equal, ">": :greater,
                ">=": :greater_equal }.freeze
      NAMES = { "-@": :negative, "+@": :positive, "~": :bitwise_invert, eq: :equal, ne: :not_equal, any?: :any,
                all?: :all, cumsum: :cumulative_sum, **LOGIC }.freeze
      # These have methods of their own, here or in THC.
      SPECIAL = %i[astype to_device clip nonzero slice concat stack where].freeze

      # A number on the left of an operator.
      Left = Struct.new(:number) do
        ARITHMETIC.merge(LOGIC).each do |operator, name|
          define_method(operator) { |array| array.__send__(:watched, operator, Operation[name].call([number, array])) }
        end
      end
      private_constant :ARITHMETIC, :LOGIC, :NAMES, :SPECIAL, :Left

      class << self
        private

        def define(name, operation)
          case operation.group
          when Native::THC_OPERATION_ELEMENTWISE then define_elementwise(name, operation)
          when Native::THC_OPERATION_WRITE
            define_method(name) { |*others, **options| tap { operation.invoke([writable, *others], options) } }
          when Native::THC_OPERATION_REDUCTION, Native::THC_OPERATION_LINEAR_ALGEBRA
            define_method(name) { |*others, **options, &block| reduced(name, run(operation, others, options, block)) }
          else
            define_method(name) { |*others, **options, &block| run(operation, others, options, block) }
          end
        end

        def define_elementwise(name, operation)
          if operation.operand_counts.end == 1
            define_method(name) { watched(name, operation.apply_plainly(self) || operation.call([self])) }
          else
            define_method(name) do |other|
              watched(name, operation.apply_plainly(self, other) || operation.call([self, other]))
            end
          end
        end
      end

      Operation::ALL.each do |name, operation|
        define(name, operation) unless SPECIAL.include?(name) || (operation.makes? && name != :full_like)
      end
      NAMES.each { |name, operation| define(name, Operation[operation]) }
      ARITHMETIC.each { |operator, name| Operation[name].define_operator(self, operator) }

      # Inverts a mask. Any other array is true to Ruby, so that gives false.
      # @return [NDArray, false]
      def ! = !closed? && type_code == Native::THC_BOOL && watched(:!, Operation[:logical_not].call([self]))

      # Lets a Ruby number stand on the left.
      def coerce(number) = [Left.new(number), self]

      # A copy of another type. Floats saturate on their way to integers, and integers wrap, as in NumPy.
      # @return [NDArray]
      def astype(type) = Operation[:astype].call([self], type: Element.named(type).code)
      # @return [NDArray] a copy on that device
      def to_device(device) = Operation[:to_device].call([self], device: Device[device])

      # {#astype} and {#to_device} in one.
      # @param copy [Boolean] if false, the array itself will do
      # @return [NDArray]
      def to(type = self.type, device: self.device, copy: true)
        result = Element.named(type) == element ? self : astype(type)
        result = result.to_device(device) unless Device[device] == self.device
        copy && result.equal?(self) ? self.copy : result
      end

      # Either bound may be nil, and a Range may stand for both.
      # @return [NDArray]
      def clip(low, high = nil)
        if low.is_a?(Range)
          raise ArgumentError, "cannot clip with an exclusive range" if low.exclude_end? && !low.end.nil?

          return clip(low.begin, low.end)
        end
        return high.nil? ? copy : minimum(high) if low.nil?

        high.nil? ? maximum(low) : Operation[:clip].call([self, low, high])
      end
      alias clamp clip

      # @return [Array<NDArray>] for each axis, the indices of the elements that are not zero
      def nonzero = Array.new([ndim, 1].max) { |axis| Operation[:nonzero].call([self], [axis]) }

      private

      def run(operation, others, options, block)
        raise ArgumentError, "#{operation.name} takes no block; write array code, or use to_a first" if block

        (others.empty? && options.empty? && operation.apply_plainly(self)) || operation.invoke([self, *others], options)
      end

      # Ruby would take an array of truth values for true: see Note [Ruby's own syntax].
      def watched(name, result)
        Recording.watch(name, result) if result.__send__(:type_code) == Native::THC_BOOL
        result
      end

      def reduced(name, result)
        result = result.__send__(:or_number)
        result.is_a?(NDArray) ? watched(name, result) : result
      end
    end
  end
end
