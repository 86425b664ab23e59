# frozen_string_literal: true

module THC
  # A kernel written by hand, in CUDA C++ or OpenCL C as the device speaks. Nothing checks what it does
  # with its storages, so unlike a {Kernel} it can damage other memory.
  #
  # @example
  #   THC::RawKernel.new(source, "scale").call(floats, THC::Float1.new(2), groups: 4, threads: 256)
  class RawKernel
    include Resource

    # @return [Device]
    attr_reader :device

    # @param entry [String] the kernel's name in the source
    # @param options [String, nil] the compiler's
    # @raise [CompileError] with the compiler's log
    # @raise [UnsupportedError] on the host
    def initialize(source, entry, options: nil, device: nil)
      @device = Device[device]
      texts = [source, entry.to_s, options.to_s].map { |text| String.new(text) }
      Call.run(:thc_raw_kernel_compile, @device, *texts, self)
    end

    # Queues the kernel.
    # @param arguments [Array<Storage, Vector>] a scalar is a vector of one lane, such as `THC::Int1`
    # @param groups [Integer, Array<Integer>] along x, y and z
    # @param threads [Integer, Array<Integer>] in each group
    # @return [self]
    def call(*arguments, groups:, threads:)
      Call.holding(arguments.grep(Storage)) do |storages|
        structs = Call.structs(Native::RawArgument, arguments) do |struct, argument|
          argument.is_a?(Storage) ? struct[:storage] = storages.shift : describe(struct, argument)
        end
        Call.run(:thc_raw_kernel_launch, self, grid(groups:, threads:), structs, arguments.size, Call.stream(device))
      end
      self
    end

    private

    def describe(struct, argument)
      vector_class = Vector.__send__(:class_of, argument)
      raise TypeError, "expected a storage or a vector such as THC::Int1, not #{argument.class}" unless vector_class

      struct[:value] = vector_class.view(argument).to_ptr
      struct[:value_bytes] = vector_class.bytesize
    end

    def grid(**counts)
      counts.each_with_object(Native::RawGrid.new) do |(name, count), struct|
        extents = Shape.from(count)
        raise ArgumentError, "#{name} has #{extents.size} axes; the most is 3" if extents.size > 3

        3.times { |axis| struct[name][axis] = extents.fetch(axis, 1) }
      end
    end
  end
end
