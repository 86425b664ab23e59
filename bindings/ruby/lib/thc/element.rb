# frozen_string_literal: true

module THC
  # An element type, and how Ruby's values are packed as it.
  class Element
    attr_reader :name, :title, :code, :bytes, :directive

    def self.named(name) = Call.choice(BY_NAME, name, "the type")

    # @param directive [String] that of Array#pack for the type's bits
    def initialize(title, code, directive)
      @title = title
      @name = title.downcase.to_sym
      @code = code # The C core reads this.
      @bytes = [0].pack(directive).bytesize
      @directive = directive
      @repeated = "#{directive}*"
    end

    def pack(values) = values.pack(@repeated)
    def unpack(string) = string.unpack(@repeated)
    def pack_one(value) = pack([value])
    def unpack1(string) = unpack(string).first

    private

    def refuse(value, wanted) = raise(TypeError, "#{title} takes #{wanted}, not #{value.inspect[0, 40]}")

    # Refuses what `Array#pack` would wrap or truncate.
    class Whole < Element
      def initialize(title, code, directive)
        super
        @lowest = directive == directive.upcase ? 0 : -(256**bytes) / 2
        @highest = @lowest + (256**bytes) - 1
      end

      def pack(values)
        (values.all?(Integer) ? values.minmax.compact : values).each { |value| check(value) }
        super
      end

      private

      def check(value)
        refuse(value, "an Integer") unless value.is_a?(Integer)
        return if value.between?(@lowest, @highest)

        raise RangeError, "#{value} does not fit #{title}, which is from #{@lowest} to #{@highest}"
      end
    end

    # True and false.
    class Truth < Element
      BITS = { true => 1, false => 0 }.freeze

      def pack(values) = super(values.map { |value| BITS.fetch(value) { refuse(value, "true or false") } })
      def unpack(string) = super.map!(&:positive?)
    end

    # A floating type. libthc rounds Ruby's doubles to it, and refuses those that would become infinite.
    class Floating < Element
      def pack(values)
        (values.all?(Integer) ? values.minmax.compact : values).each { |value| check(value) } unless values.all?(Float)
        convert(code, bytes, Native::THC_FLOAT64, values.pack("d*"), values.size)
      end

      def unpack(string)
        bytes > 2 ? super : convert(Native::THC_FLOAT64, 8, code, string, string.bytesize / 2).unpack("d*")
      end

      private

      def check(value)
        refuse(value, "a number") unless value.is_a?(Numeric) && value.real?
        raise RangeError, "#{value.inspect[0, 40]} does not fit #{title}" if value.finite? && value.abs > Float::MAX
      end

      def convert(to, each_bytes, from, packed, count)
        return packed if to == from

        made = "\0".b * (count * each_bytes)
        Call.checking { Call.run(:thc_element_convert, to, made, from, packed, count, Native::THC_CONVERSION_CHECKED) }
        made
      end
    end

    ALL = [
      Whole.new("Byte", Native::THC_UINT8, "C"),
      Whole.new("Char", Native::THC_INT8, "c"),
      Whole.new("Short", Native::THC_INT16, "s"),
      Whole.new("UShort", Native::THC_UINT16, "S"),
      Whole.new("Int", Native::THC_INT32, "l"),
      Whole.new("UInt", Native::THC_UINT32, "L"),
      Whole.new("Long", Native::THC_INT64, "q"),
      Whole.new("ULong", Native::THC_UINT64, "Q"),
      Floating.new("Half", Native::THC_FLOAT16, "S"),
      Floating.new("BFloat16", Native::THC_BFLOAT16, "S"),
      Floating.new("Float", Native::THC_FLOAT32, "f"),
      Floating.new("Double", Native::THC_FLOAT64, "d"),
      Truth.new("Bool", Native::THC_BOOL, "C")
    ].each(&:freeze).freeze
    BY_CODE = ALL.to_h { |element| [element.code, element] }.freeze

    by_name = ALL.to_h { |element| [element.name, element] }
    by_c_name = ALL.to_h { |each| [Call.text(Call.result(:pointer, :thc_element_get_name, each.code)).to_sym, each] }
    BY_NAME = by_name.merge(by_c_name, uchar: by_name[:byte]).freeze
  end
  private_constant :Element
end
