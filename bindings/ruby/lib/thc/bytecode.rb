# frozen_string_literal: true

module THC
  # What a method or a block does with its values, read from its instructions and those of its blocks.
  class Bytecode
    # A call in the source. Its `fate` is `:tested` if a branch looks at the result, `:returned`, or nil.
    Site = Struct.new(:node_id, :fate)
    Instruction = Struct.new(:name, :operands, :line, :node_id)
    # The places of its parts in RubyVM::InstructionSequence#to_a.
    DETAILS = 4
    LOCALS = 10
    BODY = 13
    # An instruction counts variables from the end of their table, after this many slots of Ruby's own.
    HIDDEN_LOCALS = 3

    class << self
      # The variables around a block that it assigns.
      def assigned_by(block) = outer_variables(RubyVM::InstructionSequence.of(block), "setlocal")

      # A lambda that gives the present values of the variables around a block that it reads.
      def surroundings(block)
        iseq = RubyVM::InstructionSequence.of(block) or return -> { [] }
        around = block.binding
        locals = outer_variables(iseq, "getlocal") & around.local_variables
        attributes = iseq.disasm.scan(/ getinstancevariable +:(@[^,\s]+)/).flatten.uniq.map(&:to_sym)
        lambda do
          locals.map { |name| around.local_variable_get(name) } +
            attributes.map { |name| around.receiver.instance_variable_get(name) }
        end
      end

      # Whether a block always ends in `next`, which leaves its usual return unreachable.
      def ends_in_next?(block)
        RubyVM::InstructionSequence.of(block)&.to_a&.fetch(BODY)&.grep_v(Integer)&.last(2) == [[:leave], [:leave]]
      end

      # The node of the call that a frame is in, or nil if that takes a source which is gone.
      def node_id_at(location)
        tree = RubyVM::AbstractSyntaxTree
        return tree.node_id_for_backtrace_location(location) if tree.respond_to?(:node_id_for_backtrace_location)

        tree.of(location)&.node_id
      rescue ArgumentError, SyntaxError, SystemCallError
        nil
      end

      private

      # Only the listing has the names of outer variables. Its first part is the code itself, and blocks follow.
      def outer_variables(iseq, instruction, depth = 0)
        return [] unless iseq

        uses = iseq.disasm.split(/^== disasm/)[1].scan(/^\d+ #{instruction}(?:_WC_(\d))? +(\S+)@\d+(?:, (\d+))?/)
        names = uses.filter_map { |short_level, name, level| name.to_sym if (short_level || level).to_i > depth }
        iseq.each_child { |child| names += outer_variables(child, instruction, depth + 1) }
        names.uniq.grep(/\A[[:alpha:]_]/)
      end
    end

    # The line on which a branch looks at each of its variables.
    attr_reader :tested_variables

    def initialize(iseq)
      @sites = Hash.new([].freeze)
      @tested_variables = {}
      @multiple_assignments = []
      code = iseq.to_a
      @variables = code[LOCALS]
      scan(code, 0)
    end

    # The calls of these methods on a line.
    def sites(line, names) = names.flat_map { |name| @sites[[line, name]] }
    def multiple_assignment?(line) = @multiple_assignments.include?(line)

    private

    def scan(code, depth)
      instructions, labels = decode(code)
      instructions.each_with_index do |instruction, index|
        note(instruction, fate(instructions, labels, index + 1), depth)
        instruction.operands.each { |operand| scan(operand, depth + 1) if operand in [/\AYARV/, *] }
      end
    end

    def decode(code)
      node_ids = code[DETAILS].fetch(:node_ids, [])
      line = 0
      code[BODY].each_with_object([[], {}]) do |item, (instructions, labels)|
        case item
        when Integer then line = item
        when Symbol then labels[item] = instructions.size
        else instructions << Instruction.new(item.first, item.drop(1), line, node_ids[instructions.size])
        end
      end
    end

    # What becomes of the value that is on top of the stack at this instruction.
    def fate(instructions, labels, index)
      case instructions[index]&.name
      when :branchif, :branchunless then :tested
      when :leave then :returned
      when :dup, :nop, /\Asetlocal/ then carried(instructions, labels, index)
      when :jump then labels[instructions[index].operands.first].then { fate(instructions, labels, _1) if _1 > index }
      end
    end

    # `dup` and then `setlocal` leave the value where it was, as in `if (big = x > 3)`.
    def carried(instructions, labels, index)
      stored = instructions[index].name.start_with?("setlocal")
      fate(instructions, labels, index + 1) unless stored && instructions[index - 1].name != :dup
    end

    def note(instruction, fate, depth)
      case instruction.name
      when :expandarray then @multiple_assignments << instruction.line
      when /\Agetlocal/ then note_tested_variable(instruction, depth) if fate == :tested
      else
        call = instruction.operands.grep(Hash).reverse.find { |operand| operand.key?(:flag) }
        @sites[[instruction.line, call[:mid]]] += [Site.new(instruction.node_id, fate)] if call
      end
    end

    def note_tested_variable(instruction, depth)
      slot, level = instruction.operands
      return unless (level || instruction.name[-1].to_i) == depth

      @tested_variables[@variables[HIDDEN_LOCALS - slot - 1]] ||= instruction.line
    end
  end
  private_constant :Bytecode
end
