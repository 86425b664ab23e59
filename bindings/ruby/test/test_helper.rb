# frozen_string_literal: true

require "minitest/autorun"
require "open3"
require "rbconfig"
require "timeout"
require "tmpdir"
require "thc"

# Ends the output with the line that scripts/test adds up.
class Tally < Minitest::StatisticsReporter
  def report
    super
    io.puts "#{count - results.size} passed, #{failures + errors} failed, #{skips} skipped"
  end
end
Minitest.extensions << "tally"
Minitest.define_singleton_method(:plugin_tally_init) { |options| reporter << Tally.new(options[:io]) }

# Tests run on the back end that THC_BACKEND names.
class THCTest < Minitest::Test
  MIB = 1 << 20
  LIB = File.expand_path("../lib", __dir__)
  RUBY = ENV.fetch("RUBY", RbConfig.ruby)

  def teardown
    FileUtils.remove_entry(@folder) if @folder
  end

  def device = THC::Device.default
  def path(name) = File.join(@folder ||= Dir.mktmpdir, name)

  def optional(library)
    verbose = $VERBOSE
    $VERBOSE = nil # Its warnings are not the gem's.
    require library
  rescue LoadError
    skip "#{library} is not installed"
  ensure
    $VERBOSE = verbose
  end

  def assert_fails(error_class, pattern, &)
    assert_raises(error_class, &).tap { |error| assert_match pattern, error.message }
  end

  # The output of a new Ruby, which must succeed.
  def ruby(*arguments, env: {}, **options)
    output, errors, status = Open3.capture3(env, RUBY, "-I", LIB, *arguments, **options)
    assert_predicate status, :success?, output + errors
    output
  end

  def script(code, *arguments, **options) = ruby("-rthc", "-e", code, *arguments, **options)

  def live_bytes
    2.times { GC.start }
    device.synchronize.memory.live
  end

  # During the block, runs the procs around each call that this thread makes to a function of libthc.
  def tracing(function, before: nil, after: nil)
    call = THC.const_get(:Call).singleton_class
    thread = Thread.current
    call.alias_method(:untraced, :run)
    call.remove_method(:run)
    call.define_method(:run) do |name, *arguments|
      traced = name == function && Thread.current == thread
      before&.call if traced
      untraced(name, *arguments).tap { after&.call if traced }
    end
    yield
  ensure
    call.remove_method(:run)
    call.alias_method(:run, :untraced)
    call.remove_method(:untraced)
  end

  # Runs the block on a thread, so that no stale word of this thread's stack keeps its objects alive.
  def leaving_garbage(&) = Thread.new(&).join && nil
end
