# frozen_string_literal: true

# Prints the milliseconds that array code takes from Ruby, for ruby.py, which gives the sizes as JSON.

require "json"
require "tmpdir"
%w[llama nearest pricing].each { |example| require_relative "../../examples/ruby/#{example}" }

SIZES = JSON.parse(ARGV.first, symbolize_names: true)
RANDOM = THC::Random.new(1)

# As seconds_per_call in session.py.
def report(work, calls, &)
  rounds = Array.new(8) do
    start = Process.clock_gettime(Process::CLOCK_MONOTONIC)
    calls.times(&)
    THC::Device.default.synchronize
    (Process.clock_gettime(Process::CLOCK_MONOTONIC) - start) / calls
  end
  puts "#{work}\t#{rounds.drop(1).sort[3] * 1e3}"
end

def random_model(config, shapes)
  Dir.mktmpdir do |folder|
    File.write("#{folder}/config.json", JSON.generate(config))
    THC.save("#{folder}/model.safetensors", shapes.transform_values { RANDOM.normal(_1, 0, 0.02, type: :half) })
    Llama.new(folder)
  end
end

a, b = Array.new(2) { RANDOM.normal(1024, type: :float) }
report("add", 2000) { a + b }
report("sum", 2000) { a.sum }

index = Index.new(RANDOM.normal(SIZES[:embeddings], type: :half))
queries = RANDOM.normal([32, SIZES[:embeddings].last]).to_a
report("search 1", 20) { index.find(queries.first(1)) }
report("search 32", 20) { index.find(queries) }

model = random_model(SIZES[:config], SIZES[:weights])
tokens = (0...SIZES[:tokens]).to_a
report("model", 3) { model.continue(tokens, 1) }

option = Option.new(spot: 100, strike: 105, rate: 0.03, volatility: 0.2, years: 1)
report("pricing", 1) { option.prices(SIZES[:paths], SIZES[:steps]) }
