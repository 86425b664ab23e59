"""Holds the built library, which LIBTHC names, and the public headers to the description."""

from __future__ import annotations

import importlib
import os
import re
import shlex
import subprocess
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LIBRARY = os.environ["LIBTHC"]
LANGUAGES = {
    "c": [*shlex.split(os.environ.get("CC", "cc")), "-std=c99"],
    "c++": [*shlex.split(os.environ.get("CXX", "c++")), "-std=c++11"],
}
# A sanitizer's runtime counts as the compiler's.
RUNTIMES = r"ld-linux.*|lib(c|m|z|dl|rt|pthread|gcc_s|stdc\+\+|asan|tsan|ubsan)\.so\.\d+"


def output_of(*command: str) -> str:
    return subprocess.check_output(command, text=True, env={**os.environ, "LC_ALL": "C"})


def described_symbols() -> list[str]:
    sys.path.insert(0, str(ROOT / "abi"))
    return list(importlib.import_module("generator.parser").load(ROOT / "abi").symbols())


class Library(unittest.TestCase):
    def test_exports_what_is_described_and_nothing_else(self) -> None:
        lines = output_of("nm", "--dynamic", "--defined-only", LIBRARY).splitlines()
        self.assertEqual({line.split()[-1] for line in lines}, set(described_symbols()))

    def test_needs_only_zlib_and_the_c_and_cpp_runtimes(self) -> None:
        needed = re.findall(r"\(NEEDED\).*\[(.*)\]", output_of("readelf", "--dynamic", LIBRARY))
        self.assertIn("libc.so.6", needed)
        self.assertEqual([name for name in needed if not re.fullmatch(RUNTIMES, name)], [])

    def test_has_a_soname_and_is_never_unloaded(self) -> None:
        dynamic = output_of("readelf", "--dynamic", LIBRARY)
        self.assertRegex(dynamic, r"\(SONAME\).*\[libthc\.so\.\d+\]")
        self.assertRegex(dynamic, r"\(FLAGS_1\).*NODELETE")


class Headers(unittest.TestCase):
    def compile(self, language: str, source: str, *flags: str) -> subprocess.CompletedProcess[str]:
        command = [*LANGUAGES[language], "-fsyntax-only", *flags, "-x", language, "-"]
        return subprocess.run(command, input=source, capture_output=True, text=True, check=False)

    def assert_compiles(self, source: str, *flags: str) -> None:
        for language in LANGUAGES:
            result = self.compile(language, source, "-Wall", "-Wextra", "-Werror", *flags)
            self.assertEqual(result.returncode, 0, f"as {language}: {result.stderr}")

    def test_each_compiles_alone_from_its_own_folder(self) -> None:
        headers = sorted(path for path in ROOT.glob("include/*/*.h") if "Generate" not in path.name)
        self.assertGreater(len(headers), 0)
        for header in headers:
            with self.subTest(header.name):
                source = f'#include "{header}"\n#include "{header}"\nint unit;\n'
                self.assert_compiles(source, "-pedantic")

    def test_macros_are_statements_in_both_languages(self) -> None:
        source = """
            #include <THC.h>
            void check(void* pointer) {
              if (pointer) THAssert(pointer); else THError("no %s", "pointer");
              THArgCheck(pointer, 1, "no pointer");
              THCudaCheck(0);
              THCudaCheckWarn(0);
              if (pointer) THAssertMsg(pointer, "no %s", "pointer"); else return;
              if (pointer) THArgCheckWithCleanup(pointer, THFree(pointer);, 1, "no"); else return;
            }
        """
        self.assert_compiles(source, "-pedantic", f"-I{ROOT}/include/THC")

    def assert_compiles_beside(self, vendor: str, body: str, *flags: str) -> None:
        theirs = f"#include <{vendor}>\n"
        if self.compile("c", theirs, *flags).returncode != 0:
            self.skipTest(f"{vendor} is not installed")
        ours = "#include <THC/THC.h>\n#include <libthc/thc.h>\n"
        for includes in (ours + theirs, theirs + ours):
            self.assert_compiles(includes + body, f"-I{ROOT}/include", *flags)

    def test_compile_beside_cuda(self) -> None:
        body = "cudaStream_t current(THCState* s) { return THCState_getCurrentStream(s); }"
        toolkit = os.environ.get("CUDA_PATH", "/usr/local/cuda")
        self.assert_compiles_beside("cuda_runtime.h", body, "-isystem", f"{toolkit}/include")

    def test_compile_beside_the_half_of_cuda(self) -> None:
        toolkit = os.environ.get("CUDA_PATH", "/usr/local/cuda")
        self.assert_compiles_beside("cuda_fp16.h", "", "-isystem", f"{toolkit}/include")

    def test_compile_beside_dlpack(self) -> None:
        body = "void drop(DLManagedTensor* t) { thc_dlpack_release_legacy(t); }"
        self.assert_compiles_beside("dlpack/dlpack.h", body)

    def test_compile_beside_opencl(self) -> None:
        body = "cl_command_queue queue(THCStream* s) { return (cl_command_queue)s->stream; }"
        self.assert_compiles_beside("CL/cl.h", body, "-DCL_TARGET_OPENCL_VERSION=200")


if __name__ == "__main__":
    unittest.main()
