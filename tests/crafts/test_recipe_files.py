from pathlib import Path

import pytest

from emberhold.content.loader import load
from emberhold.content.reader import BadWorld
from tests.crafts.workshop import WORKSHOP


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("makes: sword", "makes: swrod", "there is no item 'swrod'; did you mean 'sword'?"),
        ("skill: remedies", "skill: remedys", "there is no skill 'remedys'"),
        ("[iron, iron]", "[iron, irn]", "there is no item 'irn'"),
        ("[comfrey, yarrow]", "[comfrey, yarow]", "there is no item 'yarow'"),
        ("fuel: charcoal", "fuel: coal", "there is no item 'coal'"),
        ("[hammer, tongs]", "[hammer, anvil]", "is fixed, so nobody could carry it"),
        ("makes: sword", "makes: relic", "is unique"),
        ("station: anvil, least", "station: iron, least", "a station stays where it is"),
        ("millstone, materials: iron", "millstone, materials: []", "at least one material"),
        ("least: 25", "stamina: 0", "every further stage must cost something"),
        ("least: 25", "tools: iron", "meets two of this recipe's needs"),
        ("count: 3", "count: 0", "'count'"),
        ("[small-key, small-key]", "[anvil]", "cannot be a key"),
        ("axes: {up_to", "axs: {up_to", "there is no skill 'axs'"),
    ],
)
def test_a_fault_is_reported_at_its_line(tmp_path, old, new, message):
    (tmp_path / "shop.yaml").write_text(WORKSHOP.replace(old, new))
    line = WORKSHOP[: WORKSHOP.index(old)].count("\n") + 1
    with pytest.raises(BadWorld) as bad:
        load(tmp_path)
    assert f"shop.yaml:{line}:" in str(bad.value)
    assert message in str(bad.value)


def test_the_example_in_the_docs_loads(tmp_path):
    page = Path(__file__).parents[2] / "docs" / "crafting.md"
    example = page.read_text().split("```yaml")[1].split("```")[0]
    room = "start: shop\nrooms: {shop: {name: Shop, description: It is warm.}}\n"
    (tmp_path / "shop.yaml").write_text(room + example)
    assert load(tmp_path).recipes["shop:padlock"].materials[0].count == 2
