# frozen_string_literal: true

%w[packing creation elements reductions transfers sharing].each { |part| require_relative "storage/#{part}" }

module THC
  # A flat array of one type on a device, with a shape. The subclasses are ByteStorage, CharStorage,
  # ShortStorage, IntStorage, LongStorage, HalfStorage, FloatStorage, DoubleStorage, UShortStorage,
  # UIntStorage, ULongStorage, BoolStorage and BFloat16Storage.
  #
  # @example
  #   bytes = THC::ByteStorage.new(4).fill(7)
  #   bytes[-1] = 9
  #   bytes.to(:float).to_a # => [7.0, 7.0, 7.0, 9.0]
  class Storage
    extend Creation
    extend Sharing::Creation
    include Resource
    include Elements
    include Reductions
    include Transfers
    include Sharing
    include Serialized

    INSPECTED = 6
    private_constant :INSPECTED
    # In a block, where YARD does not look, so that it still shows their methods.
    %i[Creation Elements Reductions Transfers Sharing].each { |part| private_constant part }

    class << self
      # @param type [Symbol] `:byte`, `:half` and so on, or a name such as `:uint8` or `:float16`
      # @return [Class]
      def for(type) = THC.const_get(:"#{Element.named(type).title}Storage")
      # @return [Symbol]
      def type = element.name

      private

      def element = raise(TypeError, "THC::Storage has no type: use a class such as THC::FloatStorage")
    end

    # @!attribute [r] size
    #   @return [Integer] the number of elements
    # @!attribute [r] shape
    #   @return [Array<Integer>] the extents, in row-major order
    # @!attribute [r] device
    #   @return [Device]
    alias length size

    # @param size [Integer, Array<Integer>] a number of elements, or a shape
    # @param value [Numeric, Boolean, Vector, nil] what to fill it with; zero if nil
    # @yieldparam index [Integer] as for Array.new, a block gives each element in place of `value`
    def initialize(size = 0, value = nil, device: nil, &block)
      raise ArgumentError, "give a value or a block, not both" if block_given? && !value.nil?

      reserve(size, device)
      if block_given?
        write(element.pack(Array.new(self.size, &block)))
      else
        value.nil? ? clear : fill(value)
      end
    end

    # @return [Symbol] such as `:float`
    def type = element.name
    # @return [Integer]
    def bytesize = size * element.bytes
    # @return [Boolean]
    def empty? = size.zero?
    # @return [Boolean] whether it is over a file that was mapped `:read_only`
    def read_only? = info[:flags].anybits?(Native::THC_STORAGE_READ_ONLY)
    # @return [Integer] where the first element is on the device, until a resize
    def address = info[:data].address

    # Keeps the elements that fit. New ones are zero.
    # @param size [Integer, Array<Integer>]
    # @return [self]
    # @raise [BusyError] while it has views, or another thread is in a call on it
    def resize(size)
      shape = Shape.from(size)
      Call.uninterrupted { writable.__send__(:exclusively) { |pointer| resize_alone(pointer, shape) } }
      self
    end

    # A storage that shares a range of this one, or all. Neither can be resized until the view is closed
    # or collected. A range is flat, and with none the view has this storage's shape.
    # @param start [Integer, Range, nil]
    # @return [Storage] or, with a block, the block's value after closing it
    def view(start = nil, length = nil, &)
      offset, count = span!(start || 0, length)
      share(offset, start || length ? [count] : shape).__send__(:closing, &)
    end

    # A {#view} of all the elements, in another shape.
    # @return [Storage] or, with a block, the block's value after closing it
    def reshape(*shape, &)
      shape = Shape.from(shape.flatten)
      raise ArgumentError, "#{size} elements cannot have the shape #{shape}" unless Shape.count(shape) == size

      share(0, shape).__send__(:closing, &)
    end

    # @return [String] the class, shape, device and first elements
    def inspect
      "#<#{self.class} #{shape.empty? ? "scalar" : shape.join("x")} on #{device} #{preview}>"
    end
    alias to_s inspect

    private

    # What `reserve` needs for any arguments but the plainest.
    def layout(size, device) = Shape.from(size).then { |shape| [shape, Shape.count(shape), Device[device]] }

    def resize_alone(pointer, shape)
      count = Shape.count(shape)
      Call.run(:thc_storage_resize, pointer, count, stream)
      resized(pointer, shape)
    ensure
      # Ctrl-C cannot be held back, and it comes just as a call returns.
      resized(pointer, shape) if size != count && info(pointer)[:size] == count
    end

    def resized(pointer, shape)
      added = Shape.count(shape) - size
      Call.run(:thc_storage_fill, pointer, size, added, Packing::ZERO, element.bytes, stream) if added.positive?
    ensure
      take_shape(shape)
    end

    def take_shape(shape) = measure(shape.freeze, Shape.count(shape))

    def shape_as(shape)
      return take_shape(shape) if shape.none?(&:negative?) && Shape.count(shape) == size

      raise FormatError, "#{size} elements came with the shape #{shape}"
    end

    def share(offset, shape)
      view = Call.run(:thc_storage_view, self, offset, Shape.count(shape), self.class.allocate)
      view.__send__(:assume_view, self).__send__(:take_shape, shape)
      frozen? ? view.freeze : view
    end

    def info(storage = self) = Call.struct(Native::StorageInfo, :thc_storage_get_info, storage)
    def stream = Call.stream(device)
    def writable = frozen? ? raise(FrozenError.new("can't modify frozen #{self.class}", receiver: self)) : self

    def span!(start, length, whole: false)
      Shape.span(size, start, length, whole:) or
        raise IndexError, "#{[start, length].compact.join(", ")} is outside a storage of #{size}"
    end

    def preview
      "[#{[*first(INSPECTED), *("..." if size > INSPECTED)].join(", ")}]"
    rescue Error => e
      closed? ? "(closed)" : "(#{e.class})"
    end

    def initialize_copy(other)
      reserve(other.shape, other.device).write(other)
    end

    def nested = Shape.nest(to_a, shape)
    def to_document = { "shape" => shape.dup, "elements" => to_a }

    def from_document(document)
      shape, elements = document.values_at("shape", "elements")
      reserve(elements.to_a.size, nil).write(elements.to_a).__send__(:shape_as, Shape.from(shape))
    end

    def marshal_dump = [Stored::VERSION, shape, to_bytes]

    def marshal_load(stored)
      shape, bytes = Stored.open(stored, Array, String)
      Stored.elements(self.class.__send__(:element), shape, bytes)
      reserve(shape, nil).write(bytes)
    end

    Element::ALL.each do |element|
      storage_class = THC.const_set(:"#{element.title}Storage", Class.new(self))
      storage_class.instance_variable_set(:@element, element) # The C core reads this.
      storage_class.define_singleton_method(:element) { element }
      storage_class.private_class_method(:element)
    end
  end
end
