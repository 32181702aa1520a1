"""World files as JSON Schema, for editors and the reference: the models, with their shorthands."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from emberhold.content.area import AreaFile
from emberhold.content.fields import SPAN, Spec
from emberhold.rules.terms import Tier, TrackKind

Schema = dict[str, Any]

# An editor reads `12` or `no` as a number or a truth, and `"12"` as text. We read by field.
_SCALAR = ["string", "number", "boolean"]
_TERM_TITLES = {"Tier": "grade", "TrackRank": "rank", "TrackKind": "kind", "Daytime": "time of day"}


def json_schema() -> Schema:
    made = AreaFile.model_json_schema(
        schema_generator=_AsWritten, ref_template="#/definitions/{model}"
    )
    made["definitions"] = made.pop("$defs")
    for name, shape in made["definitions"].items():
        if "properties" not in shape:
            shape["title"] = _TERM_TITLES.get(name, name.lower())
            shape.pop("description", None)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **made,
        "type": ["object", "null"],
    }


@cache
def _glossary() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("glossary.toml").read_text(encoding="utf-8"))


def _meanings(spec: type[Spec]) -> dict[str, str]:
    """In the order in which they are best read."""
    meanings: dict[str, str] = {}
    for each in spec.__mro__:
        for field, meaning in _glossary().get(each.__name__, {}).items():
            meanings.setdefault(field, meaning)
    return meanings


def _in_any_case(words: Iterable[str]) -> str:
    """JSON Schema's patterns have no flag for it."""
    either = re.sub("[a-z]", lambda c: f"[{c[0].upper()}{c[0]}]", "|".join(words))
    return f"^({either.replace('_', '[ _-]')})$"


def _spelt(title: str, types: object, pattern: str, example: str = "") -> Schema:
    message = f"Expected: {title}{example}."  # which editors show in place of the pattern
    return {"title": title, "type": types, "pattern": pattern, "patternErrorMessage": message}


def _as_time(seconds: float) -> str:
    return f"{seconds / 60:g}m" if seconds % 60 == 0 else f"{seconds:g}s"


class _AsWritten(GenerateJsonSchema):
    def sort(self, value: Schema, parent_key: str | None = None) -> Schema:
        return value

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def nullable_schema(self, schema: Any) -> Schema:
        return self.generate_inner(schema["schema"])

    def str_schema(self, schema: Any) -> Schema:
        return {**super().str_schema(schema), "title": "text", "type": _SCALAR}

    def int_schema(self, schema: Any) -> Schema:
        quoted = _spelt("whole number", ["integer", "string"], r"^[+-]?\d+$")
        return {**super().int_schema(schema), **quoted}

    def float_schema(self, schema: Any) -> Schema:
        quoted = _spelt("number", ["number", "string"], r"^[+-]?[\d.]+$")
        return {**super().float_schema(schema), **quoted}

    def bool_schema(self, schema: Any) -> Schema:
        pattern = _in_any_case(("true", "false", "yes", "no", "on", "off"))
        return _spelt("true or false", ["boolean", "string"], pattern)

    def enum_schema(self, schema: Any) -> Schema:
        # Quests and journeys have sections of their own, and nothing is made catastrophic.
        barred = (Tier.CATASTROPHIC, TrackKind.QUEST, TrackKind.JOURNEY)
        words = [str(term) for term in schema["members"] if term not in barred]
        return {"anyOf": [{"enum": words}, {"type": "string", "pattern": _in_any_case(words)}]}

    def tuple_schema(self, schema: Any) -> Schema:
        made = super().tuple_schema(schema)
        if "prefixItems" in made:  # which is newer than most editors
            made["items"] = made.pop("prefixItems")[0]
        return made

    def tagged_union_schema(self, schema: Any) -> Schema:
        return {"title": "effect", "anyOf": super().tagged_union_schema(schema)["oneOf"]}

    def dict_schema(self, schema: Any) -> Schema:
        keys = self.generate_inner(schema["keys_schema"])
        values = self.generate_inner(schema["values_schema"])
        made = {"type": ["object", "null"], "additionalProperties": values}
        return made if keys.get("title") == "text" else {**made, "propertyNames": keys}

    def function_after_schema(self, schema: Any) -> Schema:
        made = self.generate_inner(schema["schema"])
        written_as = getattr(schema["function"]["function"], "written_as", None)
        return {**made, "title": written_as} if written_as else made

    def function_before_schema(self, schema: Any) -> Schema:
        made, reader = self.generate_inner(schema["schema"]), schema["function"]["function"]
        match getattr(reader, "written_as", None):
            case "time":
                pattern = rf"^([Nn]ever|({SPAN.pattern}[ ,]*)+|.*[A-Z].*)$"
                return _spelt("time", "string", pattern, ", such as 30s, 20m or 1h30m")
            case "several":
                return {"anyOf": [made, made["items"]]}
            case "switch":
                return {"anyOf": [made, self.bool_schema(None)]}
            case ("shorthand", key):
                alone = {"type": _SCALAR, "title": f"just its `{key}`"}
                return {"anyOf": [made, alone]}
        return made

    def model_schema(self, schema: Any) -> Schema:
        made, spec = super().model_schema(schema), schema["cls"]
        title, summary = _glossary().get(spec.__name__, {}).get("_", (spec.__name__.lower(), ""))
        meanings, fields = _meanings(spec), made["properties"]
        made["properties"] = {name: fields[name] for name in (*meanings, *fields) if name in fields}
        for name, field in fields.items():
            field["description"] = meaning = meanings.get(name, "")
            default = field.pop("default", None)
            if default in (None, "", []) or "Default" in meaning:
                continue
            field["default"] = _as_time(default) if field.get("title") == "time" else default
        return {**made, "title": title, "description": summary}
