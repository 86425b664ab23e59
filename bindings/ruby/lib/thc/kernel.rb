# frozen_string_literal: true

%w[recorder value slots statements builder].each { |part| require_relative "kernel/#{part}" }

module THC
  # A typed kernel, which means the same on every back end. Any threads may call it at once.
  #
  # @example
  #   saxpy = THC::Kernel.new do
  #     a, x, y = parameter(:float), input(:float), input(:float)
  #     output(:float).write(a * x + y)
  #   end
  #   saxpy.call(2, xs, ys, ys)
  class Kernel
    include Resource

    LANGUAGES = { opencl: Native::THC_LANGUAGE_OPENCL_C, cuda: Native::THC_LANGUAGE_CUDA_CPP }.freeze
    private_constant :LANGUAGES
    # In a block, where YARD does not look, so that it still shows their methods.
    %i[Operators Statements].each { |part| private_constant part }

    # @return [String] "" if it has none
    attr_reader :name
    # @return [Array<String>] the names of its variants
    attr_reader :variants

    # Runs the block once, to record the kernel. A block with no parameter runs with a {Builder} as
    # `self`; one with a parameter is given that builder.
    # @raise [KernelError] at the line of the mistake
    def initialize(name = nil, &body)
      raise ArgumentError, "a kernel needs a block" unless body

      recorder = Recorder.new(name)
      builder = Builder.__send__(:new, recorder)
      body.arity.zero? ? builder.instance_exec(&body) : yield(builder)
      recorder.finish(self)
      describe(recorder.slots)
    ensure
      recorder&.close
    end

    # @!method call(*arguments, variant: nil)
    #   Queues the kernel. The first call on a device compiles it; new sizes never do.
    #   @param arguments [Array] a storage or an array for each field and a value for each parameter, in the order of
    #     their declarations
    #   @param variant [String, Symbol, nil] one to run in place of the fastest
    #   @return [Storage, Array<Storage>] the output, or the outputs

    # The variant that such a {#call} runs. No storage is changed.
    # @param retime [Boolean] time them again, even if the fastest is known
    # @return [String]
    def fastest_variant(*arguments, retime: false)
      variants[choose(checked(arguments).map { _1.is_a?(NDArray) ? _1.to_storage : _1 }, retime)]
    end

    # Compiles it ahead of the first call.
    # @return [self]
    def prepare(device = nil) = tap { Call.run(:thc_kernel_prepare, self, Device[device]) }

    # @param language [Symbol] `:opencl` or `:cuda`
    # @param variant [String, Symbol, nil] the first if nil
    # @return [String]
    def source(language = :opencl, variant: nil)
      Call.written(:thc_kernel_get_source, self, index_of(variant), Call.choice(LANGUAGES, language, "the language"))
    end

    private

    def index_of(variant) = variant ? Call.choice(variants.each_with_index.to_h, variant.to_s, "the variant") : 0

    # What `call`, which is in ext/thc/kernel.c, does with any but the plainest arguments.
    def call_generally(*arguments, variant: nil)
      index = variant && index_of(variant)
      checked(arguments).any?(NDArray) ? on_storages(arguments) { launch(_1, index) } : launch(arguments, index)
    end

    def checked(arguments)
      require_open
      return arguments if arguments.size == plan.size

      raise ArgumentError, "given #{arguments.size} arguments for the kernel's #{plan.map { _1.last.role }.join(", ")}"
    end

    # Yields the arguments with a storage in place of each array, and returns the outputs as they were given.
    def on_storages(arguments)
      outputs = arguments.zip(plan).filter_map { |argument, row| argument if row.last.role == :output }
      raise ArgumentError, "an output must be contiguous" unless outputs.grep(NDArray).all?(&:contiguous?)

      storages = arguments.grep(NDArray).uniq.to_h { |array| [array, array.to_storage] }
      yield arguments.map { |argument| storages.fetch(argument, argument) }
      outputs.size == 1 ? outputs.first : outputs
    ensure
      storages&.each_value(&:close)
    end

    def describe(slots)
      info = Call.struct(Native::KernelInfo, :thc_kernel_get_info, self)
      @name = Call.text(info[:name]).freeze
      @variants = Array.new(info[:variants]) do |index|
        Call.text(Call.result(:pointer, :thc_kernel_get_variant_name, self, index)).freeze
      end.freeze
      offsets = Array.new(info[:parameters]) do |index|
        Call.struct(Native::KernelParameterInfo, :thc_kernel_get_parameter_info, self, index)[:offset]
      end
      follow(slots.map { |slot| slot.row(slot.role == :parameter ? offsets.shift : 0).freeze }.freeze)
    end
  end
end
