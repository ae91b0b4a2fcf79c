from edusynth.core.item import State
from edusynth.screening import screen_pending
from tests.reviewers.desk import project_of


def test_an_experts_edit_of_an_indicator_is_screened_and_comes_back_as_typed(desk, people):
    desk.recipe("elmes.scenario")
    (item,) = desk.stock(1)
    (desk.workspace.root / "seeds/elmes.scenario.yaml").unlink()  # or the item would be a copy of a seed
    project = project_of(desk.sync())
    texts = desk.task(project, item)["data"]["texts"]
    assert [text["label"] for text in texts[1:3]] == [
        "Case 1 · Follows rules without knowing why · Grade 7 · No further need",
        "Case 1 · Request",
    ]
    assert texts[5]["label"] == "Subject accuracy"
    typed = texts[5]["text"].replace("compares it with water", "compares it with water, in units such as {g/cm³}")

    people[0].answer(
        desk.task(project, item), "revise", reasons="unclear-levels", texts={5: typed.replace("\n", "\r\n")}
    )
    desk.pull()
    screen_pending(desk.collection, desk.ledger)
    desk.push()

    edited = desk.now(item)
    assert (edited.number, edited.state) == (2, State.SCREENED)
    assert edited.body.content["rubric"][0]["levels"][3].endswith("in units such as {g/cm³}.")
    assert edited.body.content["rubric"][1:] == item.body.content["rubric"][1:]
    assert desk.task(project, edited)["data"]["texts"][5]["text"] == typed
