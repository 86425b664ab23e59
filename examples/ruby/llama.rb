#!/usr/bin/env ruby
# frozen_string_literal: true

# Continues a list of token numbers with a Llama-style model, taking the likeliest token each time.
# Usage: llama.rb FOLDER COUNT TOKEN...
# The folder has config.json and model.safetensors, as Hugging Face's LlamaForCausalLM saves them.

require "json"
require "thc"

# The forward pass, in floats on the default device.
class Llama
  NORM = THC.fuse { |x, gain, epsilon| x * (x.square.mean(axis: -1, keepdims: true) + epsilon).rsqrt * gain }
  GATE = THC.fuse { |gate, up| gate / ((-gate).exp + 1) * up }
  # Rotary positions, which turn each feature of the first half together with one of the second.
  ROTATE = THC.fuse do |a, b, angles|
    THC.concat([(a * angles.cos) - (b * angles.sin), (b * angles.cos) + (a * angles.sin)], axis: -1)
  end
  SOFTMAX = THC.fuse do |scores, visible, scale|
    scores = THC.where(visible, scores * scale, -Float::INFINITY)
    weights = (scores - scores.max(axis: -1, keepdims: true)).exp
    weights / weights.sum(axis: -1, keepdims: true)
  end

  def initialize(folder)
    @config = JSON.parse(File.read(File.join(folder, "config.json")))
    raise ArgumentError, "this example has no rope_scaling" if @config["rope_scaling"]

    @weights = THC::NDArray.load_all(File.join(folder, "model.safetensors"), floats: :float)
    @groups = @config.fetch("num_key_value_heads", @config["num_attention_heads"])
    @width = @config["head_dim"] || (@config["hidden_size"] / @config["num_attention_heads"])
    @frequencies = @config.fetch("rope_theta", 10_000)**(THC.arange(0, @width, 2, type: :float) / -@width)
  end

  # For each position, the score of every token to come next.
  def logits(tokens)
    positions = THC.arange(tokens.size, type: :float)
    angles = positions[0.., nil] * @frequencies
    visible = positions[0.., nil] >= positions
    x = weight("model.embed_tokens")[tokens]
    @config["num_hidden_layers"].times do |number|
      layer = "model.layers.#{number}"
      x += attend(norm(x, "#{layer}.input_layernorm"), "#{layer}.self_attn", angles, visible)
      x += feed_forward(norm(x, "#{layer}.post_attention_layernorm"), "#{layer}.mlp")
    end
    linear(norm(x, "model.norm"), @weights.key?("lm_head.weight") ? "lm_head" : "model.embed_tokens")
  end

  def continue(tokens, count) = count.times.inject(tokens) { |text, _| [*text, logits(text)[-1].argmax] }

  private

  def weight(name) = @weights.fetch("#{name}.weight")
  def linear(x, name) = x.matmul(weight(name).transpose)
  def norm(x, name) = NORM.call(x, weight(name), @config["rms_norm_eps"])
  def rotate(x, angles) = ROTATE.call(x[0.., 0.., 0.., ...@width / 2], x[0.., 0.., 0.., (@width / 2)..], angles)

  def feed_forward(x, name)
    linear(GATE.call(linear(x, "#{name}.gate_proj"), linear(x, "#{name}.up_proj")), "#{name}.down_proj")
  end

  # The axes are group, head, position and feature. The heads of a group share its keys and values.
  def attend(x, name, angles, visible)
    length = x.shape.first
    q, k, v = %w[q k v].map do |part|
      linear(x, "#{name}.#{part}_proj").reshape(length, @groups, -1, @width).transpose(1, 2, 0, 3)
    end
    weights = SOFTMAX.call(rotate(q, angles).matmul(rotate(k, angles).matrix_transpose), visible, @width**-0.5)
    linear(weights.matmul(v).transpose(2, 0, 1, 3).reshape(length, -1), "#{name}.o_proj")
  end
end

if $PROGRAM_NAME == __FILE__
  abort "Usage: llama.rb FOLDER COUNT TOKEN..." if ARGV.size < 3
  count, *tokens = ARGV.drop(1).map { |number| Integer(number) }
  puts Llama.new(ARGV.first).continue(tokens, count).join(" ")
end
