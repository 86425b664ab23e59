# frozen_string_literal: true

module THC
  class NDArray
    # Arrays to and from Ruby's values, storages, files and Numo.
    module Conversions
      NUMO = { byte: :UInt8, char: :Int8, short: :Int16, ushort: :UInt16, int: :Int32, uint: :UInt32, long: :Int64,
               ulong: :UInt64, float: :SFloat, double: :DFloat }.freeze
      private_constant :NUMO

      # The constructors.
      module Creation
        # Loads a tensor of a file, as {Storage.load} does.
        # @return [NDArray]
        def load(path, name = nil, device: nil, type: nil, floats: nil, progress: nil)
          owning(Storage.load(path, name, device:, type:, floats:, progress:))
        end

        # Loads all the tensors of a file, as {THC.load} does.
        # @return [Hash{String => NDArray}]
        def load_all(path, device: nil, type: nil, floats: nil, progress: nil)
          THC.load(path, device:, type:, floats:, progress:).transform_values { |storage| owning(storage) }
        end

        # Copies packed elements, in row-major order.
        # @param bytes [String, FFI::Pointer]
        # @return [NDArray]
        def from_bytes(bytes, shape = nil, type:, device: nil)
          owning(Storage.for(type).from_bytes(bytes, shape, device:))
        end

        # Copies a Numo::NArray.
        # @return [NDArray]
        def from_numo(narray, device: nil)
          name = narray.class.name.to_s.delete_prefix("Numo::").to_sym
          return from_numo(::Numo::UInt8.cast(narray), device:).astype(:bool) if name == :Bit

          type = NUMO.key(name) or raise TypeError, "libthc has no type for a #{narray.class}"
          from_bytes(narray.empty? ? "" : narray.to_binary, narray.shape, type:, device:)
        end

        private

        def over(storage)
          storage.with_native do |pointer|
            array = Call.run(:thc_array_from_tensor, Call.tensor(pointer, storage.shape), nil, allocate)
            array.__send__(:share, storage)
          end
        end

        def owning(storage) = over(storage).__send__(:account).tap { storage.close }

        def from_values(shape, values, type, device)
          element = Element.named(type || natural_type(values))
          mixed = element.name != :bool && !values.all?(Numeric)
          values = values.map { |value| Element::Truth::BITS.fetch(value, value) } if mixed
          from_bytes(element.pack(values), shape, type: element.name, device:)
        end

        def natural_type(values)
          return :double if values.empty? || values.any? { |value| value.is_a?(Numeric) && !value.integer? }

          integers = values.grep(Integer)
          return :bool if integers.empty? && (values.first in true | false)

          integers.max.to_i.bit_length < 64 ? :long : :ulong
        end
      end

      # @return [Array, Numeric, Boolean] the elements, nested by the shape
      def to_a = Shape.nest(element.unpack(to_bytes), shape)

      # @return [Numeric, Boolean] its one element
      def item
        raise ArgumentError, "item needs one element, and the shape is #{shape}" unless ndim.zero? || size == 1

        only_element
      end

      # @return [String] the packed elements, in row-major order
      def to_bytes
        bytes = "\0".b * (size * element.bytes)
        Call.run(:thc_array_read, self, bytes, bytes.bytesize, stream)
        bytes
      end

      # A storage of the same shape, for kernels, sharing and the like. It shares a {#contiguous?} array's
      # memory, and has a copy of any other's.
      # @return [Storage] or, with a block, the block's value after closing it
      def to_storage(&)
        return copy.__send__(:closing) { |whole| whole.to_storage(&) } unless contiguous?

        storage = Call.uninterrupted do
          tensor = Call.struct(Native::Tensor, :thc_array_to_tensor, self)
          Storage.__send__(:adopt, tensor[:storage], shape, lender: self)
        end
        (frozen? ? storage.freeze : storage).__send__(:closing, &)
      end

      # As {Storage#save}.
      # @return [self]
      def save(path, name: "tensor", metadata: {}, format: nil, type: nil, floats: nil, progress: nil)
        tap { THC.save(path, { name => self }, metadata:, format:, type:, floats:, progress:) }
      end

      # A copy. Half and BFloat16 become SFloat, and Bool becomes Bit.
      # @return [Numo::NArray]
      def to_numo
        require "numo/narray"
        return ::Numo::Bit.cast(astype(:byte).to_numo) if type == :bool
        return astype(:float).to_numo unless NUMO.key?(type)

        numo_class = ::Numo.const_get(NUMO[type])
        return numo_class.cast(item) if ndim.zero?

        empty? ? numo_class.zeros(*shape) : numo_class.from_binary(to_bytes, shape)
      end

      private

      # These two are for ext/thc/memory_view.c.
      def memory_view_format
        element.directive unless closed? || placeholder? || device.backend != :host || %i[half bfloat16].include?(type)
      end

      def first_element = (empty? ? self : Operation[:slice].call([self], [0, 0, 0] * ndim)).to_storage

      def nested = to_a
      def to_document = { "type" => type.name, "shape" => shape.dup, "elements" => element.unpack(to_bytes) }

      def from_document(document)
        type, shape, elements = document.values_at("type", "shape", "elements")
        take_over(THC.array(elements.to_a, type: type.to_s.to_sym).reshape(shape))
      end

      def marshal_dump = [Stored::VERSION, type, shape, to_bytes]

      def marshal_load(stored)
        type, shape, bytes = Stored.open(stored, Symbol, Array, String)
        take_over(NDArray.from_bytes(Stored.elements(Element.named(type), shape, bytes), shape, type:))
      end
    end
  end
end
