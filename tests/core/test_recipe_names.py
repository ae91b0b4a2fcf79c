import pytest

from edusynth.core.errors import EdusynthError

NAMES = ["pilot", "pilot.zh", "set-1.0", "set-10"]


@pytest.fixture
def alike(workspace):
    for name in NAMES:
        (workspace.root / "flows" / f"{name}.yaml").touch()
    return workspace


@pytest.mark.parametrize("name", NAMES)
def test_a_recipe_is_never_taken_for_one_with_a_similar_name(alike, name):
    assert {alike.recipe_file(given).stem for given in (name, f"{name}.yaml", f"flows/{name}.yaml")} == {name}


def test_a_loose_spelling_finds_a_recipe_only_if_it_fits_one(alike):
    assert alike.recipe_file("Pilot ZH").stem == "pilot.zh"
    with pytest.raises(EdusynthError, match=r"could be the recipe set-1\.0 or set-10"):
        alike.recipe_file("Set 10")
    with pytest.raises(EdusynthError, match="no recipe"):
        alike.recipe_file("pilot.en")
