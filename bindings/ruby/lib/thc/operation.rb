# frozen_string_literal: true

module THC
  # A row of libthc's table of array operations, and how a Ruby call spells its arguments. Every rule of
  # shapes and types is the library's. `apply`, `apply_plainly`, `define_operator` and `pack` are in
  # ext/thc/array.c.
  class Operation
    SWITCHES = { keepdims: Native::THC_CALL_KEEPDIMS, descending: Native::THC_CALL_DESCENDING,
                 smallest: Native::THC_CALL_SMALLEST }.freeze
    CHOICES = { mode: { constant: 0, edge: Native::THC_CALL_EDGE, wrap: Native::THC_CALL_WRAP },
                side: { left: 0, right: Native::THC_CALL_RIGHT },
                endpoint: { true => 0, false => Native::THC_CALL_NO_ENDPOINT } }.freeze
    # The keywords that stand for an optional operand.
    OPERANDS = { "var" => :correction, "std" => :correction, "bincount" => :weights, "pad" => :value }.freeze

    class << self
      def [](name) = ALL.fetch(name)

      # An array or a plain number for a user's value. Lists go to the device of the arrays beside them.
      def operand(value, neighbours)
        case value
        when NDArray, Integer, Float, true, false then value
        when Numeric then Float(value)
        when Storage, Array then list(value, neighbours.grep(NDArray).first&.device)
        else raise TypeError, "expected an array or a number, not #{value.nil? ? "nil" : value.class}"
        end
      end

      # An empty list is taken for indices, since NumPy's default of doubles would be refused as those.
      def list(values, device) = THC.array(values, type: (:long if values == []), device:)
      def operands(values) = values.all?(NDArray) ? values : values.map { |value| operand(value, values) }

      # The stream that this fiber uses where the operands are, or else on `device`.
      def stream(operands, device = nil)
        Thread.current[:thc_streams] && Call.stream(operands.grep(NDArray).first&.device || Device[device])
      end
    end

    attr_reader :name, :group, :operand_counts

    def initialize(row)
      info = Call.struct(Native::OperationInfo, :thc_operation_get_info, row)
      @row = row # The C core reads this.
      @name = Call.text(info[:name]).freeze
      @group, @integers = %i[group integers].map { |field| info[field] }
      @operand_counts = info[:least_operands]..info[:most_operands]
      @operand_keyword = OPERANDS[name]
      @keywords = keywords(info[:flags]).freeze
    end

    # Runs it, or records it inside a `fuse` block.
    def call(operands, integers = nil, flags = 0, type: nil, device: nil, generator: nil)
      recording = Thread.current[:thc_recording]&.at_users_line
      stream = Operation.stream(operands, device) unless recording
      result = apply(operands, integers, flags, type, device, stream, generator, recording)
      return result unless false.equal?(result)

      apply(Operation.operands(operands), integers, flags, type, device, stream, generator, recording)
    end

    # As {#call}, from a method's arguments: the operands, then any shape, axes or counts, then keywords.
    def invoke(arguments, options, generator: nil)
      flags = 0
      options.each { |key, value| flags |= flag(key, value) }
      operands, listed = split(arguments)
      operands += [options[@operand_keyword]] unless options[@operand_keyword].nil?
      type = options[:type] && Element.named(options[:type]).code
      device = options[:device] && Device[options[:device]]
      call(operands, integers(listed, options), flags, type:, device:, generator:)
    end

    def makes? = group == Native::THC_OPERATION_CREATION || group == Native::THC_OPERATION_RANDOM

    private

    def keywords(flags)
      [*SWITCHES.select { |_, flag| flags.anybits?(flag) }.keys,
       *CHOICES.select { |_, table| flags.anybits?(table.values.last) }.keys, *@operand_keyword,
       *(:type if flags.anybits?(Native::THC_CALL_TYPE)), *(:device if makes?), *integer_keywords]
    end

    def integer_keywords
      return :minlength if name == "bincount"

      :axis if along_axes? || name == "top_k" || @integers == Native::THC_INTEGERS_SHIFTS
    end

    def split(arguments)
      return [arguments.drop(1), arguments.first(1)] if @integers == Native::THC_INTEGERS_SHAPE && makes?
      return [arguments, []] if @integers == Native::THC_INTEGERS_NONE || operand_counts.end > 3

      operands = arguments.first(operand_counts.begin)
      listed = arguments.drop(operands.size)
      return [operands, listed] if listed.empty? || listable?

      raise ArgumentError, "#{name} takes only keywords after its operands: #{@keywords.map { "#{_1}:" }.join(", ")}"
    end

    # A bare number after `x.max` or `x.var` could mean several things, so those take `axis:`.
    def listable? = group == Native::THC_OPERATION_VIEW || !(along_axes? || name == "bincount")
    def along_axes? = [Native::THC_INTEGERS_AXES, Native::THC_INTEGERS_AXIS].include?(@integers)

    def integers(listed, options)
      listed = listed.flatten unless listed.all?(Integer)
      named = options.fetch(:axis) { options[:minlength] }
      return shifts(listed, [*named]).flatten if @integers == Native::THC_INTEGERS_SHIFTS

      named.nil? ? listed : listed.push(*named)
    end

    def shifts(amounts, axes)
      return [amounts].product(axes) if amounts.one? && axes.any?
      return amounts if amounts.one?
      raise ArgumentError, "#{amounts.size} shifts need as many axes, not #{axes.size}" unless amounts.size == axes.size

      amounts.zip(axes)
    end

    def flag(key, value)
      raise ArgumentError, "#{name} takes no #{key}:; its keywords are #{@keywords}" unless @keywords.include?(key)
      return value ? SWITCHES[key] : 0 if SWITCHES.key?(key)
      return Call.choice(CHOICES[key], value, "#{key}:") if CHOICES.key?(key)

      key == :axis && [].eql?(value) ? Native::THC_CALL_LISTED_AXES : 0
    end

    ALL = Array.new(Native.thc_operation_count) { |row| new(row).freeze }.to_h { [_1.name.to_sym, _1] }.freeze
  end
  private_constant :Operation
end
