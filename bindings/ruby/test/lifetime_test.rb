# frozen_string_literal: true

require_relative "test_helper"

class LifetimeTest < THCTest
  Poke = Class.new(StandardError)

  def test_garbage_is_collected_when_the_limit_is_reached
    assert_equal "1000", script(<<~RUBY, env: { "THC_MEMORY_LIMIT" => "256M" })
      print 1000.times.count { THC::ByteStorage.uninitialized(16 << 20).fill(1, 0, 16) }
    RUBY
  end

  def test_old_garbage_is_collected_before_out_of_memory_is_raised
    assert_equal "room", script(<<~RUBY, env: { "THC_MEMORY_LIMIT" => "64M" })
      kept = []
      Thread.new { kept << THC::ByteStorage.uninitialized(40 << 20) && nil }.join
      4.times { GC.start }
      kept.clear
      GC.disable
      print "room" if THC::ByteStorage.uninitialized(40 << 20)
    RUBY
  end

  def test_with_no_limit_the_peak_stays_near_the_live_set
    assert_operator Integer(script(<<~RUBY)), :<=, 256 * MIB
      1000.times { THC::ByteStorage.uninitialized(16 << 20) }
      print THC::Device.default.memory.peak_held
    RUBY
  end

  def test_large_storages_that_have_grown_old_are_collected_too
    assert_operator Integer(script(<<~RUBY)), :<=, 512 * MIB
      40.times { THC::ByteStorage.uninitialized(64 << 20).tap { 3.times { GC.start(full_mark: false) } } }
      print THC::Device.default.memory.peak_live
    RUBY
  end

  def test_the_collector_is_told_of_small_storages_too
    GC.start
    GC.disable
    before = GC.stat(:malloc_increase_bytes)
    100.times { THC::ByteStorage.uninitialized(16 << 10) }
    assert_operator GC.stat(:malloc_increase_bytes) - before, :>, MIB
  ensure
    GC.enable
  end

  def test_trimming_empties_the_pool
    assert_equal "0 #{48 * MIB}", script(<<~RUBY)
      device = THC::Device.default
      device.memory_limit = 64 << 20
      Array.new(48) { THC::ByteStorage.uninitialized(1 << 20) }.each(&:close)
      print device.trim.memory.held, " ", THC::ByteStorage.uninitialized(48 << 20).size
    RUBY
  end

  def test_an_impossible_request_fails_with_the_sizes_and_the_next_succeeds
    assert_fails(THC::OutOfMemoryError, /#{2**50}|1 PiB/) { THC::ByteStorage.new(2**50) }
    assert_equal [0], THC::ByteStorage.new(1).to_a
  end

  # Exact counts need a process of their own: here, other tests' garbage may go at any moment.
  def test_a_storage_closed_and_then_finalized_is_released_once
    assert_equal "#{4 * MIB} 4", script(<<~RUBY)
      base = THC::IntStorage.new(1 << 20, 4)
      Thread.new { 100.times { base.view.tap(&:close).close } }.join
      2.times { GC.start }
      print base.device.synchronize.memory.live, " ", base[-1]
    RUBY
  end

  def test_any_use_after_close_raises
    storage = THC::IntStorage.open(4) { _1 }
    other = THC::IntStorage.new(4)
    assert_predicate storage, :closed?
    [[:[], 0], [:[], 9], [:[], 0..1], [:[]=, 0, 1], [:fill, 1], [:to_a], [:resize, 1], [:view], [:dup], %i[to float],
     [:sum], [:min], [:address], [:save, path("x.npy")], [:with_native], [:==, other]].each do |call|
      assert_raises(THC::ClosedError, call.inspect) { storage.public_send(*call) }
    end
    assert_raises(THC::ClosedError) { other.write(storage) }
    assert_raises(THC::ClosedError) { THC::Stream.new.tap(&:close).use { other.fill(1) } }
  end

  def test_collecting_a_dup_leaves_the_original_open
    storage = THC::IntStorage[1]
    leaving_garbage { 10.times { storage.dup } }
    live_bytes
    assert_equal [1], storage.to_a
    assert_raises(TypeError) { THC::Stream.new.dup }
  end

  def test_closing_waits_for_the_calls_of_other_threads
    assert_equal "#{MIB} 0", script(<<~RUBY)
      device = THC::Device.default
      storage = THC::ByteStorage.new(1 << 20)
      storage.with_native do
        Thread.new { storage.close }.join
        print device.synchronize.memory.live
      end
      print " ", device.synchronize.memory.live
    RUBY
  end

  def test_closes_and_resizes_race_with_reads_safely
    30.times do |round|
      storage = THC::ByteStorage.new(4 * MIB, 7)
      readers = Array.new(2) { Thread.new { read_until_closed(storage) } }
      5.times do |step|
        Thread.pass
        storage.resize((4 + step + (round % 3)) * MIB)
      rescue THC::BusyError
        next
      end
      storage.close
      assert_empty readers.flat_map(&:value) - [7]
    end
  end

  def read_until_closed(storage, seen = [])
    loop do
      seen << storage.read(0, 4 * MIB).getbyte(-1) << storage[5]
    rescue THC::BusyError
      Thread.pass
    end
  rescue THC::ClosedError
    seen
  end

  def test_an_interrupt_at_any_line_leaks_nothing_and_leaves_nothing_busy
    before = live_bytes
    kept = THC::IntStorage.new(8)
    points = 0
    leaving_garbage do
      points += 1 while interrupted_after(points) { THC::IntStorage.open(999) { _1.view(0, 8) { |v| kept.write(v) } } }
    end
    assert_operator points, :>, 20
    kept.resize(9).close
    assert_operator live_bytes, :<=, before
  end

  # Raises as Timeout does, once so many lines have run. Tells whether that happened.
  def interrupted_after(lines, &)
    thread = Thread.current
    TracePoint.new(:line) { thread.raise(Poke) if Thread.current == thread && (lines -= 1) == -1 }.enable(&)
    false
  rescue Poke
    true
  end

  def test_lending_a_storage_leaves_interrupts_held_back
    steps = []
    assert_raises(Poke) do
      Thread.handle_interrupt(Poke => :never) { THC::IntStorage[1].with_native { steps << Thread.current.raise(Poke) } }
    end
    assert_equal 1, steps.size
  end

  def test_timeouts_that_come_at_any_time_leak_nothing_and_leave_nothing_busy
    before = live_bytes
    kept = THC::IntStorage.new(9999)
    leaving_garbage do
      100.times do
        assert_raises(Timeout::Error) { Timeout.timeout(0.0005) { loop { kept.dup.write(kept).close } } }
      end
    end
    kept.resize(1).close
    assert_operator live_bytes, :<=, before
  end

  def test_ctrl_c_during_a_resize_leaves_the_size_true_and_the_new_elements_zero
    storage = THC::IntStorage.new(5, 1).resize(1)
    assert_raises(Interrupt) { tracing(:thc_storage_resize, after: -> { raise Interrupt }) { storage.resize(5) } }
    assert_equal [1, 0, 0, 0, 0], storage.to_a
  end

  def test_a_string_may_change_while_it_is_being_written
    storage = THC::ByteStorage.new(8 * MIB)
    text = "a" * storage.size
    tracing(:thc_storage_write, before: -> { text.replace("b") }) { storage.write(text) }
    assert_equal ["b", storage.size], [text, storage.to_bytes.count("a")]
  end

  def test_other_threads_run_during_a_long_call
    storage = THC::ByteStorage.new(64 * MIB)
    reading = witnessed = false
    # A thread that has given up the GVL for a call counts as asleep. One that was preempted does not.
    witness = Thread.new(Thread.current) { |reader| Thread.pass until (witnessed = reading && reader.stop?) }
    tracing(:thc_storage_read, before: -> { reading = true }, after: -> { reading = false }) do
      100.times { storage.to_bytes unless witnessed }
    end
    witness.kill
    assert witnessed
  end

  def test_threads_that_fail_at_once_each_see_their_own_error
    storage = THC::IntStorage.new(1)
    messages = Array.new(8) do |index|
      Thread.new { Array.new(20) { assert_raises(IndexError) { storage.write([0] * (index + 100)) }.message }.uniq }
    end
    messages.each.with_index(100) { |thread, count| assert_equal([true], thread.value.map { _1.include?(count.to_s) }) }
  end

  def test_a_signal_handler_can_use_a_storage
    assert_equal "[1, 0]", script(<<~RUBY)
      storage = THC::IntStorage[1]
      trap("USR1") { print storage.resize(2).to_a; exit }
      Process.kill("USR1", Process.pid)
      sleep
    RUBY
  end

  def test_exit_is_clean_with_live_storages_busy_threads_and_late_finalizers
    assert_match(/\A(1|closed)\z/, script(<<~RUBY))
      $kept = storage = THC::IntStorage.new(1 << 20, 1)
      2.times { Thread.new { loop { storage.dup.to_bytes } } }
      ObjectSpace.define_finalizer($late = Object.new, proc { print storage.closed? ? "closed" : storage[0] })
      sleep 0.05
    RUBY
  end

  def test_after_a_fork_a_used_device_names_it_and_the_host_works
    lines = script(<<~RUBY).lines(chomp: true)
      inherited = THC::IntStorage[1]
      Process.wait(fork do
        p((THC::IntStorage[2].to_a rescue $!))
        inherited.close
        p THC::IntStorage.from([3], device: :host).to_a
      end)
      p [$?.success?, inherited.to_a]
    RUBY
    assert_match device.backend == :host ? "[2]" : /UnavailableError.*fork/, lines.shift
    assert_equal ["[3]", "[true, [1]]"], lines
  end

  def test_a_child_forked_before_first_use_works_fully
    assert_equal "[2.0]", script("Process.wait(fork { print THC::IntStorage[2].to(:float).to_a })")
  end

  def test_timeout_and_throw_can_leave_a_torch7_error_handler
    assert_equal "thrown timed out 3", ruby(File.join(__dir__, "torch7_handler.rb"))
  end
end
