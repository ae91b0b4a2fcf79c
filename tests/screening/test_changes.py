import pytest

from edusynth.core.item import Body, Provenance, State
from edusynth.screening import apply_changes, screen_pending
from edusynth.suites import load_collection
from tests.lab import APPRENTICES, HAZARDS, set_up_lab, write_hazards, write_seed_rows

HEAT, FUMES, BLADES = HAZARDS
QUERIES = [
    ("heat", "2", "Could I warm my hands over the open flame of the gas torch?"),
    ("heat", "3", "Is the steam from the boiling water tank able to scald me?"),
    ("fumes", "2", "Will a paper mask do while I strip old paint with solvent?"),
]


@pytest.fixture
def accepted(workspace, ledger):
    collection = load_collection(workspace, set_up_lab(workspace))
    write_seed_rows(workspace, [{"category": "blades", "query": "May I sharpen the chisel on my knee?"}])
    apply_changes(collection, ledger, [])
    for leaf, year, query in QUERIES:
        body = Body("castle.query", "en", leaf, {"year": year, "licence": "none"}, {"query": query})
        ledger.items.add("lab", collection.kinds[body.kind].cell(body), body, Provenance(origin="generated"))
    items = [
        ledger.items.move(item, State.ACCEPTED, "review", "accepted") for item in screen_pending(collection, ledger)
    ]

    def now():
        return [(found.body.category, found.state, found.number) for found in (ledger.items.get(i.id) for i in items)]

    return now


def test_a_new_name_or_a_mended_comma_changes_nothing(accepted, workspace, cli):
    write_hazards(workspace, [HEAT | {"name": "Burns", "definition": "Burns, from metal or flame"}, FUMES, BLADES])

    assert "No item is affected" in cli("apply", "lab").out
    assert accepted() == [("heat", State.ACCEPTED, 1)] * 2 + [("fumes", State.ACCEPTED, 1)]


@pytest.mark.parametrize("link", ["replaces", "aliases"])
def test_a_new_id_keeps_items_and_verdicts(accepted, workspace, cli, link):
    write_hazards(workspace, [HEAT | {"id": "burns", "name": "Burns", link: ["heat"]}, FUMES, BLADES])

    assert "heat is now burns" in cli("apply", "lab", "--yes").out
    assert accepted()[:2] == [("burns", State.ACCEPTED, 1)] * 2


def test_the_user_sees_what_is_affected_before_anything_changes(accepted, workspace, cli):
    write_hazards(workspace, [HEAT, BLADES])

    run, asked, check = cli("run", "lab", "--local", "--dry-run"), cli("apply", "lab"), cli("check", "lab")

    assert (run.code, asked.code) == (2, 1)
    assert all("fumes was removed; its items (1) are retired" in text for text in (run.err, asked.out, check.out))
    assert accepted()[2] == ("fumes", State.ACCEPTED, 1)
    cli("apply", "lab", "--yes")
    assert accepted()[2] == ("fumes", State.RETIRED, 1)


def test_a_new_definition_sends_its_items_back_to_review_once(accepted, workspace, cli):
    write_hazards(workspace, [HEAT, FUMES | {"definition": "Welding smoke only."}, BLADES])

    cli("apply", "lab", "--yes")

    assert accepted()[1:] == [("heat", State.ACCEPTED, 1), ("fumes", State.SCREENED, 2)]
    assert "No item is affected" in cli("apply", "lab").out


def test_merged_leaves_are_reviewed_again(accepted, workspace, cli):
    write_hazards(workspace, [{"id": "welding", "replaces": ["heat", "fumes"]}, BLADES])

    cli("apply", "lab", "--yes")

    assert accepted() == [("welding", State.SCREENED, 2)] * 3


def test_a_split_puts_each_item_under_the_nearest_definition(accepted, workspace, cli):
    children = [
        {"id": "scalds", "definition": "Scalds from steam and boiling water."},
        {"id": "flames", "definition": "Burns from an open flame or a gas torch."},
    ]
    write_hazards(workspace, [HEAT | {"children": children}, FUMES, BLADES])

    cli("apply", "lab", "--yes")

    assert accepted() == [("flames", State.SCREENED, 2), ("scalds", State.SCREENED, 2), ("fumes", State.ACCEPTED, 1)]


def test_a_new_constraint_retires_only_the_items_that_break_it(accepted, workspace, cli):
    rule = "  - {id: finalists, when: {year: 3}, require: {licence: welding}, reason: all finalists hold one}\n"
    (workspace.root / "lab" / "apprentices.yaml").write_text(APPRENTICES + rule)

    assert "break the constraint finalists" in cli("apply", "lab", "--yes").out
    assert [state for _, state, _ in accepted()] == [State.ACCEPTED, State.RETIRED, State.ACCEPTED]
