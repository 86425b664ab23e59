# frozen_string_literal: true

module THC
  # Runs a long call on a thread of its own, so that the caller's can report on it and be interrupted.
  class Progress
    include Resource

    INTERVAL = 0.05

    # @param listener [#call, nil] is given the bytes done and the total, on the caller's thread
    def initialize(listener)
      raise TypeError, "progress: must respond to call" unless listener.nil? || listener.respond_to?(:call)

      @listener = listener
      Call.run(:thc_progress_new, self)
    end

    # The block's value. Whatever makes this leave early, it first cancels the block's call and waits for it.
    def run
      worker = nil
      Call.uninterrupted { worker = Thread.new { attempt { yield } } } # rubocop:disable Style/ExplicitBlockArgument
      report until worker.join(INTERVAL)
      value, error = worker.value
      raise error, cause: nil if error

      report
      value
    ensure
      Call.uninterrupted do
        with_native { |progress| Native.thc_progress_cancel(progress) }
        worker&.join
        close
      end
    end

    private

    def attempt
      [yield]
    rescue StandardError => e
      [nil, e.class.new(e.message)] # To be raised with the caller's backtrace.
    end

    def report
      return unless @listener

      counts = FFI::MemoryPointer.new(:int64, 2)
      Call.run(:thc_progress_get, self, counts, counts + 8)
      @listener.call(*counts.read_array_of_int64(2))
    end
  end
  private_constant :Progress
end
