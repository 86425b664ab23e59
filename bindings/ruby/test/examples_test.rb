# frozen_string_literal: true

require_relative "test_helper"
%w[llama nbody pricing].each { |example| require_relative "../../../examples/ruby/#{example}" }
require_relative "plain_llama"
require "json"

class ExamplesTest < THCTest
  EXAMPLES = File.expand_path("../../../examples/ruby", __dir__)

  def dot(a, b) = a.zip(b).sum { |x, y| x * y }

  # A half has three digits, so rows whose cosines are closer than that may change places.
  def assert_nearest(rows, among, query, answer)
    cosines = rows.map { |row| dot(row, query) / Math.sqrt(dot(row, row) * dot(query, query)) }
    assert_equal [among.size, 10].min, (answer.map(&:first) & among).size
    answer.zip(cosines.values_at(*among).max(10)) do |(row, cosine), best|
      [cosines[row], best].each { assert_in_delta _1, cosine, 2e-3 }
    end
  end

  def test_the_search_takes_batches_a_filter_and_new_rows
    random = Random.new(2)
    rows, queries = [500, 5].map { |count| Array.new(count) { Array.new(48) { random.rand(-512..512) / 256.0 } } }
    THC.array(rows, type: :half).save(path("embeddings.npy"))
    (THC.arange(500) % 7).save(path("tags.npy"))
    requests = [{ find: queries }, { find: queries, tag: 3 }, { find: [[1]] }, { add: queries.first(2), tag: 9 },
                { add: queries.last(1), tag: 9 }, { find: queries, tag: 9 }, { find: queries }]
    all, tagged, refusal, *added, few, grown =
      ruby("#{EXAMPLES}/nearest.rb", path("embeddings.npy"), path("tags.npy"),
           stdin_data: requests.map { JSON.generate(_1) }.join("\n")).lines.map { JSON.parse(_1) }

    assert_equal [{ "error" => "expected lists of 48 numbers" }, [[500, 501], [502]]], [refusal, added]
    rows += queries.values_at(0, 1, -1)
    { all => 0...500, tagged => (3...500).step(7), few => 500..502, grown => 0..502 }.each do |answers, among|
      queries.zip(answers) { |query, answer| assert_nearest(rows, among.to_a, query, answer) }
    end
  end

  def test_the_model_gives_the_logits_of_plain_ruby
    reference = PlainLlama.new(Random.new(4))
    File.write(path("config.json"), JSON.generate(PlainLlama::CONFIG))
    THC.save(path("model.safetensors"), reference.weights.transform_values { THC.array(_1, type: :bfloat16) })
    tokens = [3, 0, 19, 7, 7]
    logits = reference.logits(tokens)
    assert_operator (Llama.new(@folder).logits(tokens) - logits).abs.max, :<, 1e-4
    assert_equal [*tokens, logits.last.index(logits.last.max)].join(" "),
                 ruby("#{EXAMPLES}/llama.rb", @folder, "1", *tokens.map(&:to_s)).chomp
  end

  # The price of a call on a value whose logarithm is normal.
  def lognormal_call(option, mean, variance)
    cdf = ->(x) { Math.erfc(-x / Math.sqrt(2)) / 2 }
    d = (Math.log(option.spot.fdiv(option.strike)) + mean) / Math.sqrt(variance)
    Math.exp(-option.rate * option.years) *
      ((option.spot * Math.exp(mean + (variance / 2)) * cdf[d + Math.sqrt(variance)]) - (option.strike * cdf[d]))
  end

  def test_monte_carlo_prices_agree_with_the_closed_forms
    option = Option.new(spot: 100, strike: 105, rate: 0.03, volatility: 0.2, years: 1)
    steps = 4
    prices = option.prices(50_000, steps)
    drift = 0.03 - 0.02
    averaged = [drift * (steps + 1) / (2 * steps), 0.04 * (steps + 1) * ((2 * steps) + 1) / (6 * (steps**2))]
    { european: [drift, 0.04], geometric: averaged }.each do |kind, moments|
      price, error = prices[kind]
      assert_in_delta lognormal_call(option, *moments), price, 4 * error
      assert_in_delta 0.04, error, 0.03
    end
    assert_in_delta prices[:geometric].first + 0.15, prices[:arithmetic].first, 0.15
  end

  def reference_step(positions, velocities, dt)
    positions.zip(velocities) do |here, velocity|
      positions.each do |there|
        offset = Array.new(3) { there[_1] - here[_1] }
        3.times { velocity[_1] += dt * there[3] * offset[_1] / ((dot(offset, offset) + Bodies::SOFTENING)**1.5) }
      end
    end
    positions.zip(velocities) { |here, velocity| 3.times { here[_1] += dt * velocity[_1] } }
  end

  def test_bodies_move_as_they_do_in_plain_ruby
    skip "the device has no doubles" unless device.fp64?
    random = Random.new(3)
    positions = Array.new(70) { Array.new(4) { random.rand } }
    velocities = positions.map { [0, 0, 0] }
    bodies = Bodies.new(positions.map { THC::Double4.from(_1) })
    3.times do
      bodies.step(0.01)
      reference_step(positions, velocities, 0.01)
    end
    positions.flatten.zip(bodies.positions.flat_map(&:to_a)) { |wanted, found| assert_in_delta wanted, found, 1e-10 }
    assert_match(/\A(Double4\{ .*, 0\.125 \}\n){4}\z/, ruby("#{EXAMPLES}/nbody.rb", "8", "2"))
  end
end
