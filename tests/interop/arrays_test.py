"""Shares memory with real array libraries, each scenario in a process of its own, all at once.

Usage: arrays_test.py LIBRARY...   any of numpy, torch, cupy and jax

THC_LIBRARY names libthc. With THC_BACKEND=cuda all but NumPy use the GPU, and PyTorch and CuPy
also run on libthc's pool.
"""

from __future__ import annotations

import ctypes
import gc
import importlib
import importlib.util
import os
import subprocess
import sys
import threading
import time
import unittest
import weakref
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy
from peers import BUSY_FLOATS, BUSY_PASSES, PEERS, Peer

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "examples"))
MIB = 1 << 20
TIMEOUT_SECONDS = 60
ON_CUDA = os.environ.get("THC_BACKEND") == "cuda"
# The first round compiles kernels, and that would hide a missing wait.
ROUNDS = (1, 2, 3)

# Set by run_scenario, in the order under test.
thc: Any
peer: Peer
device: Any
left_at_exit = []


def live_bytes() -> int:
    return int(thc.memory_info(device).live_bytes)


def filled(value: int, count: int = 1024, stream: Any = None) -> Any:
    ours = thc.Tensor.new("int32", (count,), device)
    ours.fill(numpy.int32(value).tobytes(), stream)
    return ours


def is_exported(ours: Any) -> bool:
    try:
        thc.call("thc_storage_resize", ours.storage, ctypes.c_int64(5000), None)
    except ValueError as error:
        return "view" in str(error)
    return False


class Scenario(unittest.TestCase):
    def assert_all(self, array: Any, value: int) -> None:
        self.assertEqual(set(peer.to_numpy(array).flat), {value})

    def assert_soon(self, condition: Callable[[], bool]) -> None:
        """JAX lets go of memory on threads of its own."""
        deadline = time.monotonic() + 5
        while not condition():
            self.assertLess(time.monotonic(), deadline, "it did not come true")
            gc.collect()
            time.sleep(0.01)


class Exchange(Scenario):
    def test_every_type_goes_there_and_back_at_one_address(self) -> None:
        for dtype in peer.types:
            with self.subTest(dtype):
                values = numpy.arange(6).reshape(2, 3).astype(dtype)
                ours = thc.Tensor.new(dtype, (2, 3), device)
                ours.fill(values.tobytes())
                theirs = peer.take(ours)
                self.assertEqual(peer.address(theirs), ours.info.data)
                self.assertEqual(peer.to_numpy(theirs).dtype, dtype)
                self.assertEqual(peer.to_numpy(theirs).tolist(), values.tolist())

                theirs = peer.array(values)
                ours = thc.Tensor.from_dlpack(theirs)
                self.assertEqual((thc.TYPES[ours.info.type], ours.shape), (dtype, (2, 3)))
                self.assertEqual(ours.info.data, peer.address(theirs))
                self.assertEqual(ours.to_bytes(), values.tobytes())

    def test_scalars_and_empty_tensors_keep_their_shapes(self) -> None:
        for shape in ((), (0,), (3, 0, 2), (1, 5, 1)):
            with self.subTest(shape):
                ours = thc.Tensor.new("float32", shape, device)
                self.assertEqual(tuple(peer.take(ours).shape), shape)
                theirs = peer.array(numpy.zeros(shape, "float32"))
                self.assertEqual(thc.Tensor.from_dlpack(theirs).shape, shape)

    def test_a_slice_is_shared_and_a_strided_one_refused(self) -> None:
        if not peer.has_views:
            self.skipTest("its slices are copies")
        theirs = peer.array(numpy.zeros((3, 2), "int32"))
        ours = thc.Tensor.from_dlpack(theirs[1])
        ours.fill(numpy.int32(9).tobytes())
        self.assertEqual(peer.to_numpy(theirs).tolist(), [[0, 0], [9, 9], [0, 0]])
        for strided in (theirs.T, theirs[::2]):
            self.assertRaisesRegex(BufferError, "strided", thc.Tensor.from_dlpack, strided)
        self.assertEqual(thc.Tensor.from_dlpack(theirs[:1].T).shape, (2, 1))

    def test_complex_numbers_are_refused_by_name(self) -> None:
        theirs = peer.array(numpy.ones(2, "complex64"))
        self.assertRaisesRegex(BufferError, "complex", thc.Tensor.from_dlpack, theirs)
        self.assert_all(theirs, 1)

    def test_our_memory_lasts_until_their_array_goes_on_any_thread(self) -> None:
        holder = [peer.take(filled(7, MIB))]
        filled(8, MIB)
        while_held = live_bytes()
        self.assert_all(holder[0], 7)
        dropper = threading.Thread(target=holder.clear)
        dropper.start()
        dropper.join()
        self.assert_soon(lambda: live_bytes() <= while_held - 4 * MIB)

    def test_an_export_pins_the_storage_until_they_drop_it(self) -> None:
        ours = filled(7)
        theirs = peer.take(ours)
        self.assertTrue(is_exported(ours))
        del theirs
        self.assert_soon(lambda: not is_exported(ours))

    def test_a_capsule_that_nobody_takes_lets_the_storage_go(self) -> None:
        ours = filled(7)
        capsule = ours.__dlpack__()
        filled(0)
        self.assertTrue(is_exported(ours))
        del capsule
        filled(0)
        self.assertFalse(is_exported(ours))

    def test_their_memory_lasts_whichever_side_drops_first(self) -> None:
        sevens = numpy.full(1024, 7, "int32")
        ours = thc.Tensor.from_dlpack(peer.array(sevens))
        theirs = peer.array(sevens + 1)
        self.assertEqual(ours.to_bytes(), sevens.tobytes())
        thc.Tensor.from_dlpack(theirs)
        thc.call("thc_device_synchronize", device)
        peer.array(sevens)
        self.assert_all(theirs, 8)

    def test_their_stream_waits_for_ours(self) -> None:
        stream = thc.new_stream(device)
        ballast = filled(0, BUSY_FLOATS if peer.on_gpu else 8)
        with peer.side_stream():
            for value in ROUNDS:
                ours = filled(0)
                for _ in range(BUSY_PASSES):
                    ballast.fill(b"busy", stream)
                ours.fill(numpy.int32(value).tobytes(), stream)
                self.assert_all(peer.take(ours), value)

    def test_our_stream_waits_for_theirs(self) -> None:
        with peer.side_stream():
            for stream in (None, thc.new_stream(device)):
                for value in ROUNDS:
                    values = numpy.full(1024, 10 * value, "int32")
                    ours = thc.Tensor.from_dlpack(peer.add_one_late(peer.array(values)), stream)
                    self.assertEqual(ours.to_bytes(stream), (values + 1).tobytes())

    def test_memory_is_not_reused_while_their_work_is_queued(self) -> None:
        with peer.side_stream():
            for value in ROUNDS:
                result = peer.add_one_late(peer.take(filled(value)))
                others = [filled(-5) for _ in range(8)]
                self.assert_all(result, value + 1)
                del others


class NumPyOnly(Scenario):
    def test_the_last_release_frees_their_array_at_once(self) -> None:
        theirs = numpy.arange(3)
        alive = weakref.ref(theirs)
        ours = thc.Tensor.from_dlpack(theirs)
        del theirs
        self.assertIsNotNone(alive())
        del ours
        self.assertIsNone(alive())

    def test_a_type_that_they_refuse_is_their_error(self) -> None:
        ours = thc.Tensor.new("bfloat16", (2,), device)
        self.assertRaises((RuntimeError, BufferError), numpy.from_dlpack, ours)

    @unittest.skipIf(numpy.lib.NumpyVersion(numpy.__version__) < "2.1.0", "legacy form only")
    def test_the_read_only_flag_goes_both_ways(self) -> None:
        ours = thc.Tensor.from_dlpack(numpy.frombuffer(b"abcd", "uint8"))
        self.assertRaisesRegex(ValueError, "read-only", ours.fill, b"x")
        self.assertFalse(numpy.from_dlpack(ours).flags.writeable)
        self.assertRaisesRegex(BufferError, "read-only", ours.__dlpack__)
        # Some releases make every import read-only, even of their own arrays.
        self.assertEqual(numpy.from_dlpack(filled(1)).flags.writeable,
                         numpy.from_dlpack(numpy.ones(1)).flags.writeable)


class OnOurPool(Scenario):
    def test_arrays_come_from_the_pool_and_go_back(self) -> None:
        before = live_bytes()
        theirs = peer.array(numpy.ones(MIB, "uint8"))
        self.assertGreaterEqual(live_bytes(), before + MIB)
        self.assertEqual(thc.Tensor.from_dlpack(theirs).to_bytes(), b"\1" * MIB)
        del theirs
        thc.call("thc_device_synchronize", device)
        self.assertEqual(live_bytes(), before)

    def test_exhaustion_is_an_exception_and_work_goes_on(self) -> None:
        with self.assertRaisesRegex((RuntimeError, MemoryError), "(?i)out of memory"):
            where = {"device": "cuda"} if peer.module == "torch" else {}
            peer.library.empty(1 << 42, **where)
        self.assert_all(peer.array(numpy.ones(4)), 1)

    def test_memory_freed_on_one_stream_is_safe_on_another(self) -> None:
        # More streams than the pool tells apart.
        for value in range(36):
            with peer.side_stream():
                result = peer.add_one_late(peer.array(numpy.full(1024, value, "int32")))
                others = [filled(-5) for _ in range(8)]
                self.assert_all(result, value + 1)
                del others


class PyTorchOnOurPool(Scenario):
    def test_record_stream_holds_memory_back(self) -> None:
        for value in ROUNDS:
            theirs = peer.array(numpy.full(1024, value, "int32"))
            with peer.side_stream():
                result = peer.add_one_late(theirs)
                theirs.record_stream(peer.library.cuda.current_stream())
                del theirs
                others = [filled(-5) for _ in range(8)]
                self.assert_all(result, value + 1)
                del others

    def test_empty_cache_gives_memory_back(self) -> None:
        peer.library.empty(1 << 28, device="cuda")
        held = thc.memory_info(device).held_bytes
        peer.library.cuda.empty_cache()
        self.assertLess(thc.memory_info(device).held_bytes, held - (1 << 29))


def run_scenario(name: str, order: str) -> bool:
    global thc, peer, device
    on_gpu = ON_CUDA and name != "numpy"
    if order == "second":
        peer = PEERS[name](on_gpu)
    thc = importlib.import_module("thc_arrays")
    device = thc.device(thc.CUDA if on_gpu else thc.HOST)
    filled(0).to_bytes()
    cases: list[type[Scenario]] = [Exchange, NumPyOnly] if name == "numpy" else [Exchange]
    if order == "pool":
        thc.use_pool_in_pytorch() if name == "torch" else thc.use_pool_in_cupy()
        cases = [OnOurPool, PyTorchOnOurPool] if name == "torch" else [OnOurPool]
    if order != "second":
        peer = PEERS[name](on_gpu)

    suite = unittest.TestSuite(map(unittest.defaultTestLoader.loadTestsFromTestCase, cases))
    result = unittest.TextTestRunner(sys.stdout, verbosity=2).run(suite)
    failed, skipped = len(result.failures) + len(result.errors), len(result.skipped)
    passed = max(result.testsRun - failed - skipped, 0)
    print(f"{passed} passed, {failed} failed, {skipped} skipped")
    # The exit status shows whether the process survives these.
    left_at_exit.append(peer.take(filled(1)))
    left_at_exit.append(thc.Tensor.from_dlpack(peer.array(numpy.ones(4))))
    return result.wasSuccessful()


def run_child(name: str, order: str) -> tuple[bool, str]:
    heading = f"== {name}, libthc {'as its allocator' if order == 'pool' else 'loaded ' + order}"
    if importlib.util.find_spec(name) is None:
        return True, f"{heading}: it is not installed\n0 passed, 0 failed, 1 skipped"
    child = subprocess.run(
        ["timeout", "--kill-after", "5", "--signal", "ABRT", str(TIMEOUT_SECONDS), sys.executable,
         "-u", "-X", "faulthandler", __file__, "--child", name, order],
        env=os.environ | {"XLA_PYTHON_CLIENT_PREALLOCATE": "false"}, text=True, check=False,
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return child.returncode == 0, f"{heading}: status {child.returncode}\n{child.stdout}"


def main(names: list[str]) -> bool:
    scenarios = [(name, order) for name in names for order in ("first", "second")]
    scenarios += [(name, "pool") for name in names if ON_CUDA and name in ("torch", "cupy")]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        outcomes = list(pool.map(lambda scenario: run_child(*scenario), scenarios))
    # Failures last, where the end of a log shows them.
    for _, output in sorted(outcomes, key=lambda outcome: not outcome[0]):
        print(output)
    return all(passed for passed, _ in outcomes)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--child"]:
        sys.exit(not run_scenario(*sys.argv[2:]))
    if not sys.argv[1:] or not set(sys.argv[1:]) <= set(PEERS):
        sys.exit(__doc__)
    sys.exit(not main(sys.argv[1:]))
