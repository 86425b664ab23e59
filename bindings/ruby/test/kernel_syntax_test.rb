# frozen_string_literal: true

require_relative "test_helper"

# Natural Ruby in a kernel gives the right answer, or an error at its line that says what to write.
class KernelSyntaxTest < THCTest
  # The block is given an input, and returns what to write.
  def kernel(type = :float, to: type, &body)
    THC::Kernel.new do |k|
      x = k.input(type)
      out = k.output(to)
      out.write(k.instance_exec(x, out, &body))
    end
  end

  def mapped(values, type = :float, to: type, &body)
    kernel(type, to:, &body).call(THC::Storage.for(type).from(values), THC::Storage.for(to).new(values.size)).to_a
  end

  # `line` counts from the block's first.
  def assert_refused(advice, type = :float, line: 0, &body)
    error = assert_fails(THC::KernelError, advice) { kernel(type, &body) }
    assert_includes error.message, "#{__FILE__}:#{body.source_location.last + line}:"
  end

  def big?(x) = x > 3

  # rubocop:disable all -- These are the mistakes.
  def test_rubys_conditions_are_refused
    assert_refused(/where/) { |x| isnan(x) ? 0 : x }
    assert_refused(/& and \|/) { |x| x > 3 || x < -3 }
    assert_refused(/& and \|/) { |x| x > 3 || x > 4 }
    assert_refused(/& and \|/) { |x| 3 < x || x < -3 }
    assert_refused(/& and \|/) { |x| (x > 1) & (x < 2) || x > 3 }
    assert_refused(/& and \|/) { |x| x > -3 && x < 3 }
    assert_refused(/if_/) { |x| if !(x > 3) then 1 else x end }
    assert_refused(/while_/) { |x| x += 1 while x < 3 }
    assert_refused(/if_/) { |x| case x when 1 then 2 else x end }
  end

  def test_a_test_is_followed_through_variables_and_helpers
    assert_refused(/where/, :bool) { |m| m ? m.to(:int) + m : 0 }
    assert_fails(THC::KernelError, /never used.*where/) { kernel(:bool) { |m| m ? 1 : 0 } }
    assert_refused(/where/, :bool) { |m| m.read ? 1 : 0 }
    assert_refused(/& and/, :bool) { |m, out| if_(m && column > 0) { out.write(1) } && 0 }
    assert_refused(/big\.nil\?/, line: 2) do |x|
      big = x > 3
      where(big || x < -3, big, 0)
    end
    assert_refused(/done/, line: 2) do |x|
      done = variable(:int, x > 3)
      done ? 1 : 0
    end
    test = self
    assert_refused(/& and/) { |x| test.big?(x) || x < -3 }
    assert_refused(/& and/) { |x| ->(v) { v > 3 }.call(x) || x < -3 }
  end

  def test_a_source_that_is_gone_is_checked_too
    assert_fails(THC::KernelError, /typed:7: .*& and/) { kernel(&eval("proc { |x| x > 3 || x > 4 }", nil, "typed", 7)) }
  end

  def test_rubys_conditions_on_rubys_values_generate_code
    count = 2
    assert_equal [0, 1], mapped([-1, 2]) { |x| count > 1 ? x > 0 : x < 0 }
    assert_equal [0, 6], mapped([-1, 2]) { |x| (1..3).inject(nil) { |sum, n| sum ? sum + (x > 0) * n : x > 0 } }
    assert_equal [1, 0], mapped([-1, 2]) { |x| (x < 0).then { |test| test.nil? ? 5 : test } }
  end

  def test_rubys_assignment_in_a_branch_or_a_loop_is_refused
    assert_refused(/variable s\b.*s\.value \+=/) { s = 0; for_(0, 4) { |i| s += i } }
    assert_refused(/s\.value \+=/) { |x, out| s = 0; for_(0, 4) { |i| out[i] = (s += x[i]) } }
    assert_refused(/x\.value/) { |x| if_(x < 0) { x = 0 } }
    assert_refused(/\.value \+=/) { [0].then { |sums| for_(0, 4) { |i| sums[0] += i } } }
    assert_refused(/s\.value/) { |x, out| s = 0; while_(-> { x < 0 }, step: -> { s += 1 }) { out.write(1) } }
  end

  def test_rubys_jumps_are_refused
    assert_refused(/next_/) { for_(0, 4) { |i| if_(i > 2) { next } } }
    assert_refused(/next_/) { |_, out| for_(0, 4) { |i| if_(i > 2) { out.write(1); next } } }
    assert_refused(/if_/) { for_(0, 4) { |i| next if i > 2 } }
    assert_refused(/break_/) { |x, out| for_(0, 4) { |i| if_(i > 2) { out.write(1); break } }; x }
  end

  def test_rubys_ordering_is_refused
    assert_refused(/max\(a, b\)/) { |x| [x, 0].max }
    assert_refused(/max\(a, b\)/) { |x| 0.clamp(x, x) }
  end

  def test_arguments_are_declared_before_outputs
    assert_fails(THC::KernelError, /:#{__LINE__}: .*first/) { THC::Kernel.new { output(:int).write(input(:int) * 2) } }
    assert_fails(THC::KernelError, /parameter comes after/) { THC::Kernel.new { output(:int).write(parameter(:int)) } }
  end

  def test_where_takes_the_test_first_and_select_refuses_it_there
    assert_equal [0, 2], mapped([-1, 2]) { |x| where(x > 0, x, 0) }
    assert_refused(/where/) { |x| select(x > 0, x, 0) }
  end

  def test_an_expression_keeps_its_value
    found = mapped([0], :int) do |x|
      a = variable(:int, x)
      b = variable(:int, 1)
      10.times { a.value, b.value = b, a + b }
      before = a.value
      for_(0, 1) { a.value, b.value = b.value, a.value }
      (before * 1000) + a
    end
    assert_equal [55_089], found
    assert_refused(/b\.value, a\.value/, line: 2) do |x|
      a, b = Array.new(2) { variable(:float, x) }
      a.value, b.value = b, a
    end
  end

  def test_elements_and_lanes_swap
    found = mapped([1], :int) do |x|
      pair = array(:int, 2)
      pair[0] = x
      pair[1] = 2
      pair[0], pair[1] = pair[1], pair[0]
      v = variable(int2(3, 4))
      v.x, v.y = v.y, v.x
      pair[0].value += 3
      [pair[0], pair[1], v.x, v.y].inject { |digits, digit| (digits * 10) + digit }
    end
    assert_equal [5143], found
  end
  # rubocop:enable all

  def test_shared_terms_are_computed_once
    sources = [1, 8].map { |n| kernel { |x| n.times.inject(x.read) { |y, _| sin(y) * y } }.source }
    one, eight = sources.map { _1.scan(/\bsin\(/).size }
    assert_equal [true, 8 * one], [one.positive?, eight]
    assert_equal [1, 0], mapped([-1, 0]) { |x| 14.times.inject(x.read) { |y, _| y * y } }
    assert_equal [102], mapped([1]) { |x| 101.times.inject(x) { |y, _| y + 1 } }
  end

  def test_a_literal_is_exact_until_it_meets_a_type
    assert_equal [0], mapped([0], :half) { |x| x / (x + 1e-12) }
    assert_in_delta 100, mapped([0.001], :half) { |x| x * 100_000.0 }.first, 0.1
    assert_refused(/300/, :byte) { |x, out| out.write(300) || x }
    skip "the device has no doubles" unless device.fp64?
    assert_equal [1_700_000_001 / 60.0], mapped([1_700_000_001], :long, to: :double) { |x| x / 60.0 }
    assert_equal [3 * Math.sqrt(2)], mapped([3], :double) { |x| x * sqrt(2.0) }
    assert_equal [1, 1.1], mapped([1, 1], :double) { |x| x + (column * 0.1) }
  end

  def test_abs_and_clamp_are_methods_too
    assert_equal [0, 2], mapped([1, -7], :int) { |x| max(x.abs - 5, 0) }
    assert_equal [0, 2], mapped([1, -7], :int) { |x| max(abs(x) - 5, 0) }
    assert_equal [[0.5, 1], [-1, 1], [0, 3], [-2, 1]],
                 [mapped([-0.5, 3]) { |x| x.abs.clamp(0, 1) }, mapped([-2, 3]) { |x| x.clamp(-1..1) },
                  mapped([-2, 3]) { |x| x.clamp(0..) }, mapped([-2, 3]) { |x| x.clamp(..1) }]
  end

  def test_for_takes_ranges_and_steps_of_either_sign
    { [0..3] => 1234, [0...3] => 123, [(0..4).step(2)] => 135, [3, 0, -1] => 432 }.each do |counting, digits|
      assert_equal [digits], counted(0) { counting }
    end
    assert_equal [[123], [654_321], [642]],
                 [counted(2) { [0.._1] }, counted(5, :uint) { [_1, -1, -1] }, counted(5, :uint) { [_1, 0, -2] }]
    assert_equal([[43], [45]], [-1, 1].map { |step| counted(step) { [3, 3 + (_1 * 2), _1] } })
  end

  # One more than each count, as a digit. The block gives the arguments of for_ from the input.
  def counted(value, type = :int)
    mapped([value], type, to: :long) do |x|
      digits = variable(:long)
      for_(*yield(x)) { |i| digits.value = (digits * 10) + i + 1 }
      digits + (x * 0)
    end
  end

  def test_fields_must_match_the_work
    floats = ->(size) { THC::FloatStorage.new(size) }
    assert_fails(THC::Error, /3.*5|5.*3/) { kernel { |x| x }.call(floats[3], floats[5]) }
    histogram = THC::Kernel.new { input(:float).then { |x| atomic_inc(output(:int).at(x.to(:int))) } }
    assert_fails(THC::Error, /global_threads/) { histogram.call(floats[8], THC::IntStorage.new(3)) }
  end
end
