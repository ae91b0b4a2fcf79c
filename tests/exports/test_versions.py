from edusynth.core.item import State
from tests.exports.team import records


def test_diff_is_true_across_a_taxonomy_change_an_edit_and_a_retirement(team, cli):
    by_leaf = {}
    for index, seed in enumerate(team.seeds("castle.query")):
        by_leaf.setdefault(seed.body.category, index)
    texts = ["Why is ice slippery?", "Who built the Sphinx?", "How do bees dance?", "Is Pluto cold?", "Do fish sleep?"]
    kept, renamed, edited, retired, reversed_ = map(team.query, texts, [State.ACCEPTED] * 5, by_leaf.values())
    old = team.release("1.0.0").folder
    before = (old / "manifest.json").read_bytes()

    kind = team.collection.kinds["castle.query"]
    file, name = kind.taxonomy.files[1], kind.leaf(renamed.body).node.definition[renamed.body.language]
    file.write_text(file.read_text().replace(name[:12], f"Reworded {name[:12]}", 1))
    team.recipe()
    team.edit(edited, "How do honeybees dance?")
    assert cli("retire", retired.id, "--reason", "The answer leaked online").code == 0
    team.ledger.items.move(reversed_, State.REJECTED, "review", "unrealistic", "Says ann@school.example")
    added = team.query("What do owls eat?", generator="beta")
    new = team.release("1.1.0").folder

    found = cli("diff", old, new, "--json").json

    def reasons(group):
        return {change["id"]: change["reason"] for change in found[group]}

    assert reasons("added") == {added.id: "written by beta"}
    assert reasons("changed") == {edited.id: "edited by a reviewer", renamed.id: "its taxonomy or templates changed"}
    assert reasons("retired") == {
        retired.id: "The answer leaked online",
        reversed_.id: "rejected in review: unrealistic",
    }
    assert (found["unchanged"], found["inputs"]) == (1, [file.relative_to(team.workspace.root).as_posix()])
    assert records(old)[kept.id] == records(new)[kept.id]
    assert "1.0.0 to 1.1.0: 1 added, 2 changed, 2 retired, 1 unchanged." in cli("diff", old, new).out
    assert (cli("verify", old).code, (old / "manifest.json").read_bytes()) == (0, before)
    assert team.ledger.releases.holding(retired.id) == ["1.0.0"]


def test_a_reason_survives_versions_in_between(team, cli):
    _, retired = team.queries(2)
    first = team.release("1.0.0").folder
    cli("retire", retired.id.upper(), "--reason", "Wrong key, see /home/ann/notes/keys.txt or ann@school.example")
    team.release("1.1.0")

    found = cli("diff", first, team.release("2.0.0").folder, "--json").json

    assert [change["reason"] for change in found["retired"]] == ["Wrong key, see keys.txt or [address]"]


def test_retiring_is_all_or_nothing(team, cli):
    item = team.query("Why is ice slippery?")

    done = cli("retire", item.id, "query-nothing", "--reason", "Leaked")

    assert (done.code, "nothing was retired" in done.err) == (2, True)
    assert cli("retire", item.id, "--reason", " ").code == 2
    assert team.ledger.items.get(item.id).state is State.ACCEPTED


def test_diff_refuses_a_damaged_release(team, cli):
    team.queries(2)
    old, new = team.release("1.0.0").folder, team.release("1.0.1").folder
    (new / "items/castle.query.jsonl").write_text("{")

    done = cli("diff", old, new)

    assert (done.code, "castle.query.jsonl is changed" in done.err) == (2, True)
