# frozen_string_literal: true

require_relative "test_helper"

# Each test has a process of its own, since a device goes on running a kernel that never ends.
class InterruptTest < THCTest
  # `count.(n)` counts in steps of 2 up to n, and so never ends for an odd one.
  COUNTER = <<~RUBY
    kernel = THC::Kernel.new do
      limit = parameter(:long)
      out = output(:long)
      total = variable(:long)
      while_(-> { total != limit }) { out.write(total.value += 2) }
    end
    count = ->(limit) { kernel.call(limit, THC::LongStorage.new(1))[0] }
    count.(2)
    $stdout.sync = true
  RUBY

  def setup
    skip "an endless kernel would occupy the GPU" if device.gpu?
  end

  def test_timeout_ends_the_wait_and_the_process_can_exit
    assert_equal "ended", Timeout.timeout(60) { script(<<~RUBY) }
      #{COUNTER}
      require "timeout"
      Timeout.timeout(0.1) { count.(1) } rescue print "ended"
      Thread.new { count.(1) }
      sleep 0.05
    RUBY
  end

  def test_ctrl_c_and_sigterm_end_the_wait
    %w[INT TERM].each do |signal|
      code = "#{COUNTER}trap('INT', 'DEFAULT'); puts; count.(1)"
      Open3.popen3(RUBY, "-I", LIB, "-rthc", "-e", code) do |_, output, _, child|
        output.gets
        sleep 0.1
        Process.kill(signal, child.pid)
        Process.kill("KILL", child.pid) unless child.join(60)
        assert_equal Signal.list[signal], child.value.termsig
      end
    end
  end

  def test_a_thread_that_a_signal_handler_starts_runs_during_the_wait
    code = "#{COUNTER}trap('USR1') { Thread.new { Thread.main.raise('stop') } }; puts; count.(1) rescue print $!"
    Open3.popen2(RUBY, "-I", LIB, "-rthc", "-e", code) do |_, output, child|
      output.gets
      sleep 0.1
      Process.kill("USR1", child.pid)
      Process.kill("KILL", child.pid) unless child.join(60)
      assert_equal "stop", output.read
    end
  end

  def test_a_signal_handler_that_returns_stops_nothing
    assert_equal "right", Timeout.timeout(120) { script(<<~RUBY) }
      #{COUNTER}
      during = inside = false
      trap("USR1") { during ||= inside && THC::IntStorage.new(1, 3, device: :host)[0] == 3 }
      Thread.new { loop { sleep(0.005) && Process.kill("USR1", Process.pid) } }
      (10..).each do |power|
        start = Time.now
        inside = true
        abort "wrong" unless count.(2**power) == 2**power
        break if during && Time.now - start > 0.2
      end
      print "right"
    RUBY
  end
end
