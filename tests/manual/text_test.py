"""What the manual names exists, and each of its code blocks is checked in some way."""

from __future__ import annotations

import re
import subprocess
import sys
import unittest
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from pages import FRAMES, ROOT, Block, Page, is_run, manual

TOP_FOLDERS = r"\.ci|abi|bench|bindings|docs|examples|include|mpi|scripts|src|tests|tools"
NAME = re.compile(r"\b(?:thc_|THC?_|TH[A-Z]+[a-z])\w+")
MESON_OPTION = re.compile("b_|c_|cpp_|buildtype|debug|optimization|prefix|unity|werror")
# What follows each of these commands, and where it must exist.
PARTS = {"scripts/test": "scripts/suites/{}.sh", "scripts/lint": "scripts/linters/{}.sh",
         "bench/run": "bench/groups/{}.py"}
# The pages where a binding's own suite runs the blocks of its language.
BINDINGS = {"ruby": ("README.md", "docs/ruby.md", "docs/arrays.md"),
            "haskell": ("README.md", "docs/haskell.md")}


def text_of(*patterns: str) -> str:
    paths = (path for pattern in patterns for path in ROOT.glob(pattern) if path.is_file())
    return "\n".join(path.read_text(encoding="utf-8", errors="replace") for path in paths
                     if path.suffix != ".md" and FRAMES.parent not in path.parents)


@cache
def known_names() -> set[str]:
    """Only variables may come from outside the public headers and the bindings."""
    public = text_of("include/**/*", "mpi/include/**/*", "examples/*.py", "bindings/*/lib/**/*.rb",
                     "bindings/*/src/**/*.hs")
    rest = text_of("src/**/*", "scripts/**/*", "tests/**/*", "bench/groups/*")
    return {*NAME.findall(public), *re.findall(r"\bTHC_[A-Z_]+", rest),
            *(path.stem for pattern in ("examples/*.py", "include/*/*.h")
              for path in ROOT.glob(pattern))}


def unknown_names(page: Page) -> Iterator[str]:
    for name in set(NAME.findall(page.text)) - known_names():
        is_prefix = name.endswith("_") and any(known.startswith(name) for known in known_names())
        if not is_prefix and name not in ("THCuda", "THFile"):
            yield f"{name} is not in the code"


def anchors(path: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", Page.read(path).prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def dead_links(page: Page) -> Iterator[str]:
    for link in re.findall(r"\]\((?!\w+:)([^)]*)\)", re.sub(r"`[^`]*`", "", page.prose)):
        file, _, anchor = link.partition("#")
        target = ((ROOT / page.name).parent / file).resolve() if file else ROOT / page.name
        if not target.exists() or anchor and anchor not in anchors(target):
            yield f"the link {link} leads nowhere"


def commands(page: Page) -> list[str]:
    """Its shell blocks, and its code in prose."""
    return [*(block.code for block in page.blocks if block.language == "sh"),
            *re.findall(r"`([^`]*)`", page.prose)]


def missing_paths(page: Page) -> Iterator[str]:
    for code in commands(page):
        for path in re.findall(rf"(?<![\w/.$-])(?:{TOP_FOLDERS})/[\w./*-]*", code):
            if not re.search(r"NAME|\*", path) and not any(
                    (top / path).exists() for top in (ROOT, ROOT / "mpi")):
                yield f"{path} does not exist"
        for command, place in PARTS.items():
            for arguments in re.findall(rf"{command}((?: [a-z-]+)+)", code):
                for word in arguments.split():
                    if not word.startswith("-") and not (ROOT / place.format(word)).exists():
                        yield f"{command} has no {word}"
        for option in re.findall(r"(?<!\w)-D([a-z0-9_]+)", code):
            if not MESON_OPTION.match(option) and f"'{option}'" not in text_of("meson_options.txt"):
                yield f"there is no option {option}"


def fault_in(block: Block) -> str | None:
    kind = block.language, block.mark
    if block.mark == "from":
        source = ROOT / block.argument
        if not source.is_file() or block.code not in source.read_text(encoding="utf-8"):
            return f"is not an excerpt of {block.argument}"
    elif kind == ("sh", ""):
        if subprocess.run(["bash", "-n", "-c", block.code], capture_output=True).returncode != 0:
            return "does not parse"
    elif kind == ("text", "layers"):
        listed = re.findall(r"^  ([a-z]+)  ", block.code, re.MULTILINE)
        if sorted(listed) != sorted(path.name for path in ROOT.glob("src/*") if path.is_dir()):
            return "does not list the folders of src/"
    elif is_run(block):
        if block.mark == "in" and not (FRAMES / block.argument).is_file():
            return f"has no frame {block.argument}"
    elif block.mark or block.page.name not in BINDINGS.get(block.language, ()):
        return "is checked by nothing: see tests/manual/README.md"
    return None


def bad_blocks(page: Page) -> Iterator[str]:
    if re.search(r"```|~~~", page.prose):
        yield "a block is not closed, or is inside a quotation or a table"
    for block in page.blocks:
        if fault := fault_in(block):
            yield f"the block at line {block.line} {fault}"


class Pages(unittest.TestCase):
    longMessage = False

    def expect_none(self, faults: Callable[[Page], Iterator[str]], *planted: str) -> None:
        """The manual has no such fault, and each planted text has one."""
        found = [f"{page.name}: {fault}" for page in manual() for fault in faults(page)]
        self.assertFalse(found, "\n".join(["", *found]))
        for text in planted:
            self.assertTrue(list(faults(Page("docs/files.md", text))), text)

    def test_names_exist(self) -> None:
        self.expect_none(unknown_names, "`thc_storage_levitate`", "THC_ERROR_LUCK", "THCState_fly")

    def test_links_resolve(self) -> None:
        self.expect_none(dead_links, "[a](absent.md)", "[a](kernels.md#absent)", "[`a`](#absent)")

    def test_paths_suites_and_options_exist(self) -> None:
        self.expect_none(missing_paths, "`src/absent.cpp`", "```sh\nscripts/absent\n```\n",
                         "`scripts/test --full absent`", "`bench/run fill absent`", "`-Dabsent=1`")

    def test_every_block_is_checked(self) -> None:
        openings = ("", "text", "lua", "ruby", "c in=absent.c", "c skip", "text layers",
                    "meson from=meson.build")
        self.expect_none(bad_blocks, *(f"```{opening}\nabsent\n```\n" for opening in openings),
                         "```sh\nif then\n```\n", "~~~lua\nx\n~~~\n", "```c\nopen\n")


class Coverage(unittest.TestCase):
    def expect_listed(self, page: str, pattern: str, source: str) -> None:
        names = set(re.findall(pattern, source))
        self.assertTrue(names)
        self.assertEqual(names - set(re.findall(r"\w+", Page.read(ROOT / page).text)), set())

    def test_the_reference_lists_every_native_call(self) -> None:
        call = r"THC_EXPORT [^(;]*\b(thc_\w+)\("
        self.expect_listed("docs/c-reference.md", call, text_of("include/libthc/*.h"))
        self.expect_listed("docs/processes-and-machines.md", call, text_of("mpi/include/**/*.h"))

    def test_the_reference_lists_every_variable(self) -> None:
        self.expect_listed("docs/c-reference.md", r'env\w*\("(\w+)"', text_of("src/**/*"))

    def test_the_page_on_building_lists_every_option(self) -> None:
        options = text_of("meson_options.txt").replace("option('", "option('D")
        self.expect_listed("docs/building.md", r"option\('(\w+)", options)

    def test_the_readme_lists_every_page(self) -> None:
        readme, *pages = manual()
        self.assertFalse([page.name for page in pages if f"]({page.name}) |" not in readme.text])

    def test_every_frame_is_used(self) -> None:
        used = {block.argument for page in manual() for block in page.blocks}
        self.assertEqual({path.name for path in FRAMES.iterdir()} - used, {"frame.h"})


if __name__ == "__main__":
    result = unittest.main(exit=False, verbosity=2).result
    failed = len(result.failures) + len(result.errors)
    print(f"{result.testsRun - failed} passed, {failed} failed, 0 skipped")
    sys.exit(failed != 0)
