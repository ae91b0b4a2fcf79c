"""`edusynth dedup` and `edusynth pairs`"""

from typing import Annotated

import typer

from edusynth.cli.output import JsonFlag, out, print_json
from edusynth.cli.texts import (
    EmbedderOption,
    FieldOption,
    FileArgument,
    QueriesFlag,
    Text,
    ThresholdOption,
    one_line,
    read_texts,
    set_up,
)


def dedup(
    file: FileArgument,
    field: FieldOption = "text",
    queries: QueriesFlag = False,
    threshold: ThresholdOption = None,
    embedder: EmbedderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Name the rows of a file that repeat an earlier one. Exits 1 if there are any."""
    from edusynth.similarity import DuplicateIndex

    model, settings = set_up(embedder=("--embedder", embedder), duplicate_threshold=("--threshold", threshold))
    texts = read_texts(file, field, queries)
    matches = DuplicateIndex(model, settings).sift([text.entry for text in texts])
    repeats = [(text, match) for text, match in zip(texts, matches, strict=True) if match]
    if as_json:
        items = [
            {
                "id": text.id,
                "row": text.row,
                "duplicate_of": texts[int(match.source_id)].id if match else None,
                "method": match.method if match else None,
                "score": match.score if match else None,
            }
            for text, match in zip(texts, matches, strict=True)
        ]
        print_json({"items": items})
    else:
        for text, match in repeats:
            first = texts[int(match.source_id)]
            _show(f"{text.id} repeats {first.id} ({match.method}, {match.score:.2f})", first, text)
        out.print(f"Rows: {len(texts):,}. Kept: {len(texts) - len(repeats):,}. Duplicates: {len(repeats):,}.")
    if repeats:
        raise typer.Exit(1)


def pairs(
    file: FileArgument,
    field: FieldOption = "text",
    queries: QueriesFlag = False,
    threshold: ThresholdOption = None,
    count: Annotated[int, typer.Option(min=1, help="How many pairs to show on each side.")] = 10,
    embedder: EmbedderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show the pairs of rows around the duplicate threshold. They help to choose it."""
    from edusynth.similarity import pairs_around

    model, settings = set_up(embedder=("--embedder", embedder), duplicate_threshold=("--threshold", threshold))
    texts = read_texts(file, field, queries)
    threshold = settings.duplicate_threshold
    around = pairs_around([text.entry for text in texts], model, settings, count)
    found = [(texts[int(pair.first)], texts[int(pair.second)], pair) for pair in around]
    if as_json:
        listed = [
            {
                "first": first.id,
                "second": second.id,
                "score": pair.score,
                "duplicate": pair.score >= threshold and not pair.difference,
                "difference": pair.difference,
                "texts": [first.entry.text, second.entry.text],
            }
            for first, second, pair in found
        ]
        print_json({"threshold": threshold, "pairs": listed})
        return
    for above, title in ((True, f"At or above {threshold}"), (False, f"Below {threshold}")):
        side = [(first, second, pair) for first, second, pair in found if (pair.score >= threshold) == above]
        out.print(f"{title}:{'' if side else ' no pair comes near.'}\n", style="bold")
        for first, second, pair in side:
            outcome = "merged" if above else "both stay"
            if pair.difference:
                outcome = f"both stay at any threshold ({pair.difference} differs)"
            _show(f"{pair.score:.3f} {outcome}", first, second)


def _show(heading: str, first: Text, second: Text) -> None:
    out.print(heading)
    for one, other in ((first, second), (second, first)):
        out.print(f"  {one.id}: {one_line(one.entry.text, other.entry.text)}")
    out.print()
