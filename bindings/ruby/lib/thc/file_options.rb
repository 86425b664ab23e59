# frozen_string_literal: true

module THC
  # The keywords that loading and saving share.
  class FileOptions
    def initialize(type:, floats:, progress:, checked: false)
      raise ArgumentError, "give type: or floats:, not both" if type && floats

      @listener = progress
      @struct = Native::FileOptions.new
      @struct[:conversion] = Native::THC_CONVERSION_CHECKED if checked
      @struct[:convert] = type ? Native::THC_FILE_CONVERT_ALL : Native::THC_FILE_CONVERT_FLOATS if type || floats
      @struct[:type] = Element.named(type || floats).code if type || floats
    end

    # Yields the options' struct on another thread, which Ctrl-C does not reach, and returns the block's value.
    def run(device)
      stream = device && Call.stream(device)
      progress = Progress.new(@listener)
      progress.run do
        Call.holding([progress, stream]) do |pointers|
          @struct[:progress], @struct[:stream] = pointers
          yield @struct
        end
      end
    end
  end
  private_constant :FileOptions
end
