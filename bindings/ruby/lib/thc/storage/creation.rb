# frozen_string_literal: true

module THC
  class Storage
    # The constructors of {Storage}'s subclasses. A `size` is an Integer, or an Array for a shape.
    module Creation
      MAP_MODES = { private: 0, shared: Native::THC_MAP_SHARED, read_only: Native::THC_MAP_READ_ONLY }.freeze
      private_constant :MAP_MODES

      # As `new`. With a block, closes the storage afterwards and returns the block's value.
      def open(size = 0, value = nil, device: nil, &block) = new(size, value, device:).__send__(:closing, &block)

      # As `new` without the fill, for a storage that is about to be overwritten.
      # @return [Storage]
      def uninitialized(size, device: nil) = allocate.__send__(:reserve, size, device)

      # @example
      #   THC::FloatStorage[1, 2.5]
      # @return [Storage]
      def [](*values) = from(values)

      # @param values [Enumerable] of numbers or vectors. Nested Arrays, vectors, storages and arrays give a shape.
      # @return [Storage]
      def from(values, device: nil)
        return values.to_storage { |storage| from(storage, device:) } if values.is_a?(NDArray)
        raise TypeError, "expected an Enumerable, not #{values.class}" unless values.is_a?(Enumerable)
        return uninitialized(values.shape, device:).write(values) if values.is_a?(Storage)

        shape, values = Shape.flatten(values.to_a)
        bytes = Packing.values(element, values)
        lanes = values.empty? ? 1 : bytes.bytesize / element.bytes / values.size
        from_bytes(bytes, lanes == 1 ? shape : [*shape, lanes], device:)
      end

      # Copies packed elements.
      # @param source [String, FFI::Pointer]
      # @param size [Integer, Array<Integer>, nil] all of the source if nil
      # @return [Storage]
      def from_bytes(source, size = nil, device: nil)
        source, count = Packing.source(element, source, size && Shape.count(Shape.from(size)))
        uninitialized(size || count, device:).write(source, count:)
      end

      # Zeros on the host, in memory that `device` reaches by DMA, so that copies are quick and do not wait.
      # @return [Storage]
      def pinned(size, device: nil)
        storage = shaped(size, pinned: true) { |count| [:thc_storage_new_pinned, Device[device], element.code, count] }
        storage.__send__(:clear)
      end

      # A storage over memory of the caller's. It keeps `pointer` from being collected, and the caller
      # must not free that before the storage and its views are closed.
      # @param pointer [FFI::Pointer] an address on `device`
      # @return [Storage]
      def borrow(pointer, size = nil, device: :host, &block)
        count = Packing.count_at(element, pointer, size && Shape.count(Shape.from(size)))
        storage = shaped(size || count, lender: pointer) do
          [:thc_storage_borrow, Device[device], element.code, pointer, count, nil, nil]
        end
        storage.__send__(:closing, &block)
      end

      # A storage over another library's OpenCL buffer, which it retains.
      # @param buffer [#to_ptr, #size] a cl_mem, such as an OpenCL::Buffer
      # @param size [Integer, Array<Integer>, nil] the rest of the buffer if nil
      # @param device [Device] from {Device.adopt_opencl}
      # @return [Storage] or, with a block, the block's value after closing it
      def borrow_opencl(buffer, size = nil, device:, offset_bytes: 0, &block)
        storage = shaped(size || ((buffer.size - offset_bytes) / element.bytes), lender: buffer) do |count|
          [:thc_storage_borrow_opencl, Device[device], element.code, buffer.to_ptr, offset_bytes, count]
        end
        storage.__send__(:closing, &block)
      end

      # A storage over a file of raw elements.
      # @param size [Integer, Array<Integer>, nil] the rest of the file if nil
      # @param mode [Symbol] `:private` keeps writes from the file, and `:read_only` refuses them.
      #   `:shared` creates or extends the file, and writes to it by {#flush} or {#close}.
      # @return [Storage] or, with a block, the block's value after closing it
      def map(path, size = nil, mode: :private, offset_bytes: 0, device: nil, &block)
        device = Device[device]
        shape = size && Shape.from(size)
        storage = Call.run(:thc_storage_map, device, element.code, Call.path(path), offset_bytes,
                           shape ? Shape.count(shape) : Native::THC_MAP_TO_END,
                           Call.choice(MAP_MODES, mode, "the mode"), Call.stream(device), allocate)
        describe(storage, shape, mapped: true).__send__(:closing, &block)
      end

      # Loads a tensor of any {TensorFile}, with its shape. A subclass converts it to its own
      # type, or raises RangeError if a value would change; it takes neither `type:` nor `floats:`.
      # See {TensorFile} for the keywords.
      # @param name [String, Symbol, nil] not needed if the file has one tensor
      # @return [Storage] or, with a block, the block's value after closing it
      def load(path, name = nil, device: nil, type: nil, floats: nil, progress: nil, &block)
        unless equal?(Storage)
          raise ArgumentError, "#{self} loads its own type; THC::Storage.load takes another" if type || floats

          type = self.type
        end
        options = FileOptions.new(type:, floats:, progress:, checked: !equal?(Storage))
        TensorFile.open(path) { |file| file.__send__(:load_as, self, name, device, options) }.__send__(:closing, &block)
      end

      private

      # The block gives the call that makes a storage of so many elements.
      def shaped(size, **options)
        shape = Shape.from(size)
        describe(Call.run(*yield(Shape.count(shape)), allocate), shape, **options)
      end

      # Completes an instance of this class that a call has just made. `lender` owns its memory.
      def describe(storage, shape, lender: nil, mapped: false, pinned: false)
        info = storage.__send__(:info)
        storage.__send__(:assume, element, Device.__send__(:at, info[:device]), lender, mapped, pinned)
        storage.__send__(:take_shape, shape || [info[:size]])
      end

      # Takes over a `thc_storage*` of any type. The caller keeps interrupts away until it returns.
      def adopt(pointer, shape = nil, lender: nil)
        found = Element::BY_CODE.fetch(Call.struct(Native::StorageInfo, :thc_storage_get_info, pointer)[:type])
        storage_class = equal?(Storage) ? self.for(found.name) : self
        storage = storage_class.allocate.__send__(:adopt, pointer.address)
        return storage_class.__send__(:describe, storage, shape, lender:) if storage_class.type == found.name

        storage.close
        raise TypeError, "expected a #{self}, not one of #{found.title}s"
      end
    end
  end
end
