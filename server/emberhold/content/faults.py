"""What the schema finds wrong with a file, in a builder's words."""

from pydantic_core import ErrorDetails

from emberhold.content.atlas import OPPOSITE
from emberhold.content.fields import NEAR, Spec
from emberhold.content.reader import Document, Problem
from emberhold.content.spelling import did_you_mean, nearest, quoted
from emberhold.content.vocabulary import unknown_effect

_BOUNDS = {"greater_than_equal": "at least", "less_than_equal": "at most"}


def _out_of_place(field: str, given: object) -> str:
    if field == "id":
        return "; a definition's id is the word that it is written under"
    if field in OPPOSITE:
        return "; an exit is indented under 'exits:'"
    elsewhere = isinstance(given, dict) or field in Spec.fields_of_any()
    return "; check its indent" if elsewhere else ""


def _is_field(step: str | int) -> bool:
    return isinstance(step, str) and not step.startswith("<")  # "<tell>" tags a kind of effect


def problem(document: Document, error: ErrorDetails) -> Problem:
    kind, given = error["type"], error["input"]
    path = [step for step in error["loc"] if step != "[key]"]
    at_key = len(path) < len(error["loc"])
    field = next((str(step) for step in reversed(path) if _is_field(step)), "")
    if kind == "extra_forbidden":
        field, _, near = field.partition(NEAR)
        path[-1], at_key = field, True
        message = f"unknown field {quoted(field)}{did_you_mean(near)}"
        message += "" if near else _out_of_place(field, given)
    elif kind == "missing":
        message = f"'{field}' is missing" if path[-1] == field else f"'{field}' needs more entries"
    elif kind == "value_error":
        message = str(error["ctx"]["error"])
    elif kind == "union_tag_not_found":
        message = unknown_effect(given)
        if isinstance(given, dict) and given:
            path, at_key = [*path, next(iter(given))], True
            message = message.replace("this names", f"{quoted(path[-1])} names")
    elif kind == "enum":
        options = error["ctx"]["expected"].replace("'", "")
        near_one = nearest(str(given), options.replace(" or ", ", ").split(", "))
        message = f"{quoted(given)} is not one of {options}{did_you_mean(near_one)}"
    elif kind == "string_type":
        message = f"'{field}' must be text; text that starts with {{ or [ must be put in quotes"
    elif kind in ("int_parsing", "int_type"):
        message = f"{quoted(given)} is not a whole number"
    elif kind in ("float_parsing", "float_type", "finite_number"):
        message = f"{quoted(given)} is not a number"
    elif kind in ("bool_parsing", "bool_type"):
        message = f"'{field}' is true or false, not {quoted(given)}"
    elif kind == "tuple_type":
        message = f"'{field}' must be a list, such as [one, two]"
    elif kind in ("model_type", "dict_type"):
        message = f"'{field}' must be a set of 'field: value' lines"
        message += ", with no '- ' or [ ]" * isinstance(given, list)
    elif kind in _BOUNDS:
        (bound,) = error["ctx"].values()
        message = f"'{field}' must be {_BOUNDS[kind]} {bound:,.0f}, not {quoted(given)}"
    else:
        wording = error["msg"].replace("Tuple", "List").replace(" after validation", "")
        message = f"'{field}': {wording[0].lower()}{wording[1:]}"
    return Problem(document.locate(path, at_key), message)
