"""What people really do in Label Studio, on a real server."""

from edusynth.core.item import State
from tests.reviewers.desk import project_of, result

TWO = {"id": "review", "reviewers": 2, "adjudicators": "adjudicators"}


def test_with_the_starter_files_anyone_who_can_sign_in_counts(desk, people):
    good, bad, unexplained, weak, unseen = desk.stock(5)
    project = project_of(desk.push())
    people[0].answer(desk.task(project, good), "accept")
    people[1].answer(desk.task(project, bad), "reject", reasons=["wrong_category"], comment="Not about this.")
    desk.owner.answer(desk.task(project, unexplained), "reject")
    people[0].answer(desk.task(project, weak), "revise", reasons=["other"], comment="Make it shorter.")

    assert str(desk.pull()) == (
        "Pulled 4 new or changed annotations. Items: 1 accepted, 2 rejected, 1 sent back to a generator."
    )
    assert desk.states(good, unseen) == [State.ACCEPTED, State.SCREENED]
    rejected = {(o.item.id, o.reason, o.comment) for o in desk.ledger.items.objections("trial", State.REJECTED)}
    assert rejected == {(bad.id, "wrong_category", "Not about this."), (unexplained.id, "unstated", "")}
    assert [o.comment for o in desk.ledger.items.objections("trial", State.REVISING)] == ["Make it shorter."]
    assert str(desk.pull()) == "Pulled 0 new or changed annotations."
    assert "everyone who can sign in" in str(desk.progress())
    assert {v.reviewer for v in desk.ledger.reviews.verdicts("trial")} == {"reviewer-1", "reviewer-2", "reviewer-3"}


def test_two_reviewers_and_three_items_give_six_verdicts_and_one_person_twice_counts_once(desk, people):
    first, second, _ = people
    desk.policy(TWO)
    items = desk.stock(3)
    project = project_of(desk.push())
    while task := first.offered(project):
        first.answer(task, "accept")
    first.answer(desk.task(project, items[0]), "accept")

    desk.sync()
    assert desk.states(*items) == [State.SCREENED] * 3
    while task := second.offered(project):
        assert not task["annotations"], "a colleague's verdict is hidden"
        second.answer(task, "accept")
    desk.sync()

    assert desk.states(*items) == [State.ACCEPTED] * 3
    verdicts = desk.ledger.reviews.verdicts("trial")
    assert len({(verdict.revision, verdict.reviewer) for verdict in verdicts}) == len(verdicts) == 6


def test_a_passed_item_goes_to_someone_else(desk, people):
    first, second, _ = people
    desk.roster(first)
    (item,) = desk.stock(1)
    project = project_of(desk.push())
    first.skip(first.offered(project))
    desk.sync()
    assert first.offered(project) is None
    assert [stuck.items for stuck in desk.progress().stuck] == [(item.id,)]

    desk.roster(first, second)
    assert not desk.progress().stuck
    second.answer(second.offered(project), "accept")
    desk.pull()
    assert desk.states(item) == [State.ACCEPTED]


def test_empty_and_unknown_answers_count_for_nothing_and_their_author_is_asked_again(desk, people):
    first = people[0]
    items = desk.stock(4)
    project = project_of(desk.push())
    odd = [{"from_name": "decision", "value": "accept"}, {"value": {"choices": [["accept"]]}}]
    for item, said in zip(items, [[], result("maybe"), result(["accept", "reject"]), odd], strict=True):
        first.call("POST", f"tasks/{desk.task(project, item)['id']}/annotations/", {"result": said})

    assert desk.sync().sent == 4
    assert desk.ledger.reviews.verdicts("trial") == []
    while task := first.offered(project):
        first.answer(task, "accept")
    desk.pull()
    assert desk.states(*items) == [State.ACCEPTED] * 4


def test_someone_off_the_roster_neither_counts_nor_uses_up_the_task(desk, people):
    listed, stranger, _ = people
    desk.roster(listed)
    (item,) = desk.stock(1)
    project = project_of(desk.push())
    stranger.answer(stranger.offered(project), "reject")
    desk.sync()
    listed.answer(listed.offered(project), "accept")
    desk.pull()

    assert desk.states(item) == [State.ACCEPTED]
    assert [verdict.ignored for verdict in desk.ledger.reviews.of_item(item.id)] == ["not on the roster", ""]


def test_a_changed_verdict_replaces_the_old_and_a_deleted_one_reopens_the_item(desk, people):
    first = people[0]
    changed, withdrawn = desk.stock(2)
    project = project_of(desk.push())
    one, other = (first.answer(desk.task(project, item), "accept") for item in (changed, withdrawn))
    desk.sync()
    first.change(one, "reject", reasons=["other"])
    first.call("DELETE", f"annotations/{other['id']}/")
    desk.sync()

    assert desk.states(changed, withdrawn) == [State.REJECTED, State.SCREENED]
    history = [(verdict.decision, verdict.ignored) for verdict in desk.ledger.reviews.of_item(changed.id)]
    assert history == [("accept", "changed later"), ("reject", "")]
    assert desk.ledger.reviews.of_item(withdrawn.id)[0].ignored == "deleted"
    assert first.offered(project)["id"] == desk.task(project, withdrawn)["id"]


def test_nobody_can_change_a_colleagues_verdict(desk, people):
    author, colleague, _ = people
    pulled, unpulled, by_owner, forged = desk.stock(4)
    project = project_of(desk.push())
    stored = author.answer(desk.task(project, pulled), "reject")
    desk.pull()
    colleague.change(stored, "accept")
    colleague.change(author.answer(desk.task(project, unpulled), "reject"), "accept")
    desk.owner.change(author.answer(desk.task(project, by_owner), "reject"), "accept")
    in_their_name = {"result": result("accept"), "completed_by": stored["completed_by"]}
    colleague.call("POST", f"tasks/{desk.task(project, forged)['id']}/annotations/", in_their_name)

    assert desk.sync().sent == 3
    assert desk.states(pulled, unpulled, by_owner, forged) == [State.REJECTED, *[State.SCREENED] * 3]


def test_the_teams_own_account_can_enter_a_verdict_in_a_persons_name(desk, people):
    desk.roster(people[0])
    (item,) = desk.stock(1)
    task = desk.task(project_of(desk.push()), item)
    user = people[0].call("GET", "current-user/whoami")["id"]
    desk.owner.call("POST", f"tasks/{task['id']}/annotations/", {"result": result("accept"), "completed_by": user})
    desk.pull()
    assert desk.states(item) == [State.ACCEPTED]


def test_a_disagreement_goes_to_an_adjudicator_who_sees_the_reasons_but_no_names(desk, people):
    first, second, third = people
    desk.policy(TWO)
    (item,) = desk.stock(1)
    task = desk.task(project_of(desk.push()), item)
    first.answer(task, "accept")
    second.answer(task, "reject", reasons=["wrong_category"], comment="This is <b>history</b>.")
    project = project_of(desk.sync(), "adjudicate")

    assert desk.progress().disputed == 1
    assert first.offered(project) is second.offered(project) is None
    task = third.offered(project)
    assert "It does not fit the category" in task["data"]["page"]
    assert "This is &lt;b&gt;history&lt;/b&gt;." in task["data"]["page"]
    assert second.email not in str(task["data"])
    third.answer(task, "reject")
    desk.pull()
    assert (desk.now(item).state, desk.now(item).reason) == (State.REJECTED, "wrong_category")
    assert [v.stage for v in desk.ledger.reviews.verdicts("trial")] == ["review", "review", "review/adjudication"]


def test_an_edit_is_a_new_revision_that_no_verdict_on_the_old_text_approves(desk, people):
    first, second, _ = people
    (item,) = desk.stock(1)
    project = project_of(desk.push())
    old = desk.task(project, item)
    text = "Why is $\\frac{1}{2} < x$?\n2*3*4 与 {x} 无关"
    first.answer(old, "revise", texts={0: text})
    assert desk.pull().items == {"edited": 1}
    edited = desk.now(item)
    assert (edited.state, edited.number, edited.body.content["question"]) == (State.PENDING, 2, text)
    assert (edited.provenance.origin, edited.provenance.generator) == ("edited", item.provenance.generator)

    desk.ledger.items.move(edited, State.SCREENED, "screening", "passed")
    second.answer(old, "accept")
    desk.sync()
    assert (desk.now(item).state, desk.now(item).number) == (State.SCREENED, 2)
    task = first.offered(project)
    first.answer(task, "accept", texts={0: task["data"]["texts"][0]["text"].replace("\n", "\r\n")})
    desk.pull()
    assert (desk.now(item).state, desk.now(item).body.content["question"]) == (State.ACCEPTED, text)


def test_excluding_a_reviewer_decides_their_items_again(desk, people):
    careless, careful, _ = people
    accepted, rejected = desk.stock(2)
    project = project_of(desk.push())
    careless.answer(desk.task(project, accepted), "accept")
    careless.answer(desk.task(project, rejected), "reject")
    desk.sync()

    desk.roster(excluded=[careless])
    desk.sync()
    assert desk.states(accepted, rejected) == [State.SCREENED, State.PENDING]
    assert desk.ledger.reviews.verdicts("trial") == []
    assert careful.offered(project)["id"] == desk.task(project, accepted)["id"]

    desk.roster()
    desk.ledger.items.move(desk.now(rejected), State.SCREENED, "screening", "passed")
    assert desk.sync().projects == ()
    assert desk.states(accepted, rejected) == [State.ACCEPTED, State.REJECTED]
    assert people[2].offered(project) is None
