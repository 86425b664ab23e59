#!/usr/bin/env ruby
# frozen_string_literal: true

# Serves the ten rows of a file of embeddings that are nearest to each query, by cosine.
# Usage: nearest.rb EMBEDDINGS.npy [TAGS.npy] < requests
#
# Requests and answers are lines of JSON. Each row has an integer tag, which is 0 without TAGS.npy.
#   {"find": [[0.1, ...], ...]}             for each query of the batch, its [row, cosine] pairs
#   {"find": [[0.1, ...], ...], "tag": 3}   the same, among the rows with that tag
#   {"add": [[0.1, ...], ...], "tag": 3}    the numbers of the new rows

require "json"
require "thc"

# Unit vectors in half precision on the default device, with room to grow.
class Index
  UNIT = THC.fuse do |rows|
    floats = rows.astype(:float)
    (floats * floats.square.sum(axis: -1, keepdims: true).maximum(1e-30).rsqrt).astype(:half)
  end

  def initialize(embeddings, tags = nil)
    raise ArgumentError, "the embeddings must have two axes, not #{embeddings.shape}" unless embeddings.ndim == 2

    @count, @width = embeddings.shape
    @rows = UNIT.call(embeddings)
    @tags = THC.zeros(@count, type: :long).assign(tags || 0)
  end

  def find(queries, tag = nil, count = 10)
    cosines = units(queries).matmul(@rows[...@count].transpose)
    cosines = THC.where(@tags[...@count].eq(tag), cosines, -Float::INFINITY) if tag
    best, rows = cosines.top_k([count, @count].min)
    rows.to_a.zip(best.to_a).map { |numbers, values| numbers.zip(values).select { |_, cosine| cosine.finite? } }
  end

  def add(embeddings, tag = nil)
    rows = units(embeddings)
    added = @count...(@count + rows.shape.first)
    @rows, @tags = @rows.pad([[0, added.end], [0, 0]]), @tags.pad([0, added.end]) if added.end > @tags.size # rubocop:disable Style/ParallelAssignment
    @rows[added] = rows
    @tags[added] = tag || 0
    @count = added.end
    added.to_a
  end

  private

  def units(lists)
    rows = THC.array(lists, type: :float)
    raise ArgumentError, "expected lists of #{@width} numbers" unless rows.shape.drop(1) == [@width]

    UNIT.call(rows)
  end
end

if $PROGRAM_NAME == __FILE__
  abort "Usage: nearest.rb EMBEDDINGS.npy [TAGS.npy] < requests" unless ARGV.size.between?(1, 2)
  index = Index.new(*ARGV.map { |path| THC::NDArray.load(path) })
  $stdout.sync = true
  $stdin.each_line do |line|
    request = JSON.parse(line, symbolize_names: true)
    case request
    in { find: } then puts JSON.generate(index.find(find, request[:tag]))
    in { add: } then puts JSON.generate(index.add(add, request[:tag]))
    else raise ArgumentError, 'a request is an object with "find" or "add"'
    end
  rescue ArgumentError, TypeError, RangeError, JSON::JSONError, THC::InvalidArgumentError => e
    puts JSON.generate({ error: e.message })
  end
end
