"""Gestures, read from config/socials.toml."""

import tomllib
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints, TypeAdapter

from emberhold.paths import CONFIG
from emberhold.text import sentence


def _naming(*roles: str) -> AfterValidator:
    def check(template: str) -> str:
        named = {part.role for part in sentence.parse(template) if not isinstance(part, str)}
        if named != set(roles):
            raise ValueError(f"this must name {' and '.join(roles)}, and nobody else")
        return template

    return AfterValidator(check)


class Social(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    alone: Annotated[str, _naming("actor")]
    at: Annotated[str, _naming("actor", "other")]


Verb = Annotated[str, StringConstraints(pattern="^[a-z]+$")]

SOCIALS = TypeAdapter(dict[Verb, Social]).validate_python(
    tomllib.loads((CONFIG / "socials.toml").read_text(encoding="utf-8-sig"))
)
