"""What YAML finds wrong with a file, in a builder's words."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import yaml

DEEPEST = 32
TOO_DEEP = f"this is nested more than {DEEPEST} deep"

# A field or list entry whose text begins with a mark that YAML has a use for.
_MARKED = re.compile(r"(?:: +|^ *- +)(\{(?:the )?actor|[`*&!@%])", re.IGNORECASE)
_PART_QUOTED = re.compile(r"""(?:: +|- +)(?:"[^"]*"|'[^']*'|\[[^\]]*\]|\{[^}]*\}) *$""")
_CONFLICT = re.compile(r"^(<{7} |>{7} |={7}$)", re.MULTILINE)
_SECTION = re.compile(r"\w+ *: *(#.*)?")
_SAYS_SOMETHING = re.compile(r"\s*[^\s#\]}]")
_ANCHOR = re.compile(r"&\w")
_QUOTE_IT = "put the whole text in quotes, or on the lines below a '>'"
_UNCLOSED = f"this quote is never closed; if it is part of the text, {_QUOTE_IT}"


class Diagnosis(NamedTuple):
    line: int  # from 0, as is the column
    column: int
    cause: str
    definition: range | None  # the lines to leave out so that the rest can be read, if known


def diagnose(source: str, error: yaml.MarkedYAMLError) -> Diagnosis:
    if conflict := _CONFLICT.search(source):
        line = source.count("\n", 0, conflict.start())
        return Diagnosis(line, 0, "a merge conflict is left here; settle it", None)
    lines, problem = source.splitlines(), error.problem or ""
    mark, opening = error.problem_mark, error.context_mark
    if opening and ("expected ':'" in problem or "end of stream" in problem):
        mark = opening  # YAML notices only further on
    line, column = (mark.line, mark.column) if mark else (0, 0)
    if quote := _runaway_quote(source, lines, line):
        return Diagnosis(*quote, _UNCLOSED, _definition_at(lines, quote[0]))
    cause = _cause(lines, line, column, error)
    if opening and "block" not in (error.context or ""):
        return Diagnosis(line, column, cause, _definition_at(lines, opening.line))
    between_sections = opening and opening.column == 0
    return Diagnosis(line, column, cause, None if between_sections else _definition_at(lines, line))


def _runaway_quote(source: str, lines: list[str], ends_on: int) -> tuple[int, int] | None:
    """One that was left open runs over other fields to the next quote, where YAML then fails."""
    tokens: Iterator[Any] = yaml.scan(source, yaml.CBaseLoader)
    with suppress(yaml.YAMLError):
        for token in tokens:
            start, quoted = token.start_mark, getattr(token, "style", "") in ("'", '"')
            if start.line >= ends_on:
                break
            if quoted and token.end_mark.line == ends_on:
                run_over = (each for each in lines[start.line + 1 : ends_on + 1] if each.strip())
                if any(_indent(each) <= _indent(lines[start.line]) for each in run_over):
                    return start.line, start.column
    return None


def _cause(lines: list[str], line: int, column: int, error: yaml.MarkedYAMLError) -> str:
    problem, context, opening = error.problem or "", error.context or "", error.context_mark
    text, above = ("".join(lines[max(at, 0) : at + 1]) for at in (line, line - 1))
    indent = text[: len(text) - len(text.lstrip())]
    since = f" that starts on line {opening.line + 1}" if opening and opening.line != line else ""
    if "nesting depth" in problem:  # YAML's own limit, met while it looks ahead
        cause = TOO_DEEP
    elif "\t" in indent:
        cause = "this line is indented with a tab; use spaces"
    elif "tab character" in problem or text[column : column + 1] == "\t":
        cause = "there is a tab here; use spaces"
    elif text.startswith("```"):
        cause = "this line is a Markdown fence, not YAML; remove it"
    elif ":\xa0" in above or "\xa0" in text or "\u3000" in indent:
        cause = "this line or the last has a no-break or wide space; use an ordinary one"
    elif "expected ':'" in problem:
        cause = "a field is written 'name: value', with a plain colon and a space after it"
    elif "mapping values" in problem:
        cause = "a colon here starts a new field; check the indent, or put the text in quotes"
    elif "quoted scalar" in context and "escape" in problem:
        cause = "between double quotes a backslash must be doubled; or use single quotes"
    elif "quoted scalar" in context:
        cause = _UNCLOSED
    elif marked := _MARKED.search(text[: column + 10]):
        cause = f"text that starts with {marked[1][0]} must be put in quotes"
    elif "flow" in context and " #" in above + text:
        cause = "' #' starts a comment, which hides the closing bracket; put the text in quotes"
    elif "flow" in context and since:
        cause = f"the {'{' if 'mapping' in context else '['}{since} is not closed, or lacks a comma"
    elif "flow" in context:
        cause = "inside { } or [ ], part entries with commas, and quote text that has , : ? or '"
    elif _PART_QUOTED.search(text[:column]):
        cause = f"the text goes on after its closing quote or bracket; {_QUOTE_IT}"
    elif "block" in context and column == len(indent):
        cause = f"this line's indent does not fit the block{since}"
        cause += "; ' #' ended the text above it" * (" #" in above and ": " not in text)
    else:
        cause = f"{problem} {context}".strip() + since
    return cause


def _definition_at(lines: list[str], line: int) -> range | None:
    """The lines of the definition that this one is part of, if indents alone can tell."""
    written = [at for at, text in enumerate(lines) if _SAYS_SOMETHING.match(text)]
    headings = [at for at in written if not lines[at][0].isspace()]
    heading = max((at for at in headings if at <= line), default=None)
    if heading is None or not _SECTION.fullmatch(lines[heading]):
        return None
    section_end = next((at for at in headings if at > line), len(lines))
    body = [at for at in written if heading < at < section_end]
    if not body or body[0] > line or not (indent := _indent(lines[body[0]])):
        return None
    starts = [at for at in body if _indent(lines[at]) == indent]
    first = max(at for at in starts if at <= line)
    end = next((at for at in starts if at > line), section_end)
    needed_later = any(map(_ANCHOR.search, lines[first:end]))
    return None if needed_later else range(first, end)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def valueless(key: str) -> str:
    """Of `{to: yard, oneway}`, or the end of `{name: Yard, and all}`."""
    if ":" in key:
        return f"'{key[:80]}' needs a space after its colon"
    return f"'{key[:80]}' has no value; inside {{ }}, text with a comma must be put in quotes"
