# frozen_string_literal: true

module THC
  class Kernel
    # The words of a kernel's block. A type is a Symbol such as `:float`, or a class such as `THC::Float4`.
    #
    # Besides the methods listed there are:
    # - each built-in function under its OpenCL name: `sin(x)`, `clamp(x, 0, 1)`, `dot(a, b)`;
    # - `atomic_add(place, value)`, and likewise sub, xchg, min, max, and, or, xor, inc, dec and cmpxchg;
    # - each type under its OpenCL name, to convert or to make a vector: `double(0.1)`, `float4(v.xy, 0, 1)`;
    # - `layer`, `row` and `column`; their plurals for the extents; both with `local_` for those of the
    #   group; `group_layer`, `group_row` and `group_column`; `tensor_element` and `tensor_elements`.
    #   These are ints, unless given `:long`.
    class Builder
      include Statements

      private_class_method :new

      def initialize(recorder)
        @recorder = recorder
      end

      # A field that the kernel reads.
      # @param type [Symbol, Class] a vector class gives an interleaved tensor of its lanes
      # @param axes [Integer] 0 to 3; by default 1, which takes a storage of any shape
      # @param extents [Array<Integer, nil>] fixes those of the grid that are not nil
      # @param tensor [Integer, Array<Integer>] the shape of the tensor at each point
      # @param interleaved [Boolean] a point's elements lie together, and not in planes
      # @param form [Symbol] `:real`, `:complex` or `:colour`
      # @return [Field]
      def input(type, axes: nil, extents: [], tensor: nil, interleaved: nil, form: :real)
        declare_field(:input, type, axes:, extents:, tensor:, interleaved:, form:)
      end

      # A field that the kernel writes, declared as an {#input} is.
      # @return [Field]
      def output(type, axes: nil, extents: [], tensor: nil, interleaved: nil, form: :real)
        declare_field(:output, type, axes:, extents:, tensor:, interleaved:, form:)
      end

      # A number or a vector that each call gives.
      # @return [Value]
      def parameter(type)
        element, width = @recorder.type_of(type)
        @recorder.declare(ParameterSlot.new(element, Vector.__send__(:standing_for, type)))
        @recorder.value(:parameter, element.code, width)
      end

      # A variable, to assign by `value=`. It starts as zero. The keywords are
      # those of {#array}.
      # @param type [Symbol, Class, Field, Value] a field lends its type, and a value is the initial one too
      # @return [Value]
      def variable(type, initial = nil, local: false, volatile: false, element: false)
        initial = type if type.is_a?(Value) && initial.nil?
        array(type, local:, volatile:, element:).tap { |made| made.value = initial unless initial.nil? }
      end

      # An array of zeros, with one to three extents that are known as the kernel is built.
      # @param local [Boolean] one for the whole group
      # @param volatile [Boolean] every access reaches memory, as atomics on local memory need
      # @param element [Boolean] take the type of a field's element, and not of its tensor
      # @return [Value]
      def array(type, *extents, local: false, volatile: false, element: false)
        flags = (local ? Native::THC_VARIABLE_LOCAL : 0) | (volatile ? Native::THC_VARIABLE_VOLATILE : 0)
        rest = [@recorder.nodes(extents), flags]
        if type.is_a?(Field)
          part = element ? Native::THC_FIELD_PART_ELEMENT : Native::THC_FIELD_PART_TENSOR
          return @recorder.value(:field_variable, type.__send__(:id), part, *rest)
        end
        lane, width = type.is_a?(Value) ? [Element.named(type.type), type.width] : @recorder.type_of(type)
        @recorder.value(:variable, lane.code, width, *rest)
      end

      # A read-only array.
      # @param values [Array] nested once for each axis
      # @return [Value]
      def constant(type, values)
        element, width = @recorder.type_of(type)
        shape, values = Shape.flatten(values)
        vector_class = Vector.__send__(:standing_for, type)
        bytes = element.pack(vector_class ? values.flat_map { |vector| vector_class.from(vector).to_a } : values)
        @recorder.value(:constant_array, element.code, width, @recorder.nodes(shape), bytes, bytes.bytesize)
      end

      # A pointer to a variable or an element. Atomics use its address, and all else what is there.
      # @return [Value]
      def pointer_to(place)
        @recorder.value(:pointer, place.is_a?(Value) ? place.__send__(:place) : @recorder.node(place))
      end

      # `yes` where the test holds, and elsewhere `no`. Both are computed.
      # @return [Value]
      def where(test, yes, no) = @recorder.apply(:where, [test, yes, no])
      # @return [Value] what another thread of the warp has for `value`
      def shuffle(value, lane) = @recorder.apply(:shuffle, [value, lane])
      # @return [Value] a bit for each thread of the warp whose test holds
      def ballot(test) = @recorder.apply(:ballot, [test])

      # @return [String]
      def inspect = "#<#{self.class}>"

      Native.thc_builtin_count.times do |index|
        info = Call.struct(Native::BuiltinInfo, :thc_builtin_get_info, index)
        name = Call.text(info[:name])
        truth = [Native::THC_BUILTIN_RULE_TRUTH, Native::THC_BUILTIN_RULE_TEST_LANES].include?(info[:rule])
        define_method(name) do |*operands|
          result = @recorder.apply(name, operands)
          truth ? @recorder.truth(name, result) : result
        end
      end

      %w[add sub xchg min max and or xor inc dec cmpxchg].each do |name|
        define_method(:"atomic_#{name}") do |place, *operands|
          place = pointer_to(place) unless @recorder.info(@recorder.node(place))[:role] == Native::THC_NODE_POINTER
          @recorder.apply("atomic_#{name}", [place, *operands])
        end
      end

      Vector.subclasses.each do |type|
        name = type.name.delete_prefix("THC::").downcase
        define_method(type.width == 1 ? name.chop : name) { |*parts| construct(type, parts) }
      end

      indices = { tensor_element: [Native::THC_INDEX_ELEMENT, 0],
                  tensor_elements: [Native::THC_INDEX_ELEMENT_COUNT, 0] }
      { "%s" => :POSITION, "%ss" => :EXTENT, "local_%s" => :LOCAL_POSITION, "local_%ss" => :LOCAL_EXTENT,
        "group_%s" => :GROUP }.to_a.product(%w[layer row column]) do |(pattern, index), axis|
        indices[pattern % axis] = ["THC_INDEX_#{index}", "THC_AXIS_#{axis.upcase}"].map { Native.const_get(_1) }
      end
      indices.each do |name, which|
        define_method(name) { |type = :int| @recorder.value(:index, *which, Element.named(type).code) }
      end

      private

      def declare_field(role, type, **shaping)
        slot = FieldSlot.new(role, *@recorder.type_of(type), **shaping)
        @recorder.declare(slot)
        field = Field.__send__(:new, @recorder, @recorder.record(role, slot.struct))
        type == :bool && role == :input ? @recorder.mask(field) : field
      end

      def construct(type, parts)
        element, width = @recorder.type_of(type)
        nodes = parts.map { _1.is_a?(Numeric) ? @recorder.literal(element.name, _1) : @recorder.node(_1) }
        return @recorder.value(:vector, element.code, width, nodes) unless width == 1 && parts.size == 1
        return @recorder.wrap(nodes.first) if parts.first.is_a?(Numeric)

        @recorder.value(:convert, element.code, 1, nodes.first)
      end
    end
  end
end
