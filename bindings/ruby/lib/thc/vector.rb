# frozen_string_literal: true

module THC
  # A vector value in OpenCL's layout. The subclasses are Char, UChar, Short, UShort, Int, UInt, Long,
  # ULong, Half, Float and Double, each followed by a width of 1, 2, 3, 4, 8 or 16.
  #
  # The lanes are `s0` to `s9` and `sa` to `sf`. The first four are also `x`, `y`, `z` and `w`.
  #
  # @example
  #   THC::Double4.new(1, 2.5).to_s # => "Double4{ 1.0, 2.5, 0.0, 0.0 }"
  class Vector
    include Enumerable
    include Serialized

    WIDTHS = [1, 2, 3, 4, 8, 16].freeze
    Layout = Struct.new(:title, :element, :width, :bytesize)
    private_constant :WIDTHS, :Layout

    class << self
      # @return [Symbol] the type of the storages that hold such lanes
      def type = layout.element.name
      # @return [Integer] the number of lanes
      def width = layout.width
      # @return [Integer] its size in memory, where 3 lanes take the room of 4
      def bytesize = layout.bytesize
      # These two are as for an FFI::Struct, so that opencl_ruby_ffi takes a vector as a kernel's argument.
      alias size bytesize
      alias alignment bytesize

      # Copies a vector, an Array of lanes, packed bytes, or opencl_ruby_ffi's struct of this name.
      # @param source [Vector, Array<Numeric>, String, FFI::Struct]
      # @return [Vector]
      def from(source)
        return new(*source) if source.is_a?(Array)

        bytes = source.is_a?(String) ? source : view(source).to_bytes
        raise ArgumentError, "#{self} takes #{bytesize} bytes, not #{bytes.bytesize}" if bytes.bytesize != bytesize

        view(FFI::MemoryPointer.new(bytesize).put_bytes(0, bytes))
      end

      # A vector that reads and writes the given memory. That of a frozen vector is frozen.
      # @param memory [FFI::Pointer, Vector, FFI::Struct]
      # @return [Vector]
      def view(memory)
        unless memory.is_a?(FFI::AbstractMemory)
          raise TypeError, "a #{memory.class} is not a #{layout.title}" unless class_of(memory)&.>=(self)

          return memory.frozen? ? view(memory.to_ptr).freeze : view(memory.to_ptr)
        end
        raise ArgumentError, "the pointer is NULL" if memory.is_a?(FFI::Pointer) && memory.null?

        allocate.tap { |vector| vector.instance_variable_set(:@memory, memory.slice(0, bytesize)) }
      end

      private

      def layout = raise(TypeError, "THC::Vector is abstract: use a class such as THC::Float4")

      # The class that stands for a vector or a foreign struct, or nil.
      def class_of(value)
        return CLASSES[value.__send__(:layout).title] if value.is_a?(Vector)

        standing_for(value.class)
      end

      # The same for a class of either kind.
      def standing_for(type)
        return unless type.is_a?(Class) && (type < Vector || type < FFI::Struct)

        type.ancestors.filter_map { |ancestor| CLASSES[ancestor.name&.split("::")&.last] }.first
      end

      def define(element, width)
        title = "#{element.name == :byte ? "UChar" : element.title}#{width}"
        layout = Layout.new(title, element, width, element.bytes * (width == 3 ? 4 : width)).freeze
        vector_class = THC.const_set(title, Class.new(self))
        vector_class.define_singleton_method(:layout) { layout }
        vector_class.private_class_method(:layout)
        width.times { |lane| ["s#{lane.to_s(16)}", *"xyzw"[lane]&.chars].each { define_lane(vector_class, _1, lane) } }
        [title, vector_class]
      end

      def define_lane(vector_class, name, lane)
        vector_class.define_method(name) { self[lane] }
        vector_class.define_method("#{name}=") { |value| self[lane] = value }
      end
    end

    # @param lanes [Array<Numeric>] those left out are 0
    def initialize(*lanes)
      raise ArgumentError, "#{self.class} has #{size} lanes, not #{lanes.size}" if lanes.size > size

      @memory = FFI::MemoryPointer.new(layout.bytesize).put_bytes(0, layout.element.pack(lanes))
    end

    # @return [Integer] the number of lanes
    def size = layout.width
    # @param lane [Integer, Symbol] a number, or a name such as `:s0`
    # @return [Numeric, nil]
    def [](lane) = to_a[lane_number(lane)]

    # @raise [IndexError, RangeError, TypeError]
    def []=(lane, value)
      raise FrozenError.new("can't modify frozen #{self.class}", receiver: self) if frozen?

      lane = lane_number(lane)
      raise IndexError, "#{self.class} has no lane #{lane}" unless (-size...size).cover?(Shape.integer(lane))

      @memory.put_bytes(lane.to_int % size * layout.element.bytes, layout.element.pack_one(value))
    end

    # @yieldparam lane [Numeric]
    def each(&)
      return enum_for { size } unless block_given?

      to_a.each(&)
      self
    end

    # @return [Array<Numeric>]
    def to_a = layout.element.unpack(to_bytes).first(size)
    alias deconstruct to_a

    # @return [String] the raw bits, of Half lanes too
    def to_bytes = @memory.get_bytes(0, layout.bytesize)
    # @return [FFI::Pointer] its memory, so that FFI takes a vector for a pointer
    def to_ptr = @memory

    # Vectors are equal if their classes and lanes are.
    def ==(other) = other.instance_of?(self.class) && to_a == other.to_a
    def eql?(other) = other.instance_of?(self.class) && to_a.eql?(other.to_a)
    def hash = [self.class, to_a].hash

    # @return [String] such as "Double4{ 1.0, 2.5, 0.0, 0.0 }"
    def to_s = "#{layout.title}{ #{to_a.join(", ")} }"
    # @return [String]
    def inspect = "#<#{self.class}: #{to_a.join(", ")}>"

    private

    def layout = self.class.__send__(:layout)

    def lane_number(lane)
      return lane unless lane.is_a?(Symbol)

      number = lane.match?(/\As\h\z/) ? lane[1].hex : %i[x y z w].index(lane)
      number && number < size ? number : raise(ArgumentError, "#{self.class} has no lane #{lane.inspect}")
    end

    def initialize_copy(other) = @memory = self.class.from(other).to_ptr
    def nested = to_a
    def to_document = { "lanes" => to_a }
    def from_document(document) = @memory = self.class.new(*document["lanes"]).to_ptr
    def marshal_dump = [Stored::VERSION, to_bytes]
    def marshal_load(stored) = @memory = self.class.from(*Stored.open(stored, String)).to_ptr

    lanes = Element::ALL.reject { |element| %i[bool bfloat16].include?(element.name) }
    CLASSES = lanes.product(WIDTHS).to_h { |element, width| define(element, width) }.freeze
    private_constant :CLASSES
  end
end
