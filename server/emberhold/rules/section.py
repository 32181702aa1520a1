"""What every section of rules.toml is built from."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict

from emberhold.rules.terms import Term, Tier

V = TypeVar("V")


def _without_catastrophe[V](table: dict[Tier, V]) -> dict[Tier, V]:
    if Tier.CATASTROPHIC in table:
        raise ValueError("catastrophic is not a grade")
    return table


ByGrade = Annotated[dict[Tier, V], AfterValidator(_without_catastrophe)]


def must_rise(name: str, table: Mapping[Any, int], terms: Iterable[Term]) -> None:
    if any(table[low] >= table[high] for low, high in pairwise(terms)):
        raise ValueError(f"{name} must rise from each one to the next")


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    def __hash__(self) -> int:
        """So that what follows from a section can be remembered."""
        return object.__hash__(self)
