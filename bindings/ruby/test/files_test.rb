# frozen_string_literal: true

require_relative "test_helper"
require "pathname"

class FilesTest < THCTest
  def test_an_npy_file_is_loaded_converted_and_saved_with_its_shape
    header = "{'descr': '>i2', 'fortran_order': True, 'shape': (2, 3), }".ljust(117)
    File.binwrite(path("x.npy"), ["\x93NUMPY\x01\x00", 118, "#{header}\n", 1, 4, 2, 5, 3, 6].pack("a*va*s>*"))
    THC::Storage.load(path("x.npy")).to(:half).save(Pathname(path("y.npy")))
    assert_match(/'<f2'.*\(2, 3\)/, File.binread(path("y.npy"), 128))
    assert_equal THC::HalfStorage[[1, 2, 3], [4, 5, 6]], THC::Storage.load(path("y.npy"))
    assert_equal [1, 2], THC::IntStorage.load(path("y.npy")) { _1.first(2) }
  end

  def test_npz_and_t7_keep_names_and_shapes
    storages = { "a.b" => THC::FloatStorage[[1, 2], [3, 4]], "c" => THC::LongStorage[5] }
    %i[npz t7].each do |format|
      THC.save(path("x.#{format}"), storages)
      assert_equal [format, storages], THC::TensorFile.open(path("x.#{format}")) { [_1.format, _1.load_all] }
    end
  end

  def test_8_bit_floats_load_only_as_a_wider_type
    header = '{"w":{"dtype":"F8_E5M2","shape":[1],"data_offsets":[0,1]}}'
    File.binwrite(path("x.safetensors"), [header.size, header, 0x3e].pack("Q<a*C"))
    assert_fails(THC::FormatError, /"w".*8-bit floats/) { THC.load(path("x.safetensors")) }
    assert_equal [1.5], THC.load(path("x.safetensors"), floats: :float)["w"].to_a
  end

  def test_safetensors_keep_names_shapes_and_metadata
    storages = { "größe" => THC::FloatStorage[[1.5], [2]], "step" => THC::LongStorage.new([], 7),
                 "none" => THC::BoolStorage.new([0, 3]) }
    THC.save(path("m.safetensors"), storages, metadata: { epoch: "3" })
    assert_equal storages, THC.load(path("m.safetensors"))
    assert_equal %i[half long], THC.load(path("m.safetensors"), floats: :half).values_at("größe", "step").map(&:type)
    THC::TensorFile.open(path("m.safetensors")) do |file|
      assert_equal [:safetensors, { "epoch" => "3" }, storages.keys.sort], [file.format, file.metadata, file.names.sort]
      assert_equal [7], file.load(:step).to_a
      assert_fails(KeyError, /"stop".*"step"/) { file.load("stop") }
      assert_fails(ArgumentError, /3 tensors/) { file.load }
    end
  end

  def test_a_class_loads_only_instances_of_itself
    THC::IntStorage[1].save(path("x.npy"))
    weights = Class.new(THC::FloatStorage)
    assert_instance_of weights, weights.load(path("x.npy"))
    assert_raises(ArgumentError) { THC::FloatStorage.load(path("x.npy"), type: :half) }
    assert_equal [1], THC::TensorFile.open(path("x.npy")) { _1.freeze.load("").to_a }
  end

  def test_a_load_loses_values_only_on_request
    THC::FloatStorage[1.7, 300].save(path("x.npy"))
    assert_fails(RangeError, /1\.7/) { THC::ByteStorage.load(path("x.npy")) }
    assert_equal [1, 255], THC::Storage.load(path("x.npy"), type: :byte).to_a
  end

  def test_dropped_files_and_shares_give_back_their_descriptors
    THC::IntStorage[1].save(path("x.npy"))
    assert_equal "2000", script(<<~RUBY, path("x.npy"), rlimit_nofile: 256)
      GC.disable
      print 2000.times.count { THC::TensorFile.new(ARGV[0]) && THC::IntStorage.shareable(1, device: :host) }
    RUBY
  end

  def test_closing_a_mapping_writes_it_back_even_if_it_has_a_view
    script(<<~RUBY, path("raw"))
      $view = THC::ByteStorage.map(ARGV[0], 4096, mode: :shared) { |bytes| bytes.fill(5).reshape(64, 64) }
      exit!(true)
    RUBY
    assert_equal [5] * 4096, File.binread(path("raw")).bytes
  end

  def test_a_write_back_that_fails_raises
    skip "the host maps the file's own pages" if device.backend == :host
    bytes = THC::ByteStorage.map(path("raw"), 4096, mode: :shared).fill(5)
    File.truncate(path("raw"), 0)
    assert_fails(THC::FileError, /raw/) { bytes.close }
    assert_predicate bytes, :closed?
  end

  def test_bad_files_and_arguments_are_named
    assert_fails(THC::FileError, /absent\.npy/) { THC::Storage.load(path("absent.npy")) }
    File.write(path("bad.npy"), "PK\x03\x04 and so on")
    assert_fails(THC::FormatError, /npz|zip/) { THC::Storage.load(path("bad.npy")) }
    assert_raises(ArgumentError) { THC::Storage.load("a\0b") }
    assert_raises(ArgumentError) { THC::IntStorage[1].save(path("x.safetensors"), name: "a\0b") }
    assert_raises(TypeError) { THC.save(path("x.npy"), { a: [1] }) }
    assert_raises(TypeError) { THC::IntStorage[1].save(path("x.npy"), progress: true) }
    refute_path_exists path("x.npy")
  end

  def test_progress_is_reported_on_the_callers_thread
    reports = []
    progress = ->(done, total) { reports << [Thread.current, done, total] }
    THC::ByteStorage.new(MIB).save(path("x.npy"))
    THC::Storage.load(path("x.npy"), progress:)
    assert_equal [[Thread.current], [MIB, MIB]], [reports.map(&:first).uniq, reports.last.drop(1)]
  end

  def test_ctrl_c_cancels_a_save_and_keeps_the_old_file
    THC::IntStorage[1].save(path("x.npy"))
    assert_equal "interrupted", script(<<~RUBY, path("x.npy"))
      storage = THC::ByteStorage.new(128 << 20)
      trap("INT", "DEFAULT")
      TracePoint.trace(:return) { Process.kill("INT", Process.pid) if _1.method_id == :tensors }
      begin
        storage.save(ARGV[0], type: :double)
      rescue Interrupt
        print "interrupted" if Thread.list.one?
      end
    RUBY
    assert_equal [["x.npy"], [1]], [Dir.children(@folder), THC::Storage.load(path("x.npy")).to_a]
  end

  def test_a_shared_mapping_creates_its_file_and_keeps_what_was_written
    THC::FloatStorage.map(path("raw"), 10_000, mode: :shared) { |floats| floats[9999] = 1.5 }
    assert_equal [40_000, 1.5], [File.size(path("raw")), THC::FloatStorage.map(path("raw")).last]
  end

  def test_only_a_shared_mapping_changes_its_file
    File.write(path("raw"), "abcd")
    THC::ByteStorage.map(path("raw")) { _1.fill(0) }
    THC::ByteStorage.map(path("raw"), mode: :read_only) do |bytes|
      assert_predicate bytes, :read_only?
      assert_fails(THC::Error, /read-only/) { bytes[0] = 0 }
    end
    THC::ByteStorage.map(path("raw"), 2, mode: :shared, offset_bytes: 1).write("XY").flush
    assert_equal "aXYd", File.read(path("raw"))
  end

  def test_a_mapping_larger_than_the_disk_fails_and_leaves_no_file
    assert_raises(THC::Error) { THC::ByteStorage.map(path("raw"), 2**50, mode: :shared) }
    refute_path_exists path("raw")
  end

  def test_a_shared_mapping_is_written_at_exit
    script("$kept = THC::ByteStorage.map(ARGV[0], 2, mode: :shared).write('ok')", path("raw"))
    assert_equal "ok", File.read(path("raw"))
  end
end
