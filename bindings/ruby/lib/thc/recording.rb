# frozen_string_literal: true

module THC
  # A `fuse` block as it runs on placeholders. Meanwhile, every array operation of its fiber is recorded.
  class Recording
    include Resource

    ADVICE = "Write THC.where(test, a, b), &, | and ~; outside fuse, also test.any? and test.all?."
    # By a method's name and a path, the lines outside `fuse` blocks that have been checked.
    CHECKED = Hash.new { |by_name, name| by_name[name] = Hash.new { |by_path, path| by_path[path] = {} } }
    # There, a result is followed through this many frames.
    HELPERS = 3

    class << self
      def current = Thread.current[:thc_recording]

      # Runs the block with this recording as the fiber's.
      def using(recording)
        outer = current
        Thread.current[:thc_recording] = recording
        yield
      ensure
        Thread.current[:thc_recording] = outer
      end

      def outside(&) = using(nil, &)

      # Refuses if Ruby's own syntax is about to test this result of the method of that name.
      def watch(name, result)
        return current.truth_made(name, result) if current

        place = SyntaxCheck.users_frame(skip: 2) or return
        lines = CHECKED[name][place.path]
        return if lines.key?(place.lineno)

        depth = [SyntaxCheck.users_frames.size - HELPERS, 0].max
        lines[place.lineno] = SyntaxCheck.new(InvalidArgumentError, ADVICE, depth:).truth_made(name)
      end
    end

    def initialize
      Call.run(:thc_recording_new, Native::THC_RECORDING_REFUSE_UNUSED, self)
      @syntax = SyntaxCheck.new(InvalidArgumentError, ADVICE)
      @truths = {}.compare_by_identity
    end

    # Runs the block on placeholders like these arguments.
    # @return [Recorded]
    def record(block, arguments)
      placeholders = arguments.map do |argument|
        made = packed([argument]) { |example| Call.run(:thc_recording_add_argument, self, example, NDArray.allocate) }
        Recorded.switch?(argument) ? argument : made
      end
      returned = Recording.using(self) { block.call(*placeholders) }
      @syntax.check_variables { |value| @truths.key?(value) }
      results = Operation.operands(returned.is_a?(Array) ? returned : [returned])
      recorded = Recorded.new(arguments, results.size, returned.is_a?(Array))
      packed(results) { |list| exclusively { Call.run(:thc_recording_finish, _1, list, results.size, recorded) } }
    ensure
      close
    end

    def at_users_line
      place = SyntaxCheck.users_frame
      tap { with_native { Native.thc_recording_set_source_position(_1, place&.path, place&.lineno || 0) } }
    end

    def truth_made(name, result)
      @syntax.truth_made(name)
      @truths[result] = true
    end

    private

    def packed(values) = Call.holding(values.grep(NDArray)) { yield Operation.pack(values) }
  end

  # A finished recording. `accepts?` and `invoke` are in ext/thc/array.c.
  class Recorded
    include Resource

    # The block gets such an argument as it is, since Ruby's `if` would take its placeholder for true.
    def self.switch?(argument) = (argument in true | false)

    # @param listed [Boolean] whether the block returned an Array
    def initialize(arguments, results, listed)
      @switches = arguments.each_with_index.select { |argument, _| Recorded.switch?(argument) }
      @results = results
      @listed = listed
    end

    def suits?(arguments) = accepts?(arguments) && @switches.all? { |value, index| value.equal?(arguments[index]) }
    def call(arguments) = present(invoke(arguments, @results, Operation.stream(arguments), nil, nil))

    def iterate(steps, arguments, listener)
      stream = Operation.stream(arguments)
      progress = Progress.new(listener)
      present(progress.run { invoke(arguments, @results, stream, steps, progress) })
    end

    def describe(arguments)
      Call.holding(arguments.grep(NDArray)) do
        struct = Native::FunctionArguments.new
        struct[:count] = arguments.size
        struct[:operands] = operands = packed(arguments)
        Call.written(:thc_function_describe, self, struct).tap { operands.free }
      end
    end

    private

    def packed(arguments) = Operation.pack(arguments).then { FFI::MemoryPointer.new(_1.bytesize + 1).put_bytes(0, _1) }

    def present(results)
      results.map! { |result| result.__send__(:or_number) }
      @listed ? results : results.first
    end
  end
  private_constant :Recording, :Recorded
end
