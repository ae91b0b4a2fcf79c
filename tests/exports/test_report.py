import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from edusynth.core.item import State
from tests.exports.team import AWKWARD


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("chromium-browser")
        )
        yield browser.new_page(offline=True)


def test_the_report_of_work_in_progress_shows_text_as_text_and_finds_items(team, cli, page):
    team.recipe(description=AWKWARD)
    awkward = team.query(AWKWARD, generator="<i>odd</i>")
    waiting = team.queries(30, State.SCREENED)
    team.queries(2, State.REJECTED)
    team.ledger.collections.begin_run("small", {awkward.cell: 50}, trial=False)
    assert cli("report", "small").code == 0
    events = []
    for name in ("dialog", "pageerror", "request"):
        page.on(name, lambda event: events.append(getattr(event, "url", event)))

    page.goto((team.home / "report.html").as_uri())

    expect(page.locator("#count")).to_have_text("1–25 of 31")
    assert page.locator("#funnel .n").all_inner_texts() == ["33", "33", "1"]
    assert page.locator("header p").text_content() == AWKWARD
    page.get_by_text("Next").click()
    expect(page.locator("details")).to_have_count(6)

    page.get_by_label("Search").fill("{X} =1+1")
    expect(page.locator("details")).to_have_count(1)
    assert page.locator("dd").first.text_content() == AWKWARD

    page.locator("button.heat", has_text="/50").click()
    alike = 1 + sum(item.cell == awkward.cell for item in waiting)
    expect(page.locator("#count")).to_have_text(f"1–{alike} of {alike}")
    assert events == [page.url]


def test_an_empty_collection_has_a_report_and_a_release_is_never_overwritten(team, cli, tmp_path):
    assert cli("report", "small", "--out", tmp_path / "empty.html").code == 0
    assert "There are no items or quotas yet" in (tmp_path / "empty.html").read_text()

    team.queries(1)
    folder = team.release().folder

    for inside in ("report.html", "items/new.html"):
        assert cli("report", "small", "--out", folder / inside).code == 2
    assert cli("verify", folder).code == 0
