"""What YAML finds wrong with a file, in a builder's words."""

import re

import yaml

DEEPEST = 32
TOO_DEEP = f"this is nested more than {DEEPEST} deep"

# A field or list entry whose text begins with a mark that YAML has a use for.
_MARKED = re.compile(r"(?:: +|^ *- +)(\{(?:the )?actor|[`*&!@%])", re.IGNORECASE)
_PART_QUOTED = re.compile(r"""(?:: +|- +)(?:"[^"]*"|'[^']*'|\[[^\]]*\]|\{[^}]*\}) *$""")
_CONFLICT = re.compile(r"^(<{7} |>{7} |={7}$)", re.MULTILINE)
_QUOTE_IT = "put the whole text in quotes, or on the lines below a '>'"


def explain(source: str, error: yaml.MarkedYAMLError) -> tuple[int, int, str]:
    """The line and column, from 0, and the cause."""
    lines = source.splitlines()
    problem, context = error.problem or "", error.context or ""
    mark, opening = error.problem_mark, error.context_mark
    if opening and ("expected ':'" in problem or "end of stream" in problem):
        mark = opening  # YAML notices only further on
    line, column = (mark.line, mark.column) if mark else (0, 0)
    if conflict := _CONFLICT.search(source):
        return (
            source.count("\n", 0, conflict.start()),
            0,
            "a merge conflict is left here; settle it",
        )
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
        cause = f"this quote is never closed; if it is part of the text, {_QUOTE_IT}"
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
    return line, column, cause


def valueless(key: str) -> str:
    """Of `{to: yard, oneway}`, or the end of `{name: Yard, and all}`."""
    if ":" in key:
        return f"'{key[:80]}' needs a space after its colon"
    return f"'{key[:80]}' has no value; inside {{ }}, text with a comma must be put in quotes"
