# frozen_string_literal: true

# Array code that runs as few kernels.
module THC
  # Fuses a block of array code. Its arguments are arrays and numbers, and it returns one or an Array of them.
  # @example
  #   standardise = THC.fuse { |x| (x - x.mean(axis: 0)) / x.std(axis: 0) }
  # @return [Function]
  def self.fuse(&) = Function.new(&)

  # A block of array code, which is recorded at its first call and then runs as few kernels, at any size.
  # It is recorded again for arguments of other types or ranks, for true in place of false, and when a variable
  # that it names has been given another value. Any threads may call it at once.
  class Function
    # A block that asks for shapes is recorded for each, so the oldest are dropped.
    MOST_RECORDINGS = 64
    private_constant :MOST_RECORDINGS

    def initialize(&block)
      @block = block or raise ArgumentError, "fuse needs a block"
      @surroundings = Bytecode.surroundings(block)
      # The values of those variables, and the recordings that were made with them.
      @known = [[], []].freeze
    end

    # Queues it. Inside another `fuse` block it becomes a part of that function.
    # @return [NDArray, Numeric, Array] what the block returns. An array with no axes becomes a number.
    def call(*arguments)
      arguments = Operation.operands(arguments)
      Recording.current ? @block.call(*arguments) : recorded(arguments).call(arguments)
    end

    # Calls it `steps` times without returning to Ruby. Each step's results are the next one's first arguments.
    # @param progress [#call, nil] is called now and then with the steps done and the total
    # @return [NDArray, Numeric, Array] the last results
    def iterate(steps, *arguments, progress: nil)
      raise ArgumentError, "inside fuse, call the function in a Ruby loop, not by iterate" if Recording.current

      arguments = Operation.operands(arguments)
      recorded(arguments).iterate(Shape.integer(steps), arguments, progress)
    end

    # @return [String] the plan of such a call: its kernels, what each absorbed, and the bytes that each moves
    def describe(*arguments) = Operation.operands(arguments).then { |operands| recorded(operands).describe(operands) }
    # @return [Proc]
    def to_proc = method(:call).to_proc
    # @return [String]
    def inspect = "#<#{self.class} #{@block.source_location&.join(":")}>"

    private

    def recorded(arguments)
      values, recordings = @known
      recordings = [] unless values.empty? || @surroundings.call.zip(values).all? { |now, before| now.equal?(before) }
      found = recordings.index { |each| each.suits?(arguments) }
      found ? recordings[found] : record(arguments, recordings)
    end

    def record(arguments, others)
      require_count(arguments.size)
      Recording.new.record(@block, arguments).tap do |made|
        @known = [@surroundings.call, [made, *others].first(MOST_RECORDINGS)].freeze
      end
    end

    # A block, unlike a lambda, would drop arguments or make up nils.
    def require_count(given)
      most = @block.parameters.count { |kind, _| kind in :req | :opt }
      return if @block.arity.negative? || given.between?(@block.arity, most)

      raise ArgumentError, "given #{given} arguments for a block that takes #{most}"
    end
  end
end
