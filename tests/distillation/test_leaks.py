import shutil

from edusynth import exports
from edusynth.core.item import State
from tests.distillation.school import FRESH, KINDS, REPHRASED, TESTED, question
from tests.exports.team import gate


def test_a_paraphrase_of_a_test_item_is_left_out_unanswered_and_the_output_says_why(school):
    tested = school.add(question(TESTED, "20"))
    school.release()
    planted, fresh = school.ask(REPHRASED), school.ask(FRESH[0])

    done = school.distill()

    assert done.code == 0
    assert school.kept() == [fresh]
    assert school.left_out() == {planted: "contaminated"}
    assert f"{planted}: The question repeats the test item {tested.id} in a release of small (semantic, " in done.out
    evidence = school.left_out("evidence")[planted]
    assert (evidence["part"], evidence["source_id"], evidence["method"]) == ("question", tested.id, "semantic")
    assert len(school.calls("expert")) == 1
    assert not any("four" in file.read_text() for file in school.training.iterdir())


def test_an_answer_that_holds_a_test_question_or_rephrases_a_reference_answer_is_left_out(school):
    solution = (
        "Chlorophyll breaks down as the days shorten, which uncovers the yellow pigments that were there all along."
    )
    school.add(question(TESTED, "20"))
    school.add(question("Explain the autumn colours of a birch wood.", solution=solution))
    school.release()
    padding = "A lever trades distance for force, so a long arm lets a child raise a stone. " * 5
    quoting = [school.ask(text, f"{padding}Now try this. {TESTED} Good luck!") for text in FRESH[1:8]]
    rephrasing = school.ask(
        FRESH[8], "As days get shorter the chlorophyll decays, revealing yellow pigments that had always been present."
    )
    doubtful = school.ask(question(TESTED.replace("12", "14")))
    clean = school.ask(FRESH[9], padding)

    school.distill()

    assert school.kept() == [clean]
    assert school.left_out() == dict.fromkeys([*quoting, rephrasing], "contaminated") | {
        doubtful: "possible_contamination"
    }
    assert school.left_out("evidence")[rephrasing]["part"] == "answer"


def test_every_test_item_counts_wherever_it_now_is(school, workspace):
    school.recipe(KINDS, release={"private_share": 0.5})
    released = [school.add(question(text)) for text in FRESH[:4]]
    assert school.release().private == 2
    exports.retire(school.ledger, [item.id for item in released], "Too easy")
    drafted = school.add(question(FRESH[4]))
    school.recipe(KINDS)
    draft = school.release(None).folder
    exports.retire(school.ledger, [drafted.id], "Too hard")
    shutil.move(draft, workspace.exports / "elsewhere")
    shutil.rmtree(school.home)
    school.add(question(FRESH[5]), State.SCREENED)
    copies = [school.ask(text) for text in FRESH[:7]]

    done = school.distill("--json")

    assert school.kept() == copies[6:]
    places = [message.partition(" in ")[2].partition(" (")[0] for message in school.left_out("message").values()]
    assert places == [*["a release of small"] * 4, "exports/elsewhere", "the collection small"]
    assert [one["version"] for one in done.json["releases"]] == ["1.0.0", "draft"]

    school.collection.file.unlink()
    school.distill()
    assert school.kept() == copies[5:]


def test_what_was_exported_for_training_stops_a_release_and_a_new_release_makes_the_set_stale(school, cli):
    trained, _ = school.ask(TESTED), school.ask(FRESH[0])
    assert "Not checked against small 1.0.0" in school.distill().out
    leaked, _ = school.add(question(REPHRASED)), school.add(question(FRESH[1]))

    refused = school.release()
    assert not refused.folder
    assert gate(refused, "training").suspects == (leaked.id,)
    assert f"{leaked.id} matches the sample {trained}." in str(refused)

    stale = "exports/fresh/training is stale: it was not checked against small 1.0.0."
    assert stale in str(school.release(override=["training"], reason="No model was trained yet"))
    assert stale in cli("status", "fresh").out
    school.distill()
    assert school.left_out() == {trained: "contaminated"}
    assert "stale" not in cli("status", "fresh").out
    assert gate(school.release("1.1.0"), "training").stops


def test_a_set_that_has_just_passed_does_not_stop_the_items_that_it_was_checked_against(school):
    """Sentences of one pattern are near each other, and so near the thresholds."""
    for _ in range(12):
        school.add(question(school.sentence("en")))
        school.ask(school.sentence("en"), f"{school.sentence('en')} {school.sentence('en')}")
    school.distill()

    assert school.kept()
    assert gate(school.release(), "training").status == "passed"


def test_tests_are_not_distilled_and_training_items_are_not_released(school, cli):
    distilled, released = cli("distill", "small", school.results), cli("release", "fresh", "--draft")
    assert distilled.code == released.code == 2
    assert "are tests" in distilled.err
    assert "never released" in released.err
