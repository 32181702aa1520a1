"""A page for each of the world's skills, backgrounds and apprenticeships."""

from collections.abc import Iterable, Iterator

from emberhold.content.atlas import Atlas
from emberhold.content.people import ApprenticeshipSpec, BackgroundSpec, Choice, SkillSpec
from emberhold.game.help.pages import Block, Kind, Page, Text
from emberhold.rules.rulebook import Rules
from emberhold.text import words

MOST_TOOLS = 6


def calling_pages(rules: Rules, atlas: Atlas) -> Iterator[Page]:
    tools = [item for item in atlas.items.values() if item.tool]
    for skill in atlas.skills.values():
        names = list(dict.fromkeys(item.name for item in tools if item.tool == skill.id))
        yield _page(Kind.SKILL, skill, _skill(rules, atlas, skill, names), "skills")
    for born in atlas.backgrounds.values():
        yield _page(Kind.BACKGROUND, born, _background(rules, atlas, born), "backgrounds")
    for trade in atlas.apprenticeships.values():
        yield _page(Kind.APPRENTICESHIP, trade, _trade(rules, atlas, trade), "backgrounds")


def _page(kind: Kind, spec: Choice, facts: Iterable[Block], see: str) -> Page:
    blocks = tuple(filter(None, (spec.description, *facts)))
    name = " ".join(words.split(spec.name))
    return Page(kind, name, spec.name, spec.description, blocks, also=(spec.id,), see=(see,))


def skills_named(atlas: Atlas, ids: Iterable[str]) -> str:
    return words.listed(atlas.skills[id_].name for id_ in ids)


def _skill(rules: Rules, atlas: Atlas, skill: SkillSpec, tools: list[str]) -> Text:
    opening = " plus ".join(each.label for each in skill.from_)
    facts = [
        f"It stays at {rules.prs.least} until you are trained, and then opens at your {opening}."
        if skill.learned
        else f"It opens at your {opening}."
    ]
    if skill.nimble:
        facts.append(f"Being burdened takes {rules.load.burdened_penalty} off it.")
    sources: list[Choice] = [b for b in atlas.backgrounds.values() if skill.id in b.skills]
    sources += (
        trade
        for trade in atlas.apprenticeships.values()
        if skill.id in (trade.major, *trade.minor, *trade.lesser)
    )
    if sources:
        facts.append(f"A start in it comes with {words.listed((s.name for s in sources), 'or')}.")
    if tools:
        facts.append(f"Tools include the {words.listed(map(words.bare, tools[:MOST_TOOLS]))}.")
    yield " ".join(facts)


def _background(rules: Rules, atlas: Atlas, born: BackgroundSpec) -> Text:
    yield f"It adds {rules.characters.background_bonus} to {skills_named(atlas, born.skills)}."


def _trade(rules: Rules, atlas: Atlas, trade: ApprenticeshipSpec) -> Text:
    bonus = rules.characters.apprenticeship_bonus
    yield (
        f"It adds {bonus.major} to {skills_named(atlas, [trade.major])}; "
        f"{bonus.minor} to {skills_named(atlas, trade.minor)}; "
        f"and {bonus.lesser} to {skills_named(atlas, trade.lesser)}."
    )
    kit = [(atlas.items[each.item], each.count) for each in trade.kit]
    if kit:
        things = (
            words.indefinite(item.name)
            if count == 1
            else f"{words.number(count)} {item.plural or words.plural(item.name)}"
            for item, count in kit
        )
        yield f"You start with {words.listed(things)}."
