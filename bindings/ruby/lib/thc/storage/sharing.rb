# frozen_string_literal: true

module THC
  class Storage
    # One storage in several processes of a machine, with no copy.
    #
    # A message is a descriptor and these bytes: a version and the rank as little-endian int64s, the
    # most extents that a shape can have, and libthc's description.
    module Sharing
      VERSION = 1
      LAYOUT = "q<2q<#{Native::THC_MAX_RANK}a*".freeze
      BYTES = (8 * (2 + Native::THC_MAX_RANK)) + Native::THC_SHARE_DESCRIPTION_BYTES
      private_constant :VERSION, :LAYOUT, :BYTES

      # The constructors.
      module Creation
        # Zeros that {#send_to} can share. OpenCL cannot do this.
        # @return [Storage]
        def shareable(size, device: nil)
          shaped(size) { |count| [:thc_storage_new_shareable, Device[device], element.code, count] }
        end

        # Waits for a storage that another process sends by {#send_to}. It outlives that process.
        # @param socket [UNIXSocket]
        # @return [Storage] or, with a block, the block's value after closing it
        # @raise [EOFError] if the socket is closed first
        # @raise [TypeError] if this is a subclass, and the storage has another type
        def receive_from(socket, &)
          message, _, _, *controls = socket.recvmsg(BYTES, 0, nil, scm_rights: true)
          descriptors = controls.flat_map { |control| control.cmsg_is?(:SOCKET, :RIGHTS) ? control.unix_rights : [] }
          raise EOFError, "the socket was closed before a storage came" if message.nil? || message.empty?

          import(message, descriptors).__send__(:closing, &)
        ensure
          descriptors&.each(&:close)
        end

        private

        def import(message, descriptors)
          version, rank, *extents, description = message.unpack(LAYOUT)
          unless message.bytesize == BYTES && descriptors.one? && version == VERSION && rank.between?(0, extents.size)
            raise FormatError, "the message is not from THC::Storage#send_to, in format #{VERSION}"
          end

          storage = Call.uninterrupted do
            adopt(Call.result(:pointer, :thc_storage_import_fd, descriptors[0].fileno, description, description.size))
          end
          storage.__send__(:shape_as, extents.first(rank))
        end
      end

      # Waits for the work queued on the device, then shares a {Creation#shareable} or received storage.
      # Later writes are not ordered between processes: {Device#synchronize}, then tell the reader.
      # @param socket [UNIXSocket]
      # @return [self]
      def send_to(socket)
        require "socket"
        device.synchronize
        description = "\0".b * Native::THC_SHARE_DESCRIPTION_BYTES
        descriptor = nil
        Call.uninterrupted do
          descriptor = IO.for_fd(Call.result(:int32, :thc_storage_export_fd, self, description, description.size))
        end
        message = [VERSION, shape.size, *Array.new(Native::THC_MAX_RANK) { shape[_1] || 0 }, description].pack(LAYOUT)
        tap { socket.sendmsg(message, 0, nil, Socket::AncillaryData.unix_rights(descriptor)) }
      ensure
        descriptor&.close
      end
    end
  end
end
