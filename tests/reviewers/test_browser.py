"""The real page, in headless Chromium, worked by keyboard."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.exports.team import records
from tests.reviewers.desk import PASSWORD, address

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium") or shutil.which("chromium-browser"))


class Expert:
    def __init__(self, browser, invitation, name):
        self.email, self.url = address(name), invitation.partition("/user/")[0]
        self.page = browser.new_page(viewport={"width": 1280, "height": 800})
        self.page.set_default_timeout(60_000)
        self.page.route(lambda url: not url.startswith(self.url), lambda route: route.abort())
        self.page.goto(invitation)
        self.page.fill("#email", self.email)
        self.page.fill("#password", PASSWORD)
        self.page.select_option("#how_find_us", index=1)
        with self.page.expect_navigation(wait_until="commit"):
            self.page.press("#password", "Enter")
        self.page.goto("about:blank")  # the home page is slow to draw, and of no use here
        self.item = self.page.locator(".es-page")

    def open(self, link):
        self.page.goto(link)
        expect(self.item).to_be_visible()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def submit(self):
        shown = self.item.inner_html()
        with self.page.expect_response(lambda reply: "/annotations" in reply.url and reply.request.method == "POST"):
            self.press("Control+Enter")
        self.page.wait_for_function("shown => document.querySelector('.es-page')?.innerHTML !== shown", arg=shown)

    def type_in(self, box, text):
        self.page.locator(f"textarea[name={box}]").focus()
        self.press("Control+a")
        self.page.keyboard.insert_text(text)
        self.press("Shift+Enter")

    def review(self, count, verdicts):
        """Accepts with two keys, unless the page shows one of the texts in `verdicts`."""
        for _ in range(count):
            shown = self.item.inner_text()
            next((act for text, act in verdicts.items() if text in shown), lambda: self.press("1"))()
            self.submit()


def test_two_reviewers_and_an_adjudicator_decide_what_the_release_holds(browser, desk, team_servers, cli):
    texts = [
        "How do bees tell each other where the best flowers are growing?",
        "What should I pack for a school trip to a salt marsh in November?",
        "Why does a ball of clay sink when the same clay shaped as a boot floats?",
    ]
    mended = "Why does a ball of clay sink when the same clay shaped as a boat floats?"
    rows = [{"category": next(iter(desk.collection.weights(desk.kind))), "question": text} for text in texts]
    desk.write("curated.yaml", seeds=rows)
    desk.recipe(policy="two-plus-adjudicator")
    assert cli("import", "curated.yaml", "--kind", desk.kind, "--into", "trial").code == 0

    def sync():
        (recipe,) = cli("review", "sync", "--json").json["recipes"]
        return {"adjudicate" in project["title"]: project["link"] for project in recipe["pushed"]["projects"]}

    invitation = cli("review", "invite").out.strip()
    first, second, third = (Expert(browser, invitation, name) for name in ("first", "second", "third"))
    desk.roster(first, second, {"email": third.email, "panels": "adjudicators"})
    review = sync()[False]

    def edit():
        first.press("2", "4")
        first.type_in("text_0", mended)

    def object_():
        second.press("3", "4")
        second.type_in("comment", "Nobody would refuse this.")

    first.open(review)
    first.review(3, {texts[2]: edit})
    second.open(review)
    second.review(3, {texts[1]: object_})

    def take_the_edit():
        expect(third.page.locator(".es-page ins")).to_have_text("boat")
        third.press("2", "4")

    def uphold():
        expect(third.item).to_contain_text("Nobody would refuse this.")
        third.press("3", "4")

    third.open(sync()[True])
    third.review(2, {texts[1]: uphold, texts[2]: take_the_edit})
    assert sync() == {False: review}
    for expert in (first, second):
        expert.open(review)
        expect(expert.item).to_contain_text(mended)
        expert.review(1, {})
    assert sync() == {}

    released = cli("release", "trial", "--version", "1.0.0")
    assert released.code == 0, released.out + released.err
    assert sorted(record["input"] for record in records(desk.workspace.exports / "trial/1.0.0").values()) == [
        texts[0],
        mended,
    ]


def test_a_choice_item_is_legible_answered_blind_and_mended_without_damage(browser, desk):
    desk.recipe("elbench.judgment", language="zh")
    stem = "已知 $\\frac{1}{2} < x$，且 2*3*4 = 24。\n<img src=x onerror=alert(1)> $5 和 $6 中，哪句话正确？"
    options = ["$x^2 > 0$", "**都不对**", "$text", "无法判断"]
    item = desk.add(question=stem, options=options, answer="B")
    expert = Expert(browser, desk.studio.invitation(), "teacher")

    expert.open(desk.push().projects[0].link)
    shown = expert.item.inner_text()
    assert all(text in shown for text in ["2*3*4 = 24。\n<img src=x onerror=alert(1)> $5 和 $6", "**都不对**", "$text"])
    expect(expert.item.locator("math mfrac")).to_be_visible()
    assert expert.item.locator("img").count() == 0
    expert.press("a")
    expert.submit()

    expert.open(desk.sync().projects[0].link)
    expect(expert.item.locator(".es-key")).to_contain_text("**都不对**")
    expert.press("2", "4", "a", "b")
    expert.submit()
    desk.pull()
    assert desk.now(item).body.content | {"options": options} == item.body.content | {"answer": "A"}
    assert list(desk.now(item).body.content["options"]) == options
