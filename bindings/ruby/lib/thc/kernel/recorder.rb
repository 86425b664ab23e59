# frozen_string_literal: true

module THC
  class Kernel
    # Drives libthc's builder for the classes that users see, and turns Ruby's values into its nodes.
    class Recorder
      include Resource

      GEM = File.join(File.dirname(__dir__), "")
      RUBYS_OWN = "Ruby's own if, while, &&, || and ?: run once, as the kernel is built; use if_, while_, & and |"

      # What a call takes, in the order of declaration.
      attr_reader :slots

      def initialize(name)
        Call.run(:thc_builder_new, name&.to_s, self)
        @slots = []
        @unused_tests = {}
      end

      # Calls thc_builder_NAME. An Array stands for a list of nodes and its count.
      def record(name, *arguments)
        place = users_frames.first
        arguments = arguments.flat_map { |each| each.is_a?(Array) ? [each.pack("q*"), each.size] : [each] }
        blaming_user do
          with_native do |builder|
            Native.thc_builder_set_source_position(builder, place&.path, place&.lineno || 0)
            Native.public_send(:"thc_builder_#{name}", builder, *arguments).nonzero? || check
          end
        end
      end

      def value(...) = Value.__send__(:new, self, record(...))
      def info(node) = blaming_user { Call.struct(Native::NodeInfo, :thc_builder_get_node_info, self, node) }
      def text(node) = blaming_user { Call.written(:thc_builder_get_text, self, node, LANGUAGES[:opencl]) }

      def apply(name, operands)
        operands = operands.map { |operand| operand.is_a?(Field) ? operand.read : operand }
        kinds = operands.grep(Value).map(&:type)
        value(:apply, name.to_s, operands.map { |operand| node(operand, *kinds) })
      end

      # As {#apply}, for a result that Ruby might mistake for its own true.
      def test(name, operands)
        apply(name, operands).tap { |result| @unused_tests[result.__send__(:id)] = users_frames }
      end

      # @param kinds [Array<Symbol>] those of its neighbours, which a Ruby number adapts to
      def node(operand, *kinds)
        case operand
        when Field then node(operand.read)
        when Value then operand.__send__(:id).tap { |id| @unused_tests.delete(id) }
        when Vector then vector_literal(operand)
        when true, false then literal(:int, operand ? 1 : 0)
        when Numeric then literal(kind_for(operand, kinds), operand)
        else refuse("a kernel has no values of class #{operand.class}")
        end
      end

      def nodes(operands) = operands.map { |operand| node(operand) }

      def literal(kind, number)
        element = Element.named(kind)
        return record(:real, element.code, Float(number)) unless element.is_a?(Element::Whole)

        element.pack_one(number)
        record(:integer, element.code, [number].pack("q").unpack1("q"))
      rescue RangeError, TypeError => e
        refuse(e.message)
      end

      # The element and width of a Symbol or a vector class.
      def type_of(type)
        type.is_a?(Class) && type < Vector ? [Element.named(type.type), type.width] : [Element.named(type), 1]
      end

      def block(kind, condition = nil)
        record(:begin, kind)
        record(:test, node(condition.first.is_a?(Proc) ? condition.first.call : condition.first)) if condition
        yield
        record(:end)
      end

      def refuse(problem, frames = users_frames)
        error = KernelError.new("#{frames.first&.path}:#{frames.first&.lineno}: #{problem}")
        raise error.tap { error.set_backtrace(frames.map(&:to_s)) }, cause: nil
      end

      def finish(kernel)
        refuse("this comparison is never used. #{RUBYS_OWN}", @unused_tests.values.first) if @unused_tests.any?
        blaming_user { exclusively { |builder| Call.run(:thc_builder_finish, builder, kernel) } }
      end

      private

      def users_frames = caller_locations.drop_while { |frame| frame.path.start_with?(GEM, "<internal:") }
      def check = Call.run(:thc_builder_check, self)

      def blaming_user
        yield
      rescue ClosedError
        refuse("this belongs to a kernel that has been built")
      rescue Error => e
        error = e.exception(e.message.sub(/\Athc_builder_\w+: /, ""))
        error.set_backtrace(users_frames.map(&:to_s))
        raise error, cause: nil
      end

      def vector_literal(vector)
        element, width = type_of(vector.class)
        lanes = vector.map { |lane| literal(element.name, lane) }
        width == 1 ? lanes.first : record(:vector, element.code, width, lanes)
      end

      def kind_for(number, kinds)
        return (%i[double float half] & kinds).first || :float unless number.is_a?(Integer)
        return :int if number.bit_length < 32
        return :uint if kinds.include?(:uint) && number.between?(0, 0xffffffff)

        number.bit_length < 64 ? :long : :ulong
      end
    end
    private_constant :Recorder
  end
end
