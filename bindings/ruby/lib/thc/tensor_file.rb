# frozen_string_literal: true

module THC
  # A file of tensors that is open for reading: .npy, .npz, safetensors, a PyTorch checkpoint or .t7.
  # The index or the folder of a sharded model opens as one file.
  #
  # Loading and saving take these keywords, and stop promptly for Ctrl-C or Timeout:
  # - `type:` converts every tensor to this type on the way;
  # - `floats:` converts only those of floating-point types;
  # - `progress:` is called now and then, and at the end, with the bytes done and the total.
  #
  # @example
  #   THC::TensorFile.open("model.safetensors") { |file| file.load(file.names.first, type: :half) }
  class TensorFile
    include Resource

    FORMATS = { npy: Native::THC_FILE_FORMAT_NPY, safetensors: Native::THC_FILE_FORMAT_SAFETENSORS,
                npz: Native::THC_FILE_FORMAT_NPZ, pytorch: Native::THC_FILE_FORMAT_PYTORCH,
                t7: Native::THC_FILE_FORMAT_T7 }.freeze
    private_constant :FORMATS

    # A tensor as the file describes it. One that cannot be loaded has no `type`, and a `refusal`
    # that says why. `offset_bytes` is for `map`, and is nil unless the elements lie in the usual order.
    Entry = Struct.new(:name, :type, :shape, :offset_bytes, :refusal, keyword_init: true)

    # As `new`. With a block, closes the file afterwards and returns the block's value.
    def self.open(path, &) = new(path).__send__(:closing, &)

    # @return [Symbol] `:npy`, `:npz`, `:safetensors`, `:pytorch` or `:t7`
    attr_reader :format
    # @return [Array<Entry>] in the file's order. The name in an .npy file is "".
    attr_reader :entries
    # @return [Hash{String => String}]
    attr_reader :metadata

    # @raise [FileError, FormatError]
    def initialize(path)
      @path = Call.path(path)
      Call.run(:thc_file_open, @path, self)
      info = Call.struct(Native::FileInfo, :thc_file_get_info, self)
      @format = FORMATS.key(info[:format])
      @entries = Array.new(info[:tensor_count]) { |index| read_entry(index) }.freeze
      @metadata = Array.new(info[:metadata_count]) { |index| read_pair(index) }.to_h.freeze
      @indices = names.each_with_index.to_h
    end

    # @return [Array<String>]
    def names = entries.map(&:name)

    # @param name [String, Symbol, nil] not needed if the file has one tensor
    # @return [Storage]
    # @raise [KeyError] if there is no such tensor
    def load(name = nil, device: nil, type: nil, floats: nil, progress: nil)
      load_as(Storage, name, device, FileOptions.new(type:, floats:, progress:))
    end

    # @return [Hash{String => Storage}]
    # @raise [FormatError] if one of them cannot be loaded
    def load_all(device: nil, type: nil, floats: nil, progress: nil)
      device = Device[device]
      storages = FileOptions.new(type:, floats:, progress:).run(device) do |options|
        cells = FFI::MemoryPointer.new(:pointer, entries.size + 1)
        Call.run(:thc_file_load_all, self, device, options, cells, entries.size)
        cells.read_array_of_pointer(entries.size).zip(entries).map { |made, entry| loaded(Storage, made, entry) }
      end
      refuse_unloaded(storages)
      names.zip(storages).to_h
    end

    # @return [String]
    def inspect = "#<#{self.class} #{@path} #{closed? ? "(closed)" : "with #{entries.size} tensors"}>"

    private

    def load_as(storage_class, name, device, options)
      index = index_of(name)
      device = Device[device]
      options.run(device) do |struct|
        tensor = Call.checking { Call.struct(Native::Tensor, :thc_file_load, self, index, device, struct) }
        loaded(storage_class, tensor[:storage], entries[index])
      end
    end

    def loaded(storage_class, pointer, entry)
      storage_class.__send__(:adopt, pointer, entry.shape) unless pointer.null?
    end

    # Only the library knows which refusals the options lift, as `floats:` does for 8-bit floats.
    def refuse_unloaded(storages)
      index = storages.index(&:nil?) or return
      storages.compact.each(&:close)
      raise FormatError, "#{@path}: tensor #{names[index].inspect}: #{entries[index].refusal}"
    end

    def index_of(name)
      return 0 if name.nil? && entries.one?

      @indices.fetch(name&.to_s) do
        known = "#{names.first(8).inspect}#{" and more" if names.size > 8}"
        raise ArgumentError, "#{@path} has #{names.size} tensors, so name one of #{known}" unless name

        raise KeyError.new("#{@path} has no #{name.to_s.inspect}, but #{known}", receiver: self, key: name)
      end
    end

    def read_entry(index)
      entry = Call.struct(Native::FileEntry, :thc_file_get_entry, self, index)
      Entry.new(name: Call.text(entry[:name]).freeze, type: Element::BY_CODE[entry[:type]]&.name,
                shape: entry[:shape].first(entry[:rank]).freeze,
                offset_bytes: (entry[:offset_bytes] unless entry[:offset_bytes].negative?),
                refusal: (Call.text(entry[:refusal]) unless entry[:refusal].null?)).freeze
    end

    def read_pair(index)
      Call.struct(Native::Metadata, :thc_file_get_metadata, self, index).values.map { Call.text(_1).freeze }
    end

    # The arguments of thc_file_save, with the memory that they point to.
    class Saving
      def initialize(storages, metadata)
        @kept = []
        @storages = storages.values.map { |storage| Call.expect(Storage, storage) }
        @names = storages.keys.map { |name| Call.c_string(name) }
        @metadata = Call.structs(Native::Metadata, metadata) do |struct, pair|
          struct[:key], struct[:value] = pair.map { |text| keep(Call.c_string(text)) }
        end
        @metadata_count = metadata.size
      end

      def save(path, format, options)
        format = format ? Call.choice(FORMATS, format, "the format") : Native::THC_FILE_FORMAT_BY_SUFFIX
        path = Call.path(path)
        options.run(@storages.first&.device) do |struct|
          Call.holding(@storages) do |pointers|
            Call.run(:thc_file_save, path, format, tensors(pointers), pointers.size, @metadata, @metadata_count, struct)
          end
        end
      end

      private

      def tensors(pointers)
        Call.structs(Native::NamedTensor, @names.zip(@storages, pointers)) do |struct, (name, storage, pointer)|
          struct[:name] = name
          struct[:tensor] = keep(Call.tensor(pointer, storage.shape))
        end
      end

      def keep(memory) = memory.tap { @kept << memory }
    end
    private_constant :Saving

    def self.save(path, storages, metadata, format, options)
      Saving.new(storages, metadata.to_h.dup).save(path, format, options)
    end
    private_class_method :save
  end

  # Loads all the tensors of a file. See {TensorFile} for the keywords.
  # @return [Hash{String => Storage}]
  def self.load(path, device: nil, type: nil, floats: nil, progress: nil)
    TensorFile.open(path) { |file| file.load_all(device:, type:, floats:, progress:) }
  end

  # Saves storages and arrays with their names and shapes. Whatever happens, the path holds the whole old file or
  # the whole new one. See {TensorFile} for the other keywords.
  # @param storages [Hash{String, Symbol => Storage, NDArray}]
  # @param metadata [Hash{String, Symbol => String}]
  # @param format [Symbol, nil] `:npy`, `:npz`, `:safetensors` or `:t7`; by the path's suffix if nil
  # @return [nil]
  def self.save(path, storages, metadata: {}, format: nil, type: nil, floats: nil, progress: nil)
    made = []
    storages = storages.to_h.transform_values { |each| each.is_a?(NDArray) ? made.push(each.to_storage).last : each }
    TensorFile.__send__(:save, path, storages, metadata, format, FileOptions.new(type:, floats:, progress:))
    nil
  ensure
    made.each(&:close)
  end
end
