"""A recipe as it stands for one maker: what would go into it, and what is missing."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from emberhold.content.atlas import Atlas
from emberhold.content.crafts import Need, RecipeSpec
from emberhold.game.bodies import Body
from emberhold.game.conditions import holds
from emberhold.game.items import MOST_CARRIED, Item, unpacked, weight_of
from emberhold.game.locks import lock_of, to_hand
from emberhold.rules.rulebook import Rules
from emberhold.text import words


def name_of(atlas: Atlas, recipe: RecipeSpec) -> str:
    return recipe.name or words.bare(atlas.items[recipe.makes].name)


def so_many(atlas: Atlas, kinds: Iterable[str], count: int = 1) -> str:
    specs = (atlas.items[kind] for kind in kinds)
    return _so_many(tuple((spec.name, spec.plural) for spec in specs), count)


@lru_cache(maxsize=1024)
def _so_many(names: tuple[tuple[str, str | None], ...], count: int) -> str:
    known = [words.keywords(words.bare(one)) for one, _ in names]
    # "A sprig of thyme" speaks for "a sprig of woolly thyme" too.
    kept = [name for name, own in zip(names, known, strict=True) if not any(n < own for n in known)]
    if count == 1:
        return words.listed((words.indefinite(one) for one, _ in kept), "or")
    plurals = (many or words.plural(one) for one, many in kept)
    any_ = "any " * (len(kept) > 2)
    return f"{any_}{words.number(count)} {'of ' * bool(any_)}{words.listed(plurals, 'or')}"


def all_of(needs: Iterable[str]) -> str:
    """Semicolons keep needs apart when they have alternatives in them."""
    needs = list(needs)
    if needs[1:] and any(" or " in need for need in needs):
        return f"{'; '.join(needs[:-1])}; and {needs[-1]}"
    return words.listed(needs)


def stamina_for(rules: Rules, recipe: RecipeSpec) -> int:
    return rules.crafting.stamina if recipe.stamina is None else recipe.stamina


def level_of(rules: Rules, recipe: RecipeSpec) -> int:
    return recipe.level or max(rules.growth.ordinary, recipe.least)


def materials_bonus(rules: Rules, materials: Sequence[Item]) -> int:
    bonuses = [rules.crafting.materials[item.grade] for item in materials]
    return round(sum(bonuses) / len(bonuses)) if bonuses else 0


def known(maker: Body, recipes: Iterable[RecipeSpec]) -> list[RecipeSpec]:
    return [each for each in recipes if not each.hidden or holds(maker.world, each, maker)]


def recipes_here(maker: Body) -> list[RecipeSpec]:
    """Those whose station is here, then those that need none."""
    index = maker.world.atlas.recipes_at
    stations = [*sorted({item.kind for item in maker.world.held(Item, maker.holder)}), ""]
    return known(maker, {r.id: r for kind in stations for r in index.get(kind, ())}.values())


def holds_things(item: Item) -> bool:
    lock = lock_of(item.world, item)
    return bool(item.contents or (lock and lock.fitted))


def is_spare(item: Item) -> bool:
    """Whether it may be used up without being asked for by name."""
    return not (item.title or item.lit or item.readied_by or item.stamp or holds_things(item))


@dataclass
class Plan:
    maker: Body
    recipe: RecipeSpec
    chosen: Sequence[Item] = ()  # materials that the maker asked for

    def __post_init__(self) -> None:
        self.atlas, recipe = self.maker.world.atlas, self.recipe
        wanted = {recipe.fuel, *(k for need in recipe.materials + recipe.tools for k in need.item)}
        of_use = [i for i in to_hand(self.maker) if i.kind in wanted or i.spec.tool == recipe.skill]
        self.at_hand = sorted(of_use, key=lambda item: -item.grade.step)
        self.materials = [item for need in recipe.materials for item in self._filling(need)]

    def _filling(self, need: Need) -> list[Item]:
        asked = [item for item in self.chosen if item.kind in need.item]
        spare = [item for item in self.at_hand if item.kind in need.item and is_spare(item)]
        return list(dict.fromkeys((*asked, *spare)))[: need.count]

    @property
    def fuel(self) -> list[Item]:
        """The poorest first."""
        right = (item for item in reversed(self.at_hand) if item.kind == self.recipe.fuel)
        return [item for item in right if is_spare(item) and item not in self.materials]

    @property
    def tool(self) -> Item | None:
        """The one whose grade counts. A poor one that is not called for stays in the bag."""
        called_for = {kind for need in self.recipe.tools for kind in need.item}
        bonus = self.maker.world.rules.tools.bonus
        for item in self.at_hand:
            helps = item.spec.tool == self.recipe.skill and bonus[item.grade] > 0
            used_up = item in self.materials or item.kind == self.recipe.fuel
            if item.kind in called_for or (helps and not used_up):
                return item
        return None

    def equipment_lacking(self) -> Iterator[str]:
        station, world = self.recipe.station, self.maker.world
        if station and not any(i.kind in station for i in world.held(Item, self.maker.holder)):
            yield f"{so_many(self.atlas, station)} to work at"
        yield from self._short_of(self.recipe.tools, self.at_hand)

    def lacking(self) -> list[str]:
        recipe = self.recipe
        lacks = [*self.equipment_lacking(), *self._short_of(recipe.materials, self.materials)]
        if self.maker.skill(recipe.skill) < recipe.least:
            lacks.insert(0, f"{self.atlas.skills[recipe.skill].name} {recipe.least}")
        return lacks if lacks or self._bearable() else ["room to carry it"]

    def _bearable(self) -> bool:
        maker, recipe = self.maker, self.recipe
        heavier = recipe.count * self.atlas.items[recipe.makes].weight - weight_of(self.materials)
        things = len(list(unpacked(maker.carried))) + recipe.count - len(self.materials)
        return things <= MOST_CARRIED and heavier <= max(0, maker.greatest_load - maker.load) + 1e-9

    def _short_of(self, needs: Iterable[Need], items: Sequence[Item]) -> Iterator[str]:
        for need in needs:
            have = sum(item.kind in need.item for item in items)
            if have < need.count:
                wanted = so_many(self.atlas, need.item, need.count)
                carried = sum(item.kind in need.item for item in self.at_hand)
                if carried > have:
                    yield f"{wanted} (you have {words.number(have) if have else 'none'} to spare)"
                else:
                    yield f"{wanted} (you have {words.number(have)})" if have else wanted
