# frozen_string_literal: true

module THC
  # Random arrays from a seed, with the same bits on every back end. Each method takes `type:` and `device:`.
  #
  # @example
  #   random = THC::Random.new(1)
  #   random.normal([1000, 3], type: :float)
  #   random.uniform(10, -1, 1)
  #   random.integers(10, 0, 6)
  class Random
    include Resource

    # @param seed [Integer] from 0 to 2**64 - 1
    # @param draws [Integer] how many arrays to skip, to go on from an earlier run's {#draws}
    def initialize(seed = ::Random.new_seed % (2**64), draws: 0)
      state = [seed, draws].map { |number| Shape.integer(number) }
      raise RangeError, "the seed and the draws are from 0 to 2**64 - 1, not #{state}" unless state.all?(0...(2**64))

      Call.run(:thc_generator_new, *state, self)
    end

    # @return [Integer]
    def seed = state.first
    # @return [Integer] how many arrays it has made
    def draws = state.last

    Operation::ALL.each do |name, operation|
      next unless operation.group == Native::THC_OPERATION_RANDOM

      define_method(name) do |shape, *operands, **options|
        operation.invoke([shape, *operands], options, generator: self)
      end
    end

    private

    def state
      cells = FFI::MemoryPointer.new(:uint64, 2)
      Call.run(:thc_generator_get_state, self, cells, cells + 8)
      cells.read_array_of_uint64(2)
    end

    def initialize_copy(other) = initialize(other.seed, draws: other.draws)
    def marshal_dump = [Stored::VERSION, *state]
    def marshal_load(stored) = Stored.open(stored, Integer, Integer).then { |seed, draws| initialize(seed, draws:) }
  end
end
