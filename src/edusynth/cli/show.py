"""`edusynth show`."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer

from edusynth.cli.output import JsonFlag, out, print_json, printable
from edusynth.core.errors import EdusynthError

if TYPE_CHECKING:
    from edusynth.core.rounds import Round
    from edusynth.store import Ledger


def show(
    item: Annotated[str, typer.Argument(help="An item's id, or enough of it to tell it from the others.")],
    as_json: JsonFlag = False,
) -> None:
    """Show one item's whole history.

    That is its revisions, calls, findings, verdicts and releases.
    """
    from edusynth.core.workspace import Workspace
    from edusynth.store import Ledger

    with Ledger.open(Workspace.at()) as ledger, ledger.snapshot():
        ids = [item] if ledger.items.get(item) else ledger.items.ids_like(item.strip().lower())
        if not ids:
            raise EdusynthError(f"There is no item {item!r}.", "Take its id from a release or from `edusynth report`.")
        if len(ids) > 1:
            raise EdusynthError(
                f"{item!r} is part of several ids, such as {' and '.join(ids[:2])}.", "Give more of it."
            )
        history = _history(ledger, ids[0])
    (print_json if as_json else _print)(history)


def _history(ledger: "Ledger", item_id: str) -> dict[str, Any]:
    history, verdicts = ledger.items.history(item_id), ledger.reviews.of_item(item_id)
    findings = ledger.screenings.findings(item.revision for item, _, _ in history)
    newest = ledger.items.by_id([item_id])[item_id]
    revisions = [
        {
            "number": item.number,
            "content": item.body.content,
            "attributes": item.body.attributes,
            "provenance": item.provenance.model_dump(exclude_defaults=True),
            "call": call and ledger.calls.get(call),
            "checks": ledger.screenings.checks(item.revision),
            "findings": findings.get(item.revision, []),
            "verdicts": [verdict for verdict in verdicts if verdict.revision == item.revision],
            "events": [asdict(event) for event in events],
        }
        for item, call, events in history
    ]
    standing = {"id": item_id, "recipe": newest.collection, "cell": str(newest.cell), "state": newest.state}
    return standing | {"reason": newest.reason, "releases": ledger.releases.holding(item_id), "revisions": revisions}


def _round(played: "Round") -> Iterator[str]:
    yield (
        f"Pilot round {played.number}: {played.tuning_replies} tuning and {played.held_out_replies} held-out replies "
        f"of {', '.join(played.models)}, judged by {', '.join(played.judges)}"
    )
    if played.indicators:
        yield "  Separation  Disagreement  Overlap  Fault    Before this round"
    for one in played.indicators:
        overlap = "" if one.overlap is None else f"{one.overlap:.2f}"
        yield f"  {one.separation:10.2f}  {one.disagreement:12.2f}  {overlap:>7}  {one.fault or '':7}  {one.name}"
    for case in played.cases:
        share = "too few replies" if case.exercised is None else f"exercises {case.exercised:.0%} of the indicators"
        yield f"  {case.name}: {share}{f' ({case.fault})' if case.fault else ''}"
    for change in played.changes:
        tested = "" if change.gain is None else f"; held-out gain {change.gain:.3f}, margin {change.margin:.3f}"
        yield f"  {change.name} ({change.fault}): {change.decision.replace('_', ' ')}{tested}"


def _print(history: dict[str, Any]) -> None:
    import yaml

    from edusynth.core.rounds import Round

    out.print(f"{history['id']}: {history['state']} ({history['reason']})", style="bold")
    out.print(f"{history['recipe']}, {history['cell']}")
    if history["releases"]:
        out.print(f"Released in {', '.join(history['releases'])}")
    for revision in history["revisions"]:
        made, call = revision["provenance"], revision["call"]
        author = made.get("generator") if call else made.get("source")
        out.print(f"\nRevision {revision['number']}: {made['origin']}{f', {author}' if author else ''}", style="bold")
        shown = revision["content"] or {"reply": call.text if call else ""}
        lines = yaml.safe_dump(dict(shown), allow_unicode=True, sort_keys=False, width=110).splitlines()
        if revision["attributes"]:
            lines.append("Profile: " + ", ".join(f"{name}={value}" for name, value in revision["attributes"].items()))
        if call:
            lines.append(
                f"Call {call.id}: {call.input_tokens} + {call.output_tokens} tokens, ${call.cost_usd or 0:.4f}"
            )
            lines.append(f"Prompt {made.get('prompt')}; seeds {', '.join(made.get('seeds', ())) or 'none'}")
        if made["origin"] == "piloted":
            lines += _round(Round.model_validate(made["rounds"][-1]))
        lines.append(f"Checks that ran: {', '.join(revision['checks']) or 'none'}")
        for finding in revision["findings"]:
            opinion = f" (the opinion of {finding.model})" if finding.model else ""
            lines.append(f"Finding {finding.code} ({finding.severity}): {finding.message}{opinion}")
        for verdict in revision["verdicts"]:
            said = "; ".join(filter(None, [verdict.decision, *verdict.reasons, verdict.comment]))
            ignored = f" (not counted: {verdict.ignored})" if verdict.ignored else ""
            lines.append(f"Verdict of {verdict.reviewer}, {verdict.stage}: {said}{ignored}")
        lines += [f"{e['at']:%Y-%m-%d %H:%M} {e['stage']}: {e['state']} ({e['reason']})" for e in revision["events"]]
        out.print(printable("\n".join(f"  {line}" for line in lines)))
