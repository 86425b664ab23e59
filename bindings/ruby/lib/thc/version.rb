# frozen_string_literal: true

# Generated from abi/ by abi/generate.py. Do not edit.

module THC
  # The version of this gem.
  VERSION = "1.1.0"
end
