# frozen_string_literal: true

module THC
  # A GPU, an OpenCL device or the host. Wherever a method takes `device:`, it also takes the
  # arguments of {.[]}: `:host`, `:cuda` or `"opencl:1"`.
  class Device
    BACKENDS = { host: Native::THC_BACKEND_HOST, cuda: Native::THC_BACKEND_CUDA,
                 opencl: Native::THC_BACKEND_OPENCL }.freeze
    private_constant :BACKENDS

    # The bytes of a device's pool. `limit` is nil if there is none.
    Memory = Struct.new(:live, :peak_live, :held, :peak_held, :free, :limit, :pinned_live, :pinned_held,
                        keyword_init: true)

    @known = {}
    @named = {}

    class << self
      # The device that THC_BACKEND names, or else the first of the best back end here.
      # @return [Device]
      def default = @default ||= get(Native::THC_BACKEND_DEFAULT, 0)

      # @param name [Device, Symbol, String, nil] a back end, then perhaps ":" and an index
      # @return [Device] the default one for nil
      # @raise [UnavailableError] which says why
      def [](name)
        return name || default if name.nil? || name.is_a?(Device)

        @named[name] ||= at(Call.result(:pointer, :thc_device_find, String.new(name.to_s)))
      rescue InvalidArgumentError => e
        raise ArgumentError, e.message, cause: nil
      end

      # The device that works in another library's OpenCL context, such as one of opencl_ruby_ffi.
      # @param context [#to_ptr] a cl_context
      # @param device [#to_ptr] a cl_device_id
      # @return [Device]
      def adopt_opencl(context, device)
        at(Call.result(:pointer, :thc_device_adopt_opencl, context.to_ptr, device.to_ptr))
      end

      # Starts every back end that can be started.
      # @return [Array<Device>]
      def all
        BACKENDS.values.flat_map do |backend|
          Array.new(Call.result(:int32, :thc_backend_count_devices, backend)) { |index| get(backend, index) }
        rescue UnavailableError
          []
        end
      end

      private

      def get(backend, index) = at(Call.result(:pointer, :thc_device_get, backend, index))
      def at(pointer) = at_address(pointer.address)
      def at_address(address) = @known[address] ||= new(FFI::Pointer.new(address))
    end
    private_class_method :new

    # @return [Symbol] `:host`, `:cuda` or `:opencl`
    attr_reader :backend
    # @return [Integer]
    attr_reader :index

    def initialize(pointer)
      @pointer = pointer
      @address = pointer.address # The C core reads this and @backend.
      @info = Call.struct(Native::DeviceInfo, :thc_device_get_info, pointer)
      @backend = BACKENDS.key(@info[:backend])
      @index = @info[:index]
    end

    # @return [String]
    def name = Call.text(@info[:name])
    # @return [String] the driver's name and version
    def driver = Call.text(@info[:driver])
    # @return [Integer]
    def total_bytes = @info[:total_bytes]
    # @return [Boolean]
    def gpu? = @info[:flags].anybits?(Native::THC_DEVICE_GPU)
    # @return [Boolean] whether it computes with doubles
    def fp64? = @info[:flags].anybits?(Native::THC_DEVICE_FP64)

    # Waits for all of its streams, and writes shared mappings back to their files.
    # @return [self]
    def synchronize = tap { Call.run(:thc_device_synchronize, self) }

    # @return [Memory]
    def memory
      info = Call.struct(Native::MemoryInfo, :thc_memory_get_info, self)
      figures = Memory.members.to_h { |figure| [figure, info[:"#{figure}_bytes"]] }
      figures[:limit] = nil if figures[:limit] == Native::THC_MEMORY_UNLIMITED
      Memory.new(**figures).freeze
    end

    # @return [Integer, nil] the most bytes that the pool may hold
    def memory_limit = memory.limit

    # Caps what the pool holds.
    # @param bytes [Integer, nil]
    def memory_limit=(bytes)
      raise ArgumentError, "the limit is #{bytes}; give nil for none" if bytes && Shape.integer(bytes).negative?

      Call.run(:thc_memory_set_limit, self, bytes || Native::THC_MEMORY_UNLIMITED)
    end

    # Gives the pool's idle memory back to the driver.
    # @return [self]
    def trim = tap { Call.run(:thc_memory_trim, self) }
    # Lowers the peaks of {#memory} to the present values.
    # @return [self]
    def reset_peaks = tap { Call.run(:thc_memory_reset_peaks, self) }

    # @return [FFI::Pointer] the `thc_device*`
    def to_ptr = @pointer
    def ==(other) = other.is_a?(Device) && to_ptr == other.to_ptr
    alias eql? ==
    def hash = @address.hash
    # @return [String] such as "cuda:0"
    def to_s = "#{backend}:#{index}"
    # YAML holds its name, which is what `device:` takes.
    def encode_with(coder) = coder.represent_scalar(nil, to_s)
    # @return [String]
    def inspect = "#<#{self.class} #{self} #{name}>"
  end
end
