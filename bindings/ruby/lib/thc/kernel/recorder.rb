# frozen_string_literal: true

module THC
  class Kernel
    # Drives libthc's builder for the classes that users see, and turns Ruby's values into its nodes.
    class Recorder
      include Resource

      CONDITIONS = "Write if_, while_, where(test, a, b), & and |."

      # What a call takes, in the order of declaration.
      attr_reader :slots

      def initialize(name)
        Call.run(:thc_builder_new, name&.to_s, self)
        @syntax = SyntaxCheck.new(KernelError, CONDITIONS)
        @slots = []
        @truths = {}
        @unused_masks = {}
        @just_assigned = {}
      end

      # Calls thc_builder_NAME. An Array stands for a list of nodes and its count.
      def record(name, *arguments)
        place = SyntaxCheck.users_frame
        arguments.flatten.each { |node| @unused_masks.delete(node) } unless @unused_masks.empty?
        arguments = arguments.flat_map { |each| each.is_a?(Array) ? [each.pack("q*"), each.size] : [each] }
        blaming_user do
          with_native do |builder|
            Native.thc_builder_set_source_position(builder, place&.path, place&.lineno || 0)
            Native.public_send(:"thc_builder_#{name}", builder, *arguments).nonzero? ||
              Call.run(:thc_builder_check, self)
          end
        end
      end

      def value(...) = wrap(record(...))
      def wrap(...) = Value.__send__(:new, self, ...)
      def info(node) = blaming_user { Call.struct(Native::NodeInfo, :thc_builder_get_node_info, self, node) }
      def text(node) = blaming_user { Call.written(:thc_builder_get_text, self, node, LANGUAGES[:opencl]) }
      def refuse(...) = @syntax.refuse(...)

      def apply(name, operands)
        @just_assigned.clear
        value(:apply, name.to_s, nodes(operands))
      end

      # Notes that the method of this name is giving the user a truth value: see Note [Ruby's own syntax].
      def truth(name, operand)
        @syntax.truth_made(name)
        @truths[operand.__send__(:id)] = true
        operand
      end

      # Notes a field of truth values, which Ruby's own syntax would look at with no read.
      def mask(field)
        @unused_masks[field.__send__(:id)] = line
        truth(:input, field)
      end

      def truth?(operand) = (operand in Value | Field) && @truths.key?(operand.__send__(:id))

      def node(operand)
        case operand
        when Field then node(operand.read)
        when Value then operand.__send__(:id)
        when Vector then vector_literal(operand)
        when true, false then literal(:int, operand ? 1 : 0)
        when Integer then operand.bit_length < 64 ? record(:untyped_integer, operand) : literal(:ulong, operand)
        when Numeric then record(:untyped_real, Float(operand))
        else refuse("a kernel has no values of class #{operand.class}")
        end
      end

      def nodes(operands) = operands.map { |operand| node(operand) }

      def literal(kind, number)
        element = Element.named(kind)
        element.pack_one(number)
        return record(:real, element.code, Float(number)) unless element.is_a?(Element::Whole)

        record(:integer, element.code, [number].pack("q").unpack1("q"))
      rescue RangeError, TypeError => e
        refuse(e.message)
      end

      # The node of what is assigned or written. Ruby would give `a.value, b.value = b, a` the new `a`.
      def source(operand)
        node(operand).tap do |id|
          next unless @just_assigned[id] == line && @syntax.multiple_assignment?

          refuse("this variable has just been assigned. To swap, write a.value, b.value = b.value, a.value")
        end
      end

      def assign(place, operand)
        record(:assign, place, "=", source(operand))
        @truths[place] = true if truth?(operand)
        @just_assigned[place] = line
      end

      def declare(slot)
        if slot.role != :output && slots.any? { |earlier| earlier.role == :output }
          refuse("this #{slot.role} comes after an output, and a call takes its arguments in this order. " \
                 "Declare it first: x = #{slot.role}(:float); output(:float).write(x * 2)")
        end
        slots << slot
      end

      # The element and width of a Symbol or a vector class.
      def type_of(type)
        vector_class = Vector.__send__(:standing_for, type)
        vector_class ? [Element.named(vector_class.type), vector_class.width] : [Element.named(type), 1]
      end

      # Records a block of the kernel. A condition comes in an Array.
      def block(kind, condition = nil)
        record(:begin, kind)
        record(:test, node(condition.first.is_a?(Proc) ? condition.first.call : condition.first)) if condition
        yield
        record(:end)
      end

      # Runs the user's block for a branch or a loop, which the device may run any number of times.
      def body(block, *arguments)
        refuse("this needs a block") unless block
        jumped = true
        name = @syntax.reassigned_by(block, *arguments)
        jumped = false
        return unless name

        refuse("this block assigns Ruby's variable #{name}, which happens once, as the kernel is built. Write " \
               "#{name} = variable(:float, 0) before the block, and #{name}.value = x or #{name}.value += x in it")
      rescue Exception # rubocop:disable Lint/RescueException -- It is raised again.
        jumped = false
        raise
      ensure
        @jump ||= SyntaxCheck.users_frame if jumped
      end

      def branch(kind, condition, body)
        if body && Bytecode.ends_in_next?(body)
          refuse("Ruby's own next only ends this block. Write next_ to go on to the loop's next pass")
        end
        block(kind, condition) { body(body) }
      end

      def finish(kernel)
        check_jumps
        @syntax.check_variables { |operand| truth?(operand) }
        @unused_masks.each_value do |place|
          refuse("this input is never used: Ruby's own if, ?:, && and || do not record it. #{CONDITIONS}", place:)
        end
        blaming_user { exclusively { Call.run(:thc_builder_finish, _1, kernel) } }
      end

      private

      def line = SyntaxCheck.users_frame&.then { |frame| [frame.path, frame.lineno] }

      def check_jumps
        return unless @jump

        refuse("Ruby's own break and return leave this block as the kernel is built. Write break_, or put the rest " \
               "under if_", place: [@jump.path, @jump.lineno])
      end

      def blaming_user
        yield
      rescue ClosedError
        refuse("this belongs to a kernel that has been built")
      rescue Error => e
        check_jumps
        error = e.exception(e.message.sub(/\Athc_builder_\w+: /, ""))
        error.set_backtrace(SyntaxCheck.users_frames.map(&:to_s))
        raise error, cause: nil
      end

      def vector_literal(vector)
        element, width = type_of(vector.class)
        lanes = vector.map { |lane| literal(element.name, lane) }
        width == 1 ? lanes.first : record(:vector, element.code, width, lanes)
      end
    end
    private_constant :Recorder
  end
end
