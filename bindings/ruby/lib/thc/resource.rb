# frozen_string_literal: true

module THC
  # An object of libthc. The garbage collector frees it, or {#close} does so at once.
  module Resource
    # @!method close
    #   Frees it, once the calls that other threads are making on it have returned. Queued work still
    #   completes. Closing again does nothing, and any other use raises {ClosedError}.
    #   @return [nil]
    # @!method closed?
    #   @return [Boolean]

    # Lends the C object for calls to {Native}. It is not freed or resized during the block.
    # @yieldparam pointer [FFI::Pointer]
    # @return the block's value
    def with_native = Call.holding([self]) { |(pointer)| yield pointer }

    # YAML would give a broken object.
    def encode_with(_coder) = raise(TypeError, "can't dump #{self.class}")

    # @return [String]
    def inspect = "#<#{self.class}#{" (closed)" if closed?}>"

    private

    # As {#with_native}, for a caller that is the only user, and stays so.
    def exclusively = hold_exclusively { |address| yield FFI::Pointer.new(address) }

    # A copy would be closed along with its original.
    def initialize_copy(_other) = raise(TypeError, "can't copy #{self.class}")

    # The block form of a constructor.
    def closing
      return self unless block_given?

      begin
        yield self
      ensure
        close
      end
    end
  end
end
