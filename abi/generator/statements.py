"""Reads a file of the description as a tree of statements, and expands its loops."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import Iterator

from .model import Doc

# A row maps column names to text; the first column is also found under "".
Tables = dict[str, list[dict[str, str]]]


class DescriptionError(Exception):
    pass


@dataclass(frozen=True)
class Statement:
    place: str
    doc: Doc
    text: str
    children: tuple[Statement, ...] = ()

    def error(self, problem: str) -> DescriptionError:
        return DescriptionError(f"{self.place}: {problem}: {self.text}")

    def match(self, pattern: str, text: str | None = None) -> re.Match[str]:
        found = re.fullmatch(pattern, self.text if text is None else text.strip())
        if found is None:
            raise self.error("cannot read this")
        return found


def read_statements(name: str, text: str) -> tuple[Statement, ...]:
    lines = ((f"{name}:{number}", line.strip()) for number, line in enumerate(text.split("\n"), 1))
    return tuple(_read_block(lines, nested=False))


def _read_block(lines: Iterator[tuple[str, str]], nested: bool) -> Iterator[Statement]:
    doc: list[str] = []
    words: list[str] = []
    place = ""
    for place, line in lines:
        if line.startswith("///"):
            doc.append(line[4:])
        elif line == "}" and nested and not words:
            return
        elif line and not line.startswith("//"):
            words.append(line)
            if line.startswith("|"):
                yield Statement(place, tuple(doc), line)
            elif line.endswith((";", "{")):
                children = tuple(_read_block(lines, nested=True)) if line[-1] == "{" else ()
                yield Statement(place, tuple(doc), " ".join(words)[:-1].strip(), children)
            else:
                continue
            doc, words = [], []
    if words or nested:
        raise DescriptionError(f"{place}: the file ends inside a statement")


def find_tables(statements: tuple[Statement, ...]) -> Tables:
    tables: Tables = {}
    for statement in statements:
        if statement.text.startswith("table "):
            columns, *rows = (["" if cell == "-" else cell for cell in row.text.split()]
                              for row in statement.children)
            tables[statement.text.split()[1]] = [
                {"": row[0], **dict(zip(columns, row))} for row in rows
            ]
    return tables


def expand_loops(statements: tuple[Statement, ...], tables: Tables) -> Iterator[Statement]:
    for statement in statements:
        if statement.text.startswith("for "):
            variable, table = statement.match(r"for (\w+) in (\w+)").groups()
            if table not in tables:
                raise statement.error("no such table")
            for row in tables[table]:
                body = tuple(_substitute(child, variable, row) for child in statement.children)
                yield from expand_loops(body, tables)
        elif not statement.text.startswith("table "):
            yield statement


def _substitute(statement: Statement, variable: str, row: dict[str, str]) -> Statement:
    def fill(text: str) -> str:
        return re.sub(rf"\$\({variable}\.?(\w*)\)", lambda found: row[found[1]], text)

    return replace(
        statement,
        doc=tuple(fill(line) for line in statement.doc),
        text=fill(statement.text),
        children=tuple(_substitute(child, variable, row) for child in statement.children),
    )
