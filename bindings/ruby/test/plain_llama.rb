# frozen_string_literal: true

# A small Llama-style model with random weights, computed one number at a time.
class PlainLlama
  CONFIG = { hidden_size: 16, num_attention_heads: 4, num_key_value_heads: 2, num_hidden_layers: 2,
             rms_norm_eps: 1e-5, rope_theta: 100.0 }.freeze
  LAYER = { "input_layernorm" => [16], "post_attention_layernorm" => [16], "self_attn.q_proj" => [16, 16],
            "self_attn.k_proj" => [8, 16], "self_attn.v_proj" => [8, 16], "self_attn.o_proj" => [16, 16],
            "mlp.gate_proj" => [24, 16], "mlp.up_proj" => [24, 16], "mlp.down_proj" => [16, 24] }.freeze

  attr_reader :weights

  # A bfloat16 holds each weight exactly.
  def initialize(random)
    shapes = { "model.embed_tokens" => [20, 16], "model.norm" => [16], "lm_head" => [20, 16] }
    2.times { |layer| shapes.update(LAYER.transform_keys { "model.layers.#{layer}.#{_1}" }) }
    draw = ->(extent, *inner) { Array.new(extent) { inner.empty? ? random.rand(-64..64) / 64.0 : draw.call(*inner) } }
    @weights = shapes.to_h { |name, shape| ["#{name}.weight", draw.call(*shape)] }
  end

  def logits(tokens)
    past = [[], []]
    tokens.each_with_index.map do |token, position|
      x = weights["model.embed_tokens.weight"][token]
      past.each_with_index do |seen, layer|
        name = "model.layers.#{layer}"
        x = add(x, attend(norm(x, "#{name}.input_layernorm"), "#{name}.self_attn", position, seen))
        gate, up = %w[gate up].map { linear(norm(x, "#{name}.post_attention_layernorm"), "#{name}.mlp.#{_1}_proj") }
        x = add(x, linear(gate.zip(up).map { |g, u| g / (1 + Math.exp(-g)) * u }, "#{name}.mlp.down_proj"))
      end
      linear(norm(x, "model.norm"), "lm_head")
    end
  end

  private

  def add(a, b) = a.zip(b).map(&:sum)
  def dot(a, b) = a.zip(b).sum { |x, y| x * y }
  def linear(x, name) = weights["#{name}.weight"].map { |row| dot(row, x) }
  def norm(x, name) = x.zip(weights["#{name}.weight"]).map { |v, gain| v * gain / Math.sqrt((dot(x, x) / 16) + 1e-5) }

  def rotate(head, position)
    turned = [0, 1].map { |i| Complex(head[i], head[i + 2]) * Complex.polar(1, position * (100.0**(-i / 2.0))) }
    turned.map(&:real) + turned.map(&:imaginary)
  end

  def attend(x, name, position, seen)
    queries, keys, values = %w[q k v].map { linear(x, "#{name}.#{_1}_proj").each_slice(4).to_a }
    seen << [keys.map { rotate(_1, position) }, values]
    heads = queries.each_with_index.flat_map do |query, head|
      shares = seen.map { |past_keys, _| Math.exp(dot(rotate(query, position), past_keys[head / 2]) / 2) }
      Array.new(4) { |i| dot(shares, seen.map { |_, past_values| past_values[head / 2][i] }) / shares.sum }
    end
    linear(heads, "#{name}.o_proj")
  end
end
