# frozen_string_literal: true

module THC
  class Kernel
    # A field as it was declared, and how a call's storage fills it.
    class FieldSlot
      FORMS = { real: Native::THC_FIELD_FORM_REAL, complex: Native::THC_FIELD_FORM_COMPLEX,
                colour: Native::THC_FIELD_FORM_COLOUR }.freeze

      # @return [Symbol] `:input` or `:output`
      attr_reader :role
      attr_reader :struct

      def initialize(role, element, width, axes:, extents:, tensor:, interleaved:, form:)
        interleaved = width > 1 if interleaved.nil?
        @role = role
        @form = form
        @axes = axes || extents.size.nonzero? || (form == :colour ? 2 : 1)
        @tensor = tensor_shape(tensor, width)
        @per_point = Shape.count(@tensor) * (form == :complex ? 2 : 1)
        @struct = Native::Field.new
        { type: element.code, form: Call.choice(FORMS, form, "the form"), axes: @axes, order: @tensor.size,
          flags: interleaved ? Native::THC_FIELD_INTERLEAVED : 0 }.each { |name, value| @struct[name] = value }
        @tensor.first(2).each_with_index { |extent, axis| @struct[:shape][axis] = extent }
        extents.first(3).each_with_index { |extent, axis| @struct[:extents][axis] = extent || 0 }
      end

      # Its row in the plan that ext/thc/kernel.c follows: the role, whether the argument needs no help from
      # this slot, the offset of a parameter, and the slot.
      def row(offset) = [role == :input ? 0 : 1, @axes == 1 && @per_point == 1, offset, self]

      # The shape that a launch gives for a storage. A field of one axis takes any shape, as flat.
      def grid(storage)
        shape = storage.shape
        return shape.first(2) if @form == :colour && shape.drop(2) == [4]

        @axes > 1 ? shape : flat_grid(storage)
      end

      private

      def tensor_shape(tensor, width)
        return Shape.from(tensor || []) if width == 1
        raise ArgumentError, "a field of vectors takes no tensor:" if tensor
        raise ArgumentError, "3 lanes lie as 4 do: use that width, or tensor: 3" if width == 3

        [width]
      end

      def flat_grid(storage)
        points, rest = storage.size.divmod(@per_point)
        return [points].first(@axes) if rest.zero? && (@axes == 1 || points == 1)

        raise ArgumentError, "#{storage.size} elements do not fill a field of #{@axes} axes with #{@per_point} a point"
      end
    end

    # A parameter as it was declared.
    ParameterSlot = Struct.new(:element, :vector_class) do
      def role = :parameter

      # As {FieldSlot#row}. A scalar gives its type.
      def row(offset) = [2, (element.code unless vector_class), offset, self]

      def pack(value)
        return vector_class.from(value).to_bytes if vector_class

        bytes = Packing.value(element, value)
        bytes.bytesize == element.bytes ? bytes : raise(TypeError, "a #{value.class} is not one #{element.title}")
      end
    end
    private_constant :FieldSlot, :ParameterSlot
  end
end
