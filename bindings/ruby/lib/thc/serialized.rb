# frozen_string_literal: true

module THC
  # JSON and YAML, for a class that defines `nested`, `to_document` and `from_document`.
  module Serialized
    # @return [Array, Numeric, Boolean] the elements, nested by the shape
    def as_json(*) = nested
    # @return [String] the elements, nested by the shape
    def to_json(*options) = nested.to_json(*options)

    # For YAML, which keeps the class, the shape and the elements. It loads onto the default device.
    def encode_with(coder) = coder.map.update(to_document)
    # (see #encode_with)
    def init_with(coder) = from_document(coder.map)
  end
  private_constant :Serialized
end
