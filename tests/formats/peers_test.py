"""Files go both ways between libthc and the real NumPy, safetensors, PyTorch and Torch7.

The last two wrote the files in written/. Where PyTorch is installed, it writes larger ones too.

Usage: peers_test.py LIBTHC
"""

import collections
import contextlib
import ctypes
import gzip
import importlib.util
import itertools
import json
import pickle
import sys
import tempfile
import unittest
import unittest.mock
import zipfile
from collections.abc import Iterator
from ctypes import byref, c_char_p, c_int32, c_int64, c_uint32, c_void_p
from pathlib import Path
from typing import Any

import numpy

# In the order of thc_element_type, which ends with bfloat16.
TYPES = [numpy.dtype(code) for code in "u1 i1 i2 i4 i8 f2 f4 f8 u2 u4 u8 ?".split()]
BFLOAT16 = len(TYPES)
SHAPES = [(), (0,), (3, 0, 2), (7,), (5, 3), (2, 1, 4, 3)]
LIBRARY = ctypes.CDLL(sys.argv[1])
FLOAT32 = TYPES.index(numpy.dtype("f4"))
WRITTEN = Path(__file__).parent / "written"
RANDOM = numpy.random.default_rng(4)
Pair = collections.namedtuple("Pair", "first second")


class Tensor(ctypes.Structure):
    _fields_ = [("struct_size", c_uint32), ("rank", c_int32), ("storage", c_void_p),
                ("offset", c_int64), ("shape", c_int64 * 32)]


class Entry(ctypes.Structure):
    _fields_ = [("struct_size", c_uint32), ("type", c_int32), ("name", c_char_p),
                ("stored_type", c_char_p), ("refusal", c_char_p), ("offset_bytes", c_int64),
                ("bytes", c_int64), ("rank", c_int32), ("reserved", c_uint32),
                ("shape", c_int64 * 32)]


class Failure(Exception):
    pass


def call(name: str, *arguments: Any) -> None:
    function = getattr(LIBRARY, f"thc_{name}")
    function.restype = c_void_p
    if error := function(*arguments):
        LIBRARY.thc_error_get_message.restype = c_char_p
        message = LIBRARY.thc_error_get_message(c_void_p(error)).decode()
        LIBRARY.thc_error_release(c_void_p(error))
        raise Failure(message)


def result(name: str, out: Any, *arguments: Any) -> Any:
    call(name, *arguments, byref(out))
    return out


def device() -> Any:
    return result("device_get", c_void_p(), 0, 0)


def converting(element_type: int | None) -> Any:
    return None if element_type is None else (c_int32 * 8)(32, 1, element_type)


@contextlib.contextmanager
def opened(path: Path) -> Iterator[Any]:
    file = result("file_open", c_void_p(), bytes(path))
    try:
        yield file
    finally:
        LIBRARY.thc_file_release(file)


def download(storage: Any, shape: list[int]) -> Any:
    """Releases the storage. bfloat16 comes as the float32 of the same value."""
    _, loaded_type = result("storage_get_info", (c_int32 * 2)(8), storage)
    array = numpy.empty(shape, "u2" if loaded_type == BFLOAT16 else TYPES[loaded_type])
    call("storage_read", storage, c_int64(0), c_int64(array.size), c_void_p(array.ctypes.data),
         None)
    LIBRARY.thc_storage_release(storage)
    return (array.astype("u4") << 16).view("f4") if loaded_type == BFLOAT16 else array


def load(path: Path, name: str = "", element_type: int | None = None) -> Any:
    with opened(path) as file:
        index = result("file_find", c_int64(), file, name.encode())
        tensor = result("file_load", Tensor(ctypes.sizeof(Tensor)), file, index, device(),
                        converting(element_type))
    return download(c_void_p(tensor.storage), tensor.shape[:tensor.rank])


def load_all(path: Path, element_type: int | None = None) -> dict[str, Any]:
    """A tensor that cannot be loaded comes as its refusal."""
    with opened(path) as file:
        count = result("file_get_info", (c_int64 * 3)(24), file)[1]
        storages = (c_void_p * count)()
        call("file_load_all", file, device(), converting(element_type), storages, c_int64(count))
        entries = [result("file_get_entry", Entry(ctypes.sizeof(Entry)), file, c_int64(index))
                   for index in range(count)]
        return {entry.name.decode(): download(c_void_p(storage), entry.shape[:entry.rank])
                if storage else entry.refusal.decode() for entry, storage in zip(entries, storages)}


def upload(array: Any) -> Tensor:
    size = c_int64(array.size)
    storage = result("storage_new", c_void_p(), device(), TYPES.index(array.dtype), size, None)
    call("storage_write", storage, c_int64(0), size, array.tobytes(), None)
    return Tensor(ctypes.sizeof(Tensor), array.ndim, storage, 0, array.shape)


def save(path: Path, arrays: dict[str, Any], metadata: dict[str, str],
         element_type: int | None = None) -> None:
    tensors = [upload(array) for array in arrays.values()]
    names = [name.encode() for name in arrays]
    named = [field for name, tensor in zip(names, tensors)
             for field in (name, ctypes.addressof(tensor))]
    texts = [text.encode() for pair in metadata.items() for text in pair]
    call("file_save", bytes(path), 0, (c_char_p * len(named))(*named), c_int64(len(tensors)),
         (c_char_p * len(texts))(*texts), c_int64(len(metadata)), converting(element_type))
    for tensor in tensors:
        LIBRARY.thc_storage_release(c_void_p(tensor.storage))


def sample(dtype: Any, shape: tuple[int, ...]) -> Any:
    """Any bits at all, NaNs included."""
    raw = RANDOM.integers(2 if dtype == "?" else 256, dtype="u1",
                          size=int(numpy.prod(shape)) * dtype.itemsize)
    return raw.view(dtype).reshape(shape)


class WithFile(unittest.TestCase):
    suffix = ""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.path = Path(folder.name, f"données{self.suffix}")

    def assert_same(self, got: Any, wanted: Any) -> None:
        wanted = wanted.astype(wanted.dtype.newbyteorder("="))
        self.assertEqual((got.dtype, got.shape), (wanted.dtype, wanted.shape))
        self.assertTrue(got.tobytes() == wanted.tobytes(), f"{wanted.dtype} {wanted.shape}")

    def assert_all_same(self, got: dict[str, Any], wanted: Any) -> None:
        self.assertEqual(sorted(got), sorted(wanted))
        for name in got:
            self.assert_same(got[name], wanted[name])

    def assert_no_prefix_loads(self, content: bytes, step: int) -> None:
        for size in [*range(32, len(content), step), *range(len(content) - 30, len(content))]:
            self.path.write_bytes(content[:size])
            self.assertRaisesRegex(Failure, "truncated", load_all, self.path)


class NumPy(WithFile):
    suffix = ".npy"

    def test_we_read_every_type_shape_order_and_version(self) -> None:
        versions = itertools.cycle([(1, 0), (2, 0), (3, 0)])
        for dtype, shape, ends, order in itertools.product(TYPES, SHAPES, "<>", "CF"):
            array = numpy.array(sample(dtype.newbyteorder(ends), shape), order=order)
            with self.path.open("wb") as file:
                numpy.lib.format.write_array(file, array, next(versions))
            self.assert_same(load(self.path), numpy.load(self.path))

    def test_we_read_fortran_arrays_of_several_tiles(self) -> None:
        for shape in [(601, 8209), (3, 1_500_001), (5, 113, 3, 2999)]:
            numpy.save(self.path, sample(numpy.dtype(">i8"), shape[::-1]).T)
            self.assert_same(load(self.path), numpy.load(self.path))

    def test_we_convert_as_it_does(self) -> None:
        numpy.save(self.path, RANDOM.normal(size=(300, 7)).astype(">f4").T)
        half = numpy.dtype("f2")
        self.assert_same(load(self.path, "", TYPES.index(half)), numpy.load(self.path).astype(half))

    def test_it_reads_every_type_and_shape(self) -> None:
        for dtype, shape in itertools.product(TYPES, SHAPES):
            array = sample(dtype, shape)
            save(self.path, {"": array}, {})
            self.assert_same(numpy.load(self.path), array)

    def test_we_name_what_we_cannot_hold(self) -> None:
        kinds = {"complex": "c16", "strings": "U3", "objects": "O", "dates": "M8[s]",
                 "structured": [("größe", "f4"), ("b", [("c", "i2", (2,))])]}
        for cause, dtype in kinds.items():
            numpy.save(self.path, numpy.zeros(2, dtype))
            self.assertRaisesRegex(Failure, cause, load, self.path)

    def test_we_name_its_other_files(self) -> None:
        writers = {"text": numpy.savetxt,
                   "pickle": lambda file, array: pickle.dump(array, file),
                   "gzip": lambda file, array: file.write(gzip.compress(array.tobytes()))}
        for cause, write in writers.items():
            with self.path.open("wb") as file:
                write(file, numpy.ones(3))
            self.assertRaisesRegex(Failure, cause, load, self.path)

    @unittest.skipUnless(importlib.util.find_spec("ml_dtypes"), "ml_dtypes is not installed")
    def test_we_read_its_bfloat16_only_when_told(self) -> None:
        import ml_dtypes
        array = numpy.array([[1.5, -2], [3e38, 0]], ml_dtypes.bfloat16).T
        numpy.save(self.path, array)
        self.assert_same(load(self.path, "", BFLOAT16), array.astype("f4"))
        for element_type in (None, FLOAT32):
            self.assertRaisesRegex(Failure, "bfloat16", load, self.path, "", element_type)


class Archives(WithFile):
    suffix = ".npz"
    arrays = {f"层/{dtype}{shape}": sample(dtype, shape) for dtype in TYPES for shape in SHAPES}
    large = {"long": sample(numpy.dtype("f4"), (2_500_001,)), "next": sample(TYPES[0], (3,))}

    def test_we_read_stored_and_deflated_arrays_in_any_order(self) -> None:
        arrays = {**self.arrays, **self.large,
                  "fortran": sample(numpy.dtype(">i4"), (900, 700)).T,
                  "big-endian": sample(numpy.dtype(">f8"), (300_000,))}
        for write, contents in itertools.product((numpy.savez, numpy.savez_compressed),
                                                 (arrays, {})):
            write(self.path, **contents)
            self.assert_all_same(load_all(self.path), contents)

    def test_we_read_zip64_records(self) -> None:
        with unittest.mock.patch.multiple(zipfile, ZIP64_LIMIT=1, ZIP_FILECOUNT_LIMIT=1):
            numpy.savez(self.path, **self.arrays)
        self.assertIn(b"PK\6\6", self.path.read_bytes())
        self.assert_all_same(load_all(self.path), self.arrays)

    def test_it_reads_what_we_save(self) -> None:
        several_batches = {"middling": sample(TYPES[0], (7_000_001,))}
        for arrays in ({**self.large, **several_batches, **self.arrays}, {}):
            save(self.path, arrays, {})
            with numpy.load(self.path) as file:
                self.assert_all_same(dict(file), arrays)
            self.assert_all_same(load_all(self.path), arrays)
            # Readers that never see the directory take the CRC-32 from each member's header.
            content = self.path.read_bytes()
            with zipfile.ZipFile(self.path) as archive:
                for member in archive.infolist():
                    at = member.header_offset + 14
                    self.assertEqual(int.from_bytes(content[at:at + 4], "little"), member.CRC)
        self.assertRaisesRegex(Failure, "no metadata", save, self.path, {}, {"a": "b"})

    def test_a_changed_byte_or_a_cut_is_an_error(self) -> None:
        for write in (numpy.savez, numpy.savez_compressed):
            write(self.path, x=sample(TYPES[0], (20_000,)))
            content = bytearray(self.path.read_bytes())
            self.assert_no_prefix_loads(bytes(content), 997)
            content[10_000] ^= 1
            self.path.write_bytes(content)
            self.assertRaisesRegex(Failure, "damaged", load_all, self.path)

    def test_no_flipped_bit_changes_a_name_a_shape_or_a_value(self) -> None:
        arrays = {"a": sample(numpy.dtype("i4"), (3, 7)), "b": sample(TYPES[0], (1,))}
        numpy.savez(self.path, **arrays)
        content = self.path.read_bytes()
        for at, bit in itertools.product(range(len(content)), (1, 2)):
            self.path.write_bytes(content[:at] + bytes([content[at] ^ bit]) + content[at + 1:])
            with contextlib.suppress(Failure):
                loaded = load_all(self.path)
                refused = {name for name in loaded if isinstance(loaded[name], str)}
                self.assert_all_same(loaded | {name: arrays[name] for name in refused}, arrays)

    def test_it_reads_more_members_than_a_plain_zip_can_count(self) -> None:
        save(self.path, {str(at): numpy.int32(at) for at in range(1 << 16)}, {})
        with numpy.load(self.path) as file:
            self.assertEqual((len(file), file["65535"]), (1 << 16, 65535))
        self.assertEqual(load(self.path, "65535"), 65535)

    def test_we_name_other_archives(self) -> None:
        for method, cause in ((zipfile.ZIP_STORED, "neither"), (zipfile.ZIP_BZIP2, "method 12")):
            with zipfile.ZipFile(self.path, "w", method) as archive:
                archive.writestr("notes.txt", "text")
            self.assertRaisesRegex(Failure, cause, load_all, self.path)


class PyTorch(WithFile):
    suffix = ".pt"

    def rezip(self, source: Path, method: int) -> None:
        with zipfile.ZipFile(source) as old, zipfile.ZipFile(self.path, "w", method) as new:
            for name in old.namelist():
                new.writestr(name, old.read(name))

    def test_we_read_both_formats_and_every_protocol(self) -> None:
        self.rezip(WRITTEN / "zip-2.pt", zipfile.ZIP_DEFLATED)
        paths = [*WRITTEN.glob("*-[1-5].pt"), self.path]
        self.assertEqual(len(paths), 7)
        with numpy.load(WRITTEN / "checkpoint.npz") as wanted:
            self.assertIn("optimizer.state.0.exp_avg", wanted)
            for path in paths:
                self.assert_all_same(load_all(path), wanted)

    def test_we_widen_every_8_bit_float_only_when_told(self) -> None:
        with numpy.load(WRITTEN / "float8.npz") as wanted:
            for element_type in (FLOAT32, BFLOAT16):
                for name, array in load_all(WRITTEN / "float8.pt", element_type).items():
                    numpy.testing.assert_array_equal(array, wanted[name])
        for element_type in (None, 0):
            self.assertIn("8-bit floats", load_all(WRITTEN / "float8.pt", element_type)["e5m2"])

    def test_we_name_the_tensors_that_we_cannot_load(self) -> None:
        loaded = load_all(WRITTEN / "refused.pt")
        self.assertEqual(loaded.pop("plain").tolist(), [1])
        self.assertIn("limit", loaded.pop("repeated"))
        self.assertEqual([name for name, refusal in loaded.items() if name in refusal],
                         ["sparse", "complex", "meta", "negated"])
        self.assertRaisesRegex(Failure, "no tensors.*state_dict", load_all, WRITTEN / "module.pt")

    def test_we_run_nothing(self) -> None:
        witness = self.path.with_name("witness")

        class Touches:
            def __reduce__(self) -> Any:
                return Path.touch, (witness,)

        with zipfile.ZipFile(self.path, "w") as archive:
            archive.writestr("archive/data.pkl", pickle.dumps({"x": Touches()}))
        self.assertRaisesRegex(Failure, "no tensors", load_all, self.path)
        self.assertFalse(witness.exists())

    def test_a_cut_is_an_error(self) -> None:
        self.assert_no_prefix_loads((WRITTEN / "legacy-4.pt").read_bytes(), 37)
        self.assert_no_prefix_loads((WRITTEN / "zip-2.pt").read_bytes(), 37)

    @unittest.skipUnless(importlib.util.find_spec("torch"), "PyTorch is not installed")
    def test_we_follow_named_tuples_and_counters(self) -> None:
        import torch
        x = torch.tensor([3, 5])
        for protocol in range(1, 6):
            torch.save([Pair(x, 7), x.topk(1), collections.Counter(a=x)], self.path,
                       pickle_protocol=protocol)
            self.assertEqual({name: array.tolist() for name, array in load_all(self.path).items()},
                             {"0.0": [3, 5], "1.0": [5], "1.1": [1], "2.a": [3, 5]})

    @unittest.skipUnless(importlib.util.find_spec("torch"), "PyTorch is not installed")
    def test_we_read_views_of_several_tiles(self) -> None:
        import torch
        base = torch.from_numpy(sample(numpy.dtype("i8"), (41, 301, 503)))
        views = {"whole": base, "permuted": base.permute(1, 2, 0),
                 "reversed": base.permute(2, 1, 0), "stepped": base[::2, 5:, ::3],
                 "column": base[:, :, 7], "expanded": base[3, :, :1].expand(301, 15_000),
                 "windows": base[0, 0].unfold(0, 9, 2)}
        torch.save(views, self.path)
        self.assert_all_same(load_all(self.path), {name: views[name].numpy() for name in views})


class Torch7(WithFile):
    suffix = ".t7"
    cube = numpy.arange(24, dtype="i2").reshape(2, 3, 4)

    def test_we_read_tables_storages_views_and_instances(self) -> None:
        names = "Byte Char Short Int Long Half Float Double".split()
        self.assert_all_same(load_all(WRITTEN / "table.t7"), {
            "views.1": self.cube, "views.2": self.cube.T, "views.3": self.cube[:, :, 1:3],
            "views.4": numpy.tile(self.cube[0, 0], (3, 1)), "layers.1.weight": self.cube[1],
            "storage": numpy.array([5, 6], "i4"), "empty": numpy.zeros(0, "f4"),
            **{f"types.{name}": numpy.array([0, 1, 100], dtype)
               for name, dtype in zip(names, TYPES)}})
        self.assert_same(load(WRITTEN / "tensor.t7"), self.cube)
        self.assertRaisesRegex(Failure, "ASCII", load, WRITTEN / "ascii.t7")

    def test_we_save_the_bytes_that_it_does(self) -> None:
        for name, theirs in (("", "tensor.t7"), ("cube", "named.t7")):
            save(self.path, {name: self.cube}, {})
            self.assertEqual(self.path.read_bytes(), (WRITTEN / theirs).read_bytes())

    def test_we_read_what_we_save(self) -> None:
        arrays = {f"{dtype}.{shape}": sample(dtype, shape)
                  for dtype in TYPES[:8] for shape in SHAPES}
        arrays |= Archives.large
        save(self.path, arrays, {})
        self.assert_all_same(load_all(self.path), {
            name: array if array.ndim and array.size else array.ravel()
            for name, array in arrays.items()})
        self.assertRaisesRegex(Failure, "Torch7 lacks", save, self.path,
                               {"x": numpy.ones(1, "?")}, {})

    def test_a_cut_is_an_error(self) -> None:
        self.assert_no_prefix_loads((WRITTEN / "table.t7").read_bytes(), 13)


@unittest.skipUnless(importlib.util.find_spec("safetensors"), "safetensors is not installed")
class Safetensors(WithFile):
    suffix = ".safetensors"
    metadata = {"format": "np", "作者": 'a "quoted"\nline'}
    arrays = {f"层.{dtype}/🙂{shape}": sample(dtype, shape) for dtype in TYPES for shape in SHAPES}

    def test_we_read_every_type_and_shape(self) -> None:
        from safetensors.numpy import save_file
        save_file(self.arrays, self.path, self.metadata)
        for name, array in self.arrays.items():
            self.assert_same(load(self.path, name), array)
        file = result("file_open", c_void_p(), bytes(self.path))
        pairs = [result("file_get_metadata", (c_char_p * 2)(), file, c_int64(at)) for at in (0, 1)]
        self.assertEqual({key.decode(): value.decode() for key, value in pairs}, self.metadata)
        LIBRARY.thc_file_release(file)

    def test_it_reads_every_type_and_shape(self) -> None:
        from safetensors import safe_open
        for arrays in (self.arrays, {}):
            save(self.path, arrays, self.metadata)
            with safe_open(self.path, "numpy") as file:
                self.assertEqual((set(file.keys()), file.metadata()), (set(arrays), self.metadata))
                for name, array in arrays.items():
                    self.assert_same(file.get_tensor(name), array)

    def test_we_read_its_shards_by_their_index_or_their_folder(self) -> None:
        from safetensors.numpy import save_file
        shard_of = {name: f"model-0000{1 + at % 3}-of-00003.safetensors"
                    for at, name in enumerate(self.arrays)}
        for shard in set(shard_of.values()):
            save_file({name: self.arrays[name] for name in shard_of if shard_of[name] == shard},
                      self.path.with_name(shard))
        index = self.path.with_name("model.safetensors.index.json")
        index.write_text(json.dumps({"metadata": {"total_size": 1}, "weight_map": shard_of}))
        for path in (index, index.parent):
            self.assert_all_same(load_all(path), self.arrays)

    def test_it_reads_bfloat16(self) -> None:
        from safetensors import deserialize
        save(self.path, {"x": numpy.array([1.5, -2], "f4")}, {}, BFLOAT16)
        (name, tensor), = deserialize(self.path.read_bytes())
        self.assertEqual((name, tensor["dtype"], bytes(tensor["data"])),
                         ("x", "BF16", b"\xc0\x3f\x00\xc0"))


if __name__ == "__main__":
    outcome = unittest.main(argv=sys.argv[:1], exit=False).result
    failed, skipped = len(outcome.failures) + len(outcome.errors), len(outcome.skipped)
    print(f"{outcome.testsRun - failed - skipped} passed, {failed} failed, {skipped} skipped")
    sys.exit(failed > 0)
