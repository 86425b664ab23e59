# frozen_string_literal: true

%w[creation operations indexing conversions grid].each { |part| require_relative "nd_array/#{part}" }

module THC
  # A shape and strides over a storage, with NumPy's arithmetic. Each of libthc's operations is a method.
  #
  # @example
  #   x = THC.array([[1, 2, 3], [4, 5, 6]], type: :float)
  #   (x - x.mean(axis: 0)) / x.std(axis: 0)
  #   x[x > 2].sum # => 18.0
  class NDArray
    extend Conversions::Creation
    include Resource
    include Serialized
    include Operations
    include Indexing
    include Conversions
    THC.extend(Creation)

    # In a block, where YARD does not look, so that it still shows their methods.
    %i[Creation Operations Indexing Conversions].each { |part| private_constant part }
    private_class_method :new

    # @!attribute [r] shape
    #   @return [Array<Integer>] the extents
    # @!attribute [r] strides
    #   @return [Array<Integer>] the elements from one index to the next, along each axis
    # @!attribute [r] ndim
    #   @return [Integer] the number of axes

    # @return [Symbol] such as `:float`
    def type = element.name
    # @return [Device]
    def device = Device.__send__(:at_address, device_address)
    # @return [Integer] the number of elements
    def size = Shape.count(shape)
    # @return [Boolean]
    def empty? = size.zero?
    # @return [Boolean] whether its elements lie in row-major order with no gaps
    def contiguous? = flags.anybits?(Native::THC_ARRAY_CONTIGUOUS)
    # @return [Boolean] whether it is a broadcast, or over a read-only storage
    def read_only? = flags.anybits?(Native::THC_ARRAY_READ_ONLY)

    # Arrays are equal if their shapes and elements are. {#eq} compares element by element. As keys of a
    # Hash they go by identity.
    # @raise [TypeError] for a number, which the user surely meant to compare with each element
    def ==(other)
      return false unless other.is_a?(NDArray) || other.is_a?(Numeric)
      raise TypeError, "== and != compare whole arrays; inside fuse, write eq or ne" if Recording.current
      return shape == other.shape && eq(other.to(device:, copy: false)).all if other.is_a?(NDArray)
      return item == other if ndim.zero?

      raise TypeError, "== and != compare whole arrays. For a mask, write x.eq(#{other}) or x.ne(#{other})"
    end

    # Yields each element if it has one axis, and else a view of each row.
    def each(&)
      return enum_for { shape.first } unless block_given?
      raise TypeError, "an array with no axes has no rows; write item" if ndim.zero?

      ndim == 1 ? to_a.each(&) : shape.first.times { |row| yield self[row] }
      self
    end

    # @return [String] the type, shape and device, and an aligned, abridged grid
    def inspect
      return "#<#{self.class} (closed)>" if closed?
      return "#<#{self.class} #{type} placeholder with #{ndim} axes>" if placeholder?

      "#<#{self.class} #{type} #{ndim.zero? ? "scalar" : shape.join("x")} on #{device}#{ndim > 1 ? "\n" : " "}#{self}>"
    end

    # @return [String] the grid alone
    def to_s = closed? || placeholder? ? inspect : Grid.new(self).to_s

    private

    def placeholder? = flags.anybits?(Native::THC_ARRAY_PLACEHOLDER)
    def element = Element::BY_CODE.fetch(type_code)
    def stream = Operation.stream([self])
    def writable = frozen? ? raise(FrozenError.new("can't modify frozen #{self.class}", receiver: self)) : self

    def initialize_copy(other) = take_over(other.copy)
  end
end
