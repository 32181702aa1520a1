"""Writes docs/world-files.md from the JSON Schema: `python -m tests.building.reference`."""

from pathlib import Path

from emberhold.content import checks, reader, syntax
from emberhold.content.schema import json_schema
from emberhold.content.vocabulary import EFFECTS

PAGE = Path(__file__).parents[2] / "docs" / "world-files.md"

OPENING = """\
<!-- Made from the schema by `python -m tests.building.reference`. -->

# World files

This lists every field; [builders.md](builders.md) is the guide. **Bold** fields are required.

- A world is a folder of `.yaml` or `.yml` files, one area to a file or to a sub-folder. The area's
  id is that file or folder's name. Names that begin with `.`, `#`, `~` or `__` are passed over.
- `mill:yard` names something in another area, and `yard/north` a door or a climb. Items in the area
  `basics` need no prefix.
- Ids, fields, directions and terms take any letter case. A blank field counts as left out.
- A value means what its field says: `no`, `on`, `010` and `12:30` are text where text is wanted.
- Where several values may be given, one needs no brackets.
- A time reads `30s`, `20m`, `1h30m`, `2d`, `1w` or `never`.
- In any text, backticks mark a command. A sentence is text in which `{Actor} {nod/nods}` is worded
  for each viewer. Put text in quotes if it has `: ` or ` #` in it, starts with a mark, or has a
  comma and stands inside `{ }` or `[ ]`.
- "The rules" are `config/rules.toml`.
"""

LIMITS = f"""\
## Limits

| what | at most |
|---|---|
| a file, in UTF-8, -16 or -32 | {reader.LARGEST_FILE >> 20} MiB |
| nesting | {syntax.DEEPEST} deep |
| values that one file repeats through aliases | {reader.MOST_ALIASED:,} |
| an id; a name; other text | 80; 120; 20,000 characters |
| things inside one item | {checks.MOST_NESTED_ITEMS:,} |
"""

SCHEMA = json_schema()
SHAPES = SCHEMA["definitions"]
EFFECT_SHAPES = {name: SHAPES[kind.__name__] for name, kind in EFFECTS.items()}
COMMON = ("if", "unless", "renamed_from")  # they come last in a table


def link(title):
    return f"[{title}](#{title.lower().replace(' ', '-')})"


def is_term(shape):
    return "anyOf" in shape and "enum" in shape["anyOf"][0]


def takes(field, met):
    """What a field holds, in words. The shapes that it names join `met`."""
    if "$ref" in field:
        shape = SHAPES[field["$ref"].rpartition("/")[2]]
        met += [shape] * (shape not in met)
        return f"[{shape['title']}](#terms)" if is_term(shape) else link(shape["title"])
    if field.get("title") == "effect":
        return link("effect")
    if "anyOf" in field:
        first, second = field["anyOf"]
        if first.get("type") == "array":
            return f"one or more: {takes(second, met)}"
        return f"{takes(first, met)}, or {takes(second, met)}"
    if field["type"] == "array":
        return f"list of {takes(field['items'], met)}"
    if "additionalProperties" in field:
        key = takes(field["propertyNames"], met) if "propertyNames" in field else "name"
        return f"by {key}: {takes(field['additionalProperties'], met)}"
    if "maximum" in field:
        return f"{field['minimum']:,} to {field['maximum']:,}"
    return field["title"]


def meaning(field):
    default = field.get("default")
    if not default or " " in str(default):
        return field["description"]
    return f"{field['description']} Default: `{'true' if default is True else default}`."


def table(heading, rows):
    lines = (heading, ["---"] * len(heading), *rows)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def section(shape, met):
    fields = dict(shape["properties"])
    if shape["title"] == "move":
        fields = {k: v for k, v in fields.items() if k not in SHAPES["When"]["properties"]}
    required = shape.get("required", ())
    rows = [
        (f"**`{name}`**" if name in required else f"`{name}`", takes(field, met), meaning(field))
        for name, field in sorted(
            fields.items(), key=lambda each: (each[0] not in required, each[0] in COMMON)
        )
    ]
    title = shape["title"][0].upper() + shape["title"][1:]
    return f"## {title}\n\n{shape['description']}\n\n{table(('field', 'takes', 'meaning'), rows)}\n"


def effects(met):
    rows = []
    for name, shape in sorted(EFFECT_SHAPES.items()):
        fields = shape["properties"]
        rows.append((f"**`{name}`**", takes(fields[name], met), meaning(fields[name])))
        others = (each for each in fields.items() if each[0] not in (name, *COMMON))
        rows += [(f"with `{key}`", takes(field, met), meaning(field)) for key, field in others]
    intro = "Each entry of a list names one effect, and may have an `if` or `unless` of its own."
    return f"## Effect\n\n{intro}\n\n{table(('effect', 'takes', 'meaning'), rows)}\n"


def page():
    met, parts = [], []

    def describe(shape):
        """Each shape is followed by those that it is the first to name."""
        known = len(met)
        parts.append(section(shape, met))
        for each in met[known:]:
            if not is_term(each):
                describe(each)

    vocabulary = [SHAPES["When"], SHAPES["Condition"]]
    met += vocabulary
    describe(SCHEMA)
    for shape in vocabulary:
        describe(shape)
    parts.append(effects(met))
    terms = [
        (shape["title"], ", ".join(f"`{word}`" for word in shape["anyOf"][0]["enum"]))
        for shape in sorted(filter(is_term, met), key=lambda each: each["title"])
    ]
    parts.append(f"## Terms\n\n{table(('term', 'is one of'), terms)}\n")
    return "\n".join([OPENING, *parts, LIMITS])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
    print(f"Wrote docs/{PAGE.name}")
