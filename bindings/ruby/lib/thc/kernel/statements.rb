# frozen_string_literal: true

module THC
  class Kernel
    # Control flow and threads. A condition is a scalar, which is true unless zero, or a lambda that
    # gives one; fields that the lambda reads are read each time that it is tested.
    module Statements
      COMMANDS = { break_: Native::THC_COMMAND_BREAK, next_: Native::THC_COMMAND_CONTINUE,
                   sync_local: Native::THC_COMMAND_SYNC_LOCAL, sync_global: Native::THC_COMMAND_SYNC_GLOBAL,
                   debug: Native::THC_COMMAND_DEBUG }.freeze
      private_constant :COMMANDS

      # @!method break_
      # @!method next_
      # @!method sync_local
      #   Waits for the whole group, and orders its accesses to local memory.
      # @!method sync_global
      #   Waits for the whole group, and orders its accesses to fields.
      # @!method debug
      #   Has the source printed when it is compiled.
      COMMANDS.each { |name, command| define_method(name) { tap { @recorder.record(:command, command) } } }

      # @example
      #   if_(x < 0) { out.write(-1) }.elsif_(-> { y > 0 }) { out.write(1) }.else_ { out.write(0) }
      def if_(condition, &body) = tap { @recorder.branch(Native::THC_BLOCK_IF, [condition], body) }
      # Directly after {#if_} or another of these.
      def elsif_(condition, &body) = tap { @recorder.branch(Native::THC_BLOCK_ELSE_IF, [condition], body) }
      # Directly after {#if_} or {#elsif_}.
      def else_(&body) = tap { @recorder.branch(Native::THC_BLOCK_ELSE, nil, body) }
      # A block for variables.
      def scope(&) = tap { @recorder.block(Native::THC_BLOCK_SCOPE, &) }

      # @param condition [Proc]
      # @param step [Proc, nil] runs after each pass, even one that ends in {#next_}
      def while_(condition, step: nil, &body)
        @recorder.refuse("the condition of while_ must be a lambda") unless condition.is_a?(Proc)
        repeat(condition, step) { @recorder.body(body) }
      end

      # Counts from `from` to just before `limit`, or through a Range; downwards if `step` is negative.
      # @example
      #   for_(0, n) { |i| total.value += x[i] }
      #   for_(1..n) { |i| product.value *= i }
      # @yieldparam counter [Value] of the type of `from + limit`, or a long where that lacks a sign that it needs
      def for_(from, limit = nil, step = 1, &body)
        bounds, step, closed = counting(from, limit, step)
        from, limit, step = [*bounds, step].map { |bound| bound.is_a?(Field) ? bound.read : bound }
        counter = variable(counter_type(from, limit, step), from)
        repeat(-> { short_of(counter, limit, step, closed) }, -> { counter.value += step }) do
          @recorder.body(body, counter)
        end
      end

      # The kernel's one loop over tensor elements. With a thread for each element it runs once.
      # @yieldparam element [Value]
      def each_element(count, &body)
        @recorder.record(:begin_element_loop, count)
        @recorder.body(body, tensor_element)
        tap { @recorder.record(:end) }
      end

      # Sets the work shape, which is otherwise the first output's grid.
      # @param grid [Array] a field, or up to three extents
      # @param elements [Integer] if not 0, each point has so many threads
      def global_threads(*grid, elements: 0)
        nodes = grid.map { |extent| extent.is_a?(Field) ? extent.__send__(:id) : @recorder.node(extent) }
        tap { @recorder.record(:global_threads, nodes, elements) }
      end

      # Sets the size of a group. Work of under two axes uses the product.
      def local_threads(rows, columns) = tap { @recorder.record(:local_threads, rows, columns) }

      # One of several bodies that give the same outputs. They are timed, and the fastest is run.
      def variant(name = nil)
        @recorder.record(:variant, name&.to_s)
        yield
        self
      end

      private

      def repeat(condition, step)
        @recorder.block(Native::THC_BLOCK_LOOP, [condition]) do
          yield
          @recorder.block(Native::THC_BLOCK_STEP) { @recorder.body(step) } if step
        end
        self
      end

      # The bounds and step of {#for_}, and whether the limit is included.
      def counting(from, limit, step)
        if from.is_a?(Enumerator::ArithmeticSequence)
          return counting(Range.new(from.begin, from.end, from.exclude_end?), limit, from.step)
        end

        bounds = from.is_a?(Range) && limit.nil? ? [from.begin, from.end] : [from, limit]
        @recorder.refuse("for_ takes a start and a limit, or a Range with both ends") if bounds.any?(&:nil?)
        @recorder.refuse("the step of for_ is 0") if step.is_a?(Numeric) && step.zero?
        [bounds, step, from.is_a?(Range) && !from.exclude_end?]
      end

      def counter_type(from, limit, step)
        signed = [from, limit, step].any? { |each| each.is_a?(Numeric) ? each.negative? : each.type == :int }
        types = [from, limit].grep(Value).map(&:type)
        return :long if signed && types.include?(:uint) && (types - %i[uint int]).empty?

        @recorder.apply(:+, [from, limit]).type
      end

      def short_of(counter, limit, step, closed)
        up, down = closed ? %i[<= >=] : %i[< >]
        return counter.public_send(step.negative? ? down : up, limit) if step.is_a?(Numeric)

        ((step > 0) & counter.public_send(up, limit)) | ((step < 0) & counter.public_send(down, limit)) # rubocop:disable Style/NumericPredicate
      end
    end
  end
end
