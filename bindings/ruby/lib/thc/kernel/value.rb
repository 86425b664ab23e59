# frozen_string_literal: true

module THC
  class Kernel
    # The operators of values and fields: `+ - * / % & | ^ << >> ** == != < <= > >=`, and unary
    # `+ - ~ !`. Integer division truncates, as in C.
    module Operators
      %i[+ - * / % << >>].each { |name| define_method(name) { |other| @recorder.apply(name, [self, other]) } }
      %i[== != < <= > >=].each do |name|
        define_method(name) { |other| @recorder.truth(name, @recorder.apply(name, [self, other])) }
      end
      %i[& | ^].each do |name|
        define_method(name) do |other|
          result = @recorder.apply(name, [self, other])
          @recorder.truth?(self) || @recorder.truth?(other) ? @recorder.truth(name, result) : result
        end
      end

      def +@ = @recorder.apply(:+, [self])
      def -@ = @recorder.apply(:-, [self])
      def ~ = @recorder.apply(:~, [self])
      def ! = @recorder.truth(:!, @recorder.apply(:!, [self]))
      def **(other) = @recorder.apply(other.is_a?(Integer) ? :pown : :pow, [self, other])
      # C's `&&`.
      def and(other) = @recorder.truth(:and, @recorder.apply("&&", [self, other]))
      # C's `||`.
      def or(other) = @recorder.truth(:or, @recorder.apply("||", [self, other]))

      # @return [Value] of the same type, even for a signed integer
      def abs
        value = @recorder.wrap(@recorder.node(self))
        integer = Element.named(value.type).is_a?(Element::Whole)
        integer ? @recorder.apply(:abs, [value]).to(value.type) : @recorder.apply(:fabs, [value])
      end

      # As Comparable#clamp, with two bounds or a Range.
      # @return [Value]
      def clamp(low, high = nil)
        if low.is_a?(Range)
          @recorder.refuse("clamp cannot take a range that excludes its end") if low.exclude_end? && !low.end.nil?
          return clamp(low.begin, low.end)
        end
        return @recorder.apply(:clamp, [self, low, high]) unless low.nil? || high.nil?

        low.nil? ? @recorder.apply(:min, [self, high]) : @recorder.apply(:max, [self, low])
      end

      # Lets a Ruby number stand on the left.
      def coerce(number) = [@recorder.wrap(@recorder.node(number)), self]

      # Lets a value be the end of a Range. Ruby's own max, min and sort cannot use the result.
      def <=>(_other) = Unordered.new(@recorder)

      Unordered = Struct.new(:recorder) do
        def >(_other) = recorder.refuse("Ruby cannot order a kernel's values. Write max(a, b), min(a, b) or a.clamp")
        alias_method :<, :>
      end
      private_constant :Unordered

      # Converts each lane by value.
      # @param type [Symbol, Class]
      # @return [Value]
      def to(type)
        element, width = @recorder.type_of(type)
        node = @recorder.node(self)
        @recorder.value(:convert, element.code, type.is_a?(Symbol) ? @recorder.info(node)[:width] : width, node)
      end

      # The same bits as another type of the same size.
      # @param type [Symbol, Class]
      # @return [Value]
      def as(type)
        element, width = @recorder.type_of(type)
        @recorder.value(:reinterpret, element.code, width, @recorder.node(self))
      end

      SWIZZLE = /\A(?<lanes>[xyzw]{1,4}|s\h+)(?<assign>=)?\z/
      private_constant :SWIZZLE

      private

      def respond_to_missing?(name, _private) = SWIZZLE.match?(name)

      # Swizzles, such as `v.xy` and `v.s0f = w`.
      def method_missing(name, *arguments)
        match = SWIZZLE.match(name)
        return super unless match && arguments.size == (match[:assign] ? 1 : 0)

        match[:assign] ? assign_lanes(match[:lanes], arguments.first) : lanes(match[:lanes])
      end

      def lanes(names) = @recorder.value(:swizzle, @recorder.node(self), names)
      def assign_lanes(names, other) = lanes(names).value = other
    end

    # An expression, variable, array or pointer of a kernel that is being built. An expression keeps the
    # value that it had where it was made, and so do an element of an array and the lanes of a vector.
    # A variable stands for what it holds wherever it is used.
    class Value
      include Operators

      SPACES = { Native::THC_ADDRESS_SPACE_PRIVATE => :private, Native::THC_ADDRESS_SPACE_LOCAL => :local,
                 Native::THC_ADDRESS_SPACE_GLOBAL => :global, Native::THC_ADDRESS_SPACE_CONSTANT => :constant }.freeze
      private_constant :SPACES
      private_class_method :new

      # `id` is the node to read, and `place` the one to assign to or point at.
      def initialize(recorder, id, place = id)
        @recorder = recorder
        @id = id
        @place = place
      end

      # @return [Symbol] the type of a lane
      def type = Element::BY_CODE.fetch(info[:kind]).name
      # @return [Integer] the number of lanes
      def width = info[:width]
      # @return [Symbol] `:private`, `:local`, `:global` or `:constant`
      def space = SPACES.fetch(info[:space])
      # @return [Boolean]
      def volatile? = info[:flags].anybits?(Native::THC_VARIABLE_VOLATILE)

      # What a variable holds now, whatever is assigned to it later.
      # @return [Value]
      def value
        now = place? ? snapshot(@place) : self
        @recorder.truth?(self) ? @recorder.truth(:value, now) : now
      end

      # Assigns to a variable.
      def value=(other)
        @recorder.assign(@id = @place, other)
      end

      # An element of an array.
      # @return [Value]
      def [](*indices) = snapshot(element(indices))

      # Assigns to an element of an array.
      def []=(*indices, other)
        @recorder.assign(element(indices), other)
      end

      # @return [String] the expression in OpenCL C
      def to_s = @recorder.text(@id)
      # @return [String]
      def inspect = "#<#{self.class}>"

      private

      attr_reader :id, :place

      def info = @recorder.info(@place)
      def place? = [Native::THC_NODE_PLACE, Native::THC_NODE_POINTER].include?(info[:role])
      def snapshot(place) = @recorder.wrap(@recorder.record(:value, place), place)
      def element(indices) = @recorder.record(:array_element, @id, @recorder.nodes(indices))

      def lanes(names)
        place = @recorder.record(:swizzle, @place, names)
        return @recorder.wrap(@recorder.record(:swizzle, @id, names), place) unless @id == @place

        place? ? snapshot(place) : @recorder.wrap(place)
      end

      def assign_lanes(names, other) = @recorder.assign(@recorder.record(:swizzle, @id = @place, names), other)
    end

    # An input or output of a kernel that is being built. Used as a value, it is read at the thread's
    # own point. A read at indices outside its grid gives zero, and a write there does nothing.
    class Field
      include Operators

      private_class_method :new

      def initialize(recorder, id)
        @recorder = recorder
        @id = id
      end

      # Reads once, here.
      # @param indices [Array] one for each axis, or none for the thread's own point
      # @param element [Value, Integer, nil] one element of the tensor, in place of all
      # @return [Value]
      def read(*indices, element: nil)
        value = @recorder.value(:read, *place(indices, element))
        @recorder.truth?(self) ? @recorder.truth(__callee__, value) : value
      end
      alias [] read

      # Writes at a place, which is given as for {#read}.
      # @return [nil]
      def write(value, *indices, element: nil)
        @recorder.record(:write, *place(indices, element), @recorder.source(value))
        nil
      end

      # As {#write}.
      def []=(*indices, value)
        write(value, *indices)
      end

      # An element of an output, for an atomic.
      # @return [Value]
      def at(*indices, element: nil) = @recorder.value(:output_element, *place(indices, element))

      # @return [Value] the extent of its grid, as an `:int` or a `:long`
      def layers(type = :int) = extent(Native::THC_AXIS_LAYER, type)
      # (see #layers)
      def rows(type = :int) = extent(Native::THC_AXIS_ROW, type)
      # (see #layers)
      def columns(type = :int) = extent(Native::THC_AXIS_COLUMN, type)

      # @return [String]
      def inspect = "#<#{self.class}>"

      private

      attr_reader :id

      def place(indices, element) = [@id, @recorder.nodes(indices), element.nil? ? 0 : @recorder.node(element)]
      def extent(axis, type) = @recorder.value(:field_extent, @id, axis, Element.named(type).code)
    end
  end
end
