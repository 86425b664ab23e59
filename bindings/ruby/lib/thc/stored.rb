# frozen_string_literal: true

module THC
  # What Marshal stores: an Array of this version and then the parts. Elements are little-endian.
  module Stored
    VERSION = 1

    # The parts, which must be of these classes.
    def self.open(stored, *classes)
      version, *parts = stored
      unless version == VERSION
        raise FormatError, "the marshalled object has format #{version.inspect}, and this gem reads #{VERSION}"
      end
      return parts if parts.map(&:class) == classes

      raise FormatError, "the marshalled object is damaged"
    end

    # The bytes, which must be the elements of that shape.
    def self.elements(element, shape, bytes)
      return bytes if shape.all?(Integer) && Shape.count(shape) * element.bytes == bytes.bytesize

      raise FormatError, "#{bytes.bytesize} marshalled bytes do not have the shape #{shape}"
    end
  end
  private_constant :Stored
end
