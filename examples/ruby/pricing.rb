#!/usr/bin/env ruby
# frozen_string_literal: true

# Prices call options by Monte Carlo, on a share that follows geometric Brownian motion.
# Usage: pricing.rb [PATHS [STEPS]]

require "thc"

# A call at this strike, `years` from now.
Option = Struct.new(:spot, :strike, :rate, :volatility, :years, keyword_init: true) do
  # The price and its standard error, for a call on the last price, and for Asian calls on its two means.
  def prices(paths, steps, random = THC::Random.new(1))
    last, sum, log_sum = simulate(paths, steps, random)
    { european: last.exp, arithmetic: sum / steps, geometric: (log_sum / steps).exp }.transform_values do |growth|
      payoffs = ((growth * spot) - strike).maximum(0) * Math.exp(-rate * years)
      [payoffs.mean, payoffs.std(correction: 1) / Math.sqrt(paths)]
    end
  end

  # For each path, the logarithm of the share's growth, and the sums of the growth and of that logarithm.
  def simulate(paths, steps, random)
    dt = years.fdiv(steps)
    step = THC.fuse do |log, sum, log_sum|
      log += ((rate - ((volatility**2) / 2)) * dt) + (volatility * Math.sqrt(dt) * random.normal(paths, type: :float))
      [log, sum + log.exp, log_sum + log]
    end
    step.iterate(steps, *Array.new(3) { THC.zeros(paths, type: :float) })
  end
end

if $PROGRAM_NAME == __FILE__
  option = Option.new(spot: 100, strike: 105, rate: 0.03, volatility: 0.2, years: 1)
  option.prices(Integer(ARGV.fetch(0, 1_000_000)), Integer(ARGV.fetch(1, 252))).each do |kind, (price, error)|
    puts format("%<kind>-10s %<price>.4f +- %<error>.4f", kind:, price:, error:)
  end
end
