"""A workspace at work, and its books as seen from outside: by the provider, in Label Studio and on disk."""

from collections import Counter

from edusynth.core.item import LIVE, State
from edusynth.services import label_studio
from edusynth.store import Ledger
from tests.books import assert_balanced
from tests.lab import set_up_lab
from tests.provider import Answer
from tests.reviewers.desk import Account
from tests.writer import Writer, use_models

CONCURRENCY = 3


class Office:
    """The recipe `lab`. One reply in seven cannot be read. `on_request` is called as each request arrives."""

    def __init__(self, workspace, provider):
        self.workspace, self.provider = workspace, provider
        self.count = 0
        self.answers = {}
        self.on_request = lambda: None
        self._write = Writer()
        provider.respond = self._respond
        set_up_lab(workspace)
        use_models(workspace, provider.url, ["alpha"], concurrency=CONCURRENCY)

    def _respond(self, call):
        self.on_request()
        unreadable = not call.schema or len(self.provider.requests) % 7 == 0
        return Answer("Here it is." if unreadable else self._write(call), delay=self._write.rng.uniform(0, 0.03))

    def run(self, more=0):
        """The command that brings the collection to `more` items above what was last asked for."""
        self.count += more
        return "run", "lab", "--count", self.count

    def tasks(self):
        """The owner's account, and this ledger's tasks as Label Studio lists them."""
        with label_studio(self.workspace) as access, Ledger.open(self.workspace) as ledger:
            owner = Account(access.url, "owner", {"Authorization": f"Token {access.api_key}"})
            listed = owner.call("GET", "projects/", include="id,description", page_size=10_000)["results"]
            ours = [project["id"] for project in listed if f"edusynth:{ledger.id}:" in (project["description"] or "")]
        assert len(ours) <= 1
        pages = (owner.call("GET", "tasks/", project=n, page_size=10_000, include="id,data") for n in ours)
        return owner, [task for page in pages for task in page["tasks"]]

    def review(self, count):
        """Rejects one open task, and accepts the others."""
        owner, tasks = self.tasks()
        for number, task in enumerate([task for task in tasks if task["id"] not in self.answers][:count]):
            owner.answer(task, "accept") if number else owner.answer(task, "reject", reasons="other")
            self.answers[task["id"]] = _text(task), State.ACCEPTED if number else State.REJECTED

    def assert_paid_once(self, stops):
        """The quota is full, and each of `stops` cost at most the calls that were in flight."""
        books = assert_balanced(self.workspace)
        with Ledger.open(self.workspace) as ledger:
            items = [item for item in ledger.items.current("lab") if item.provenance.origin == "generated"]
            calls = ledger.calls.find("lab", "generate")
        assert sum(item.state in LIVE for item in items) == self.count
        assert len(items) == len(calls) - books.calls_open
        assert books.calls_open <= stops * CONCURRENCY
        recorded = Counter(str(call.request["messages"]) for call in calls)
        assert not Counter(str(request.messages) for request in self.provider.requests) - recorded
        assert len(items) <= len(self.provider.requests)

    def assert_reviewed_once(self):
        """Each item that waits has one task, and each answer has decided its item."""
        with Ledger.open(self.workspace) as ledger:
            items = [item for item in ledger.items.current("lab") if item.state in LIVE or item.reason == "other"]
            annotations = ledger.tasks.annotations("lab")
        waiting = [(_text(task), State.SCREENED) for task in self.tasks()[1] if task["id"] not in self.answers]
        in_ledger = [(item.body.content["query"], item.state) for item in items]
        assert sorted(in_ledger) == sorted([*waiting, *self.answers.values()])
        assert len(annotations) == len(self.answers)


def _text(task):
    return task["data"]["texts"][0]["text"]
