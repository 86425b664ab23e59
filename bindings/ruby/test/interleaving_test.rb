# frozen_string_literal: true

require_relative "test_helper"

# Ruby may switch threads, or run a finalizer or a signal handler, between any two lines of the gem.
class InterleavingTest < THCTest
  INCREMENT = THC::Kernel.new { (input(:int) + 1).then { output(:int).write(_1) } }
  # Each gives true for a storage that starts with four sevens.
  USES = [->(ints) { ints[3] == 7 }, ->(ints) { (ints[3] = 7) == 7 }, ->(ints) { ints.fill(7)[3] == 7 },
          ->(ints) { ints.first(4) == [7] * 4 }, ->(ints) { ints.resize(99)[3] == 7 },
          ->(ints) { INCREMENT.call(THC::IntStorage[6], ints)[3] == 7 }].freeze

  # Runs the block with `intruder` on another thread before its first line, then its second, and so on.
  def at_each_line(intruder)
    (0..).find do |lines|
      ints = THC::IntStorage.new(4, 7)
      thread = Thread.current
      trace = TracePoint.new(:line) do
        Thread.new { intruder.call(ints) }.join if Thread.current == thread && (lines -= 1) == -1
      end
      trace.enable { yield ints }
      lines >= 0
    end
  end

  def unless_refused(error_class)
    assert yield
  rescue error_class
    nil
  end

  def test_a_close_at_any_line_is_clean_and_leaks_nothing
    before = live_bytes
    leaving_garbage do
      USES.each { |use| at_each_line(:close.to_proc) { |ints| unless_refused(THC::ClosedError) { use.call(ints) } } }
    end
    assert_operator live_bytes, :<=, before
  end

  def test_a_resize_at_any_line_succeeds_or_is_busy
    resize = ->(ints) { unless_refused(THC::BusyError) { ints.resize(5000) } }
    USES.each { |use| assert_operator at_each_line(resize) { |ints| assert use.call(ints) }, :>, 2 }
  end

  def test_a_use_at_any_line_of_a_resize_or_a_close_succeeds_or_says_why_not
    USES.each do |use|
      at_each_line(->(ints) { unless_refused(THC::BusyError) { use.call(ints) } }) { |ints| ints.resize(5000) }
      at_each_line(->(ints) { unless_refused(THC::ClosedError) { use.call(ints) } }, &:close)
    end
  end

  def test_a_launch_at_any_line_of_another_keeps_its_own_arguments
    other = ->(_) { assert_equal [2], INCREMENT.call(THC::IntStorage[1], THC::IntStorage[0]).to_a }
    at_each_line(other) { |ints| assert_equal [8] * 4, INCREMENT.call(ints, ints).to_a }
  end

  def test_the_collector_may_run_and_move_objects_at_any_time
    assert_equal "[3, 3, 3]", script(<<~RUBY)
      kernel = THC::Kernel.new { (input(:int) + parameter(:int)).then { output(:int).write(_1) } }
      ints = THC::IntStorage.new(2)
      kernel.call(ints, 0, ints)
      GC.verify_compaction_references(toward: :empty) if GC.respond_to?(:compact)
      GC.stress = 1 # A minor collection at each allocation.
      print kernel.call(THC::IntStorage.new(4, 1).view(1..), 2, ints.resize(3)).to_a
      GC.stress = false
    RUBY
  end

  def test_a_finalizer_may_close_storages_at_exit
    assert_equal "closed" * 2, script(<<~RUBY)
      $storages = []
      closer = proc { $storages.each(&:close) && GC.start || print("closed") }
      ObjectSpace.define_finalizer($first = Object.new, closer)
      200.times { $storages << THC::IntStorage.new(1) }
      ObjectSpace.define_finalizer($last = Object.new, closer)
    RUBY
  end

  def test_a_child_can_resize_and_free_what_a_thread_left_behind_was_using
    assert_equal "3 0", script(<<~RUBY)
      ints = THC::IntStorage.new(1, device: :host)
      inside = Queue.new
      Thread.new { ints.with_native { inside.push(true) && sleep } }
      inside.pop
      Process.wait(fork { print ints.resize(3).size, " ", ints.close || ints.device.memory.live })
    RUBY
  end
end
