# frozen_string_literal: true

module THC
  # A queue of work on one device. Work on one storage runs in the order of the calls on whichever
  # streams, so streams are needed only to overlap work on different storages.
  #
  # @example
  #   THC::Stream.open { |stream| stream.use { floats.fill(1) } }
  class Stream
    include Resource

    class << self
      # As `new`. With a block, closes the stream afterwards and returns the block's value.
      def open(device: nil, priority: 0, &block) = new(device:, priority:).__send__(:closing, &block)

      # A stream over another library's queue, so that its work and ours stay in order.
      # @param queue [#to_ptr] a cl_command_queue or a CUstream
      # @return [Stream]
      def adopt(queue, device: nil)
        stream = allocate.tap { _1.instance_variable_set(:@device, Device[device]) }
        Call.run(:thc_stream_adopt, stream.device, queue.to_ptr, stream)
      end

      # @return [Stream, nil] the innermost one that this fiber {#use}s for the device
      def current(device = nil) = Call.stream(Device[device])
    end

    # @return [Device]
    attr_reader :device

    # @param priority [Integer] lower runs first
    def initialize(device: nil, priority: 0)
      @device = Device[device]
      options = Native::StreamOptions.new
      options[:flags] = Native::THC_STREAM_NON_BLOCKING
      options[:priority] = priority
      Call.run(:thc_stream_new, @device, options, self)
    end

    # Sends this fiber's work for the stream's device to this stream, during the block.
    # @return the block's value
    def use
      outer = Thread.current[:thc_streams]
      require_open
      Thread.current[:thc_streams] = { **outer.to_h, device => self }
      yield self
    ensure
      Thread.current[:thc_streams] = outer
    end

    # Waits for all that is queued.
    # @return [self]
    def synchronize = tap { Call.run(:thc_stream_synchronize, self) }

    # @param timed [Boolean] for {Event#seconds_since}
    # @return [Event] which finishes after all that is queued so far
    def record(timed: false)
      flags = timed ? Native::THC_EVENT_TIMED : 0
      Call.run(:thc_event_record, self, flags, Event.allocate)
    end

    # Makes later work on this stream wait for an event.
    # @return [self]
    def wait(event) = tap { Call.run(:thc_stream_wait, self, Call.expect(Event, event)) }
  end

  # A point in a stream, from {Stream#record}.
  class Event
    include Resource

    private_class_method :new

    # @return [Boolean]
    def finished? = Call.result(:int32, :thc_event_query, self) == 1
    # Waits for it.
    # @return [self]
    def synchronize = tap { Call.run(:thc_event_synchronize, self) }
    # Waits for both events, which must be timed.
    # @return [Float]
    def seconds_since(start) = Call.result(:double, :thc_event_get_seconds, Call.expect(Event, start), self)
  end
end
