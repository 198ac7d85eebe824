"""Changes a correct solution, in C or Python, in one place."""
from __future__ import annotations

import re
from typing import Iterator

CHANGES = [
    # comparisons
    (r" < ", " <= "), (r" <= ", " < "), (r" > ", " >= "), (r" >= ", " > "), (r" == ", " != "),
    (r" < ", " > "), (r" && ", " || "), (r" \|\| ", " && "), (r" and ", " or "), (r" or ", " and "),
    (r"\bmax\(", "min("), (r"\belif\b", "if"), (r" and [^:]*?(?= and |:)", ""),
    # indices and names
    (r" \+ 1\b", ""), (r" - 1\b", ""), (r" \+ 1\b", " + 2"), (r"\[i\b", "[j"), (r"\[j\b", "[i"),
    (r"\bleft\[", "right["), (r"\bright\[", "left["), (r"\bhand\b", "drawn"),
    (r"\bdrawn\b", "hand"), (r"\bhand\b", "aside"), (r"\baside\b", "hand"), (r"\bfree\b", "dear"),
    (r"\bdear\b", "free"), (r"\brow\b", "below"), (r"\bbelow\b", "row"),
    # bounds
    (r"(?<=[<=] )n\b", "n - 1"), (r"\(n\)", "(n - 1)"), (r"/ 3\b", "/ 2"),
    (r"\bbreak\b", "continue"), (r"\bcontinue\b", "break"),
    # initial values and steps
    (r"\b0\b", "1"), (r"(?<== )1\b", "0"), (r"-1\b", "0"), (r"\b2\b", "1"), (r"\b1\b", "2"),
    (r" -= ", " += "), (r" \+= ", " = "), (r"\(0, 1, 2\)", "(1, 0, 2)"),
    (r"\(0, 1, 2\)", "(0, 2, 1)"),
]


def indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def end_of_statement(lines: list[str], start: int) -> int:
    end = start + 1
    while end < len(lines) and (indent(lines[end]) > indent(lines[start])
                                or lines[end].startswith(" " * indent(lines[start]) + "}")):
        end += 1
    return end


def mutants(source: str, empty_statement: str) -> Iterator[tuple[str, str]]:
    """Each mutant, after a description of its change."""
    lines = source.splitlines()
    for number, line in enumerate(lines):
        if not line.startswith(" "):
            continue
        end = end_of_statement(lines, number)
        edits = [(new_line.strip(), [new_line], number + 1)
                 for old, new in CHANGES for match in re.finditer(old, line)
                 for new_line in [line[:match.start()] + new + line[match.end():]]]
        if not line.lstrip().startswith(("return ", "}")):
            edits.append(("dropped", [" " * indent(line) + empty_statement], end))
        if end < len(lines) and indent(lines[end]) == indent(line):
            after = end_of_statement(lines, end)
            edits.append(("swapped with the next", lines[end:after] + lines[number:end], after))
        for change, new_lines, rest in edits:
            yield (f"line {number + 1}: {change}",
                   "\n".join([*lines[:number], *new_lines, *lines[rest:]]) + "\n")
