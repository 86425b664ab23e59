# frozen_string_literal: true

module THC
  class Storage
    # A storage as a collection of Ruby values. Indices are flat, whatever the shape.
    module Elements
      include Enumerable

      CHUNK = 1 << 16
      private_constant :CHUNK

      # As Array#[]: an element, or a new storage with a copy of a range; nil outside the storage.
      # @return [Numeric, Boolean, Storage, nil]
      # @raise [ArgumentError] for a start and a length if there are several axes: use a Range, or {#slice}
      def [](index, length = nil)
        found = length ? require_flat(index, length) : element_at(index)
        found.nil? ? slice(index, length) : found
      end

      # As Array#slice, whatever the shape.
      # @return [Numeric, Boolean, Storage, nil]
      def slice(index, length = nil) = length || index.is_a?(Range) ? copy_of(index, length) : fetch(index, nil)

      # Sets an element. Given a range, or a start and a length, fills it with a value or copies as
      # many values into it. Unlike an Array, a storage does not grow to make room.
      # @raise [IndexError, RangeError, TypeError]
      def []=(index, value, after_length = (single = true))
        single ? store_at(index, value) || assign(index, nil, value) : assign(index, value, after_length)
      end

      # As Array#fetch.
      def fetch(index, default = (required = true))
        found = position(index)
        return element_at(found) if found

        require_open
        return yield index if block_given?

        required ? position!(index) : default
      end

      # Yields each element. They come from the device in large chunks.
      def each(&)
        return enum_for { size } unless block_given?

        each_chunk { |offset| element.unpack(read(offset, CHUNK)).each(&) }
        self
      end

      # @return [Array]
      def to_a = element.unpack(read)
      alias deconstruct to_a

      # As Array#first.
      def first(count = nil) = count ? element.unpack(read_string(0, at_most(count))) : self[0]
      # As Array#last.
      def last(count = nil) = count ? element.unpack(read(size - at_most(count))) : self[-1]

      # The elements at these indices, in one transfer.
      # @param indices [Array<Integer>]
      # @return [Array]
      def gather(indices)
        packed, count = pack_indices(indices)
        element.unpack(receive(count) { |bytes| Call.run(:thc_storage_gather, self, packed, count, bytes, stream) })
      end

      # Sets the elements at these indices, in one transfer. Of equal indices the last wins.
      # @param values [Enumerable, Numeric, Boolean] one for each index, or one for all
      # @return [self]
      def scatter(indices, values)
        packed, count = pack_indices(indices)
        bytes = values.is_a?(Enumerable) ? element.pack(values.to_a) : element.pack_one(values) * count
        require_count(count, bytes.bytesize / element.bytes)
        tap { Call.run(:thc_storage_scatter, writable, packed, count, bytes, stream) }
      end

      # One of {#vectors}.
      # @return [Vector]
      def vector(vector_class, index)
        lanes = lanes_of(vector_class)
        index = Shape.integer(index)
        bytes = read_string((index.negative? ? index + (size / lanes) : index) * lanes, lanes)
        vector_at(vector_class, FFI::MemoryPointer.new(bytes.bytesize).put_bytes(0, bytes))
      end

      # The elements as vectors.
      # @example
      #   THC::DoubleStorage.new(8, THC::Double4.new(1, 2)).vectors(THC::Double4)
      # @return [Array<Vector>]
      def vectors(vector_class)
        count, rest = size.divmod(lanes_of(vector_class))
        raise ArgumentError, "#{size} elements are not a whole number of #{vector_class}" unless rest.zero?

        memory = read(into: FFI::MemoryPointer.new(bytesize + 1))
        Array.new(count) { |index| vector_at(vector_class, memory + (index * vector_class.size)) }
      end

      # Storages are equal if their types, shapes and elements are, on whichever devices. As keys
      # of a Hash they go by identity.
      def ==(other)
        return true if equal?(other)
        return false unless other.is_a?(Storage) && type == other.type && shape == other.shape

        each_chunk do |offset|
          return false unless element.unpack(read(offset, CHUNK)) == element.unpack(other.read(offset, CHUNK))
        end
        true
      end

      private

      # The block may resize the storage.
      def each_chunk
        require_open
        0.step(by: CHUNK) { |offset| offset < size ? yield(offset) : break }
      end

      def require_flat(index, length)
        return if shape.size < 2

        raise ArgumentError, "[#{index.inspect}, #{length.inspect}] would be a start and a length, since a storage's " \
                             "indices are flat. Write a range for that, or THC.array(storage)[row, column]"
      end

      def at_most(count) = [Shape.from(Shape.integer(count)).first, size].min

      def position(index)
        index = Shape.integer(index)
        index % size if index < size && index >= -size
      end

      def position!(index) = position(index) || raise(IndexError, "index #{index} is outside a storage of #{size}")

      def pack_indices(indices)
        raise TypeError, "expected an Array of indices, not #{indices.class}" unless indices.is_a?(Enumerable)

        positions = indices.to_a.map { |index| position!(index) }
        [positions.pack("q*"), positions.size]
      end

      def lanes_of(vector_class)
        Packing.require_lanes(element, Vector.__send__(:standing_for, vector_class) || vector_class)
        vector_class.size / element.bytes
      end

      def vector_at(vector_class, memory) = vector_class < Vector ? vector_class.view(memory) : vector_class.new(memory)

      def copy_of(start, length)
        require_open
        offset, count = Shape.span(size, start, length)
        offset && self.class.uninitialized(count, device:).__send__(:copy, 0, self, offset, count)
      end

      def assign(index, length, value)
        writable
        require_flat(index, length) if length
        return store_at(position!(index), value) unless length || index.is_a?(Range)

        offset, count = span!(index, length, whole: true)
        return fill(value, offset, count) unless value in Array | Storage | NDArray

        source, given = value.is_a?(Array) ? packed(value, nil) : [value, value.size]
        require_count(count, given)
        write(source, offset)
      end

      def require_count(wanted, given)
        raise ArgumentError, "#{given} values for #{wanted} elements" unless given == wanted
      end
    end
  end
end
