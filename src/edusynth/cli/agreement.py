from pathlib import Path
from typing import Annotated

import typer

from edusynth.cli.output import JsonFlag, err, out, print_json


def agreement(
    file: Annotated[Path, typer.Argument(help="A table with the columns item, rater and score.")],
    as_json: JsonFlag = False,
) -> None:
    """Measure how far raters agree, with 95% intervals."""
    from edusynth import stats
    from edusynth.seeds.ratings import read_ratings

    found = stats.agreement(read_ratings(file), intervals=True)
    if not found.items:
        err.print("No item has scores from two raters, so there is no agreement to measure.", style="yellow")
    if as_json:
        print_json(found)
        return
    if not found.items:
        return
    out.print(f"{found.items:,} items with two or more ratings, {found.raters:,} raters, {found.ratings:,} ratings\n")
    out.print(f"{'':30} {'Value':>6}   95% interval", style="bold")
    for name, value, interval in found.statistics():
        out.print(f"{name:30} {value:6.3f}  " + (f"{interval[0]:6.3f} to {interval[1]:.3f}" if interval else ""))
    if found.raters > 2:
        out.print("\nCohen's kappa and Spearman's rho apply to exactly two raters.")
    if found.complete_items < found.items and found.icc is not None:
        out.print(f"ICC and Kendall's W use the {found.complete_items:,} items that every rater scored.")
