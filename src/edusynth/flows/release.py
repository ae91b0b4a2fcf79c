"""The flow that writes a release."""

from prefect import flow, get_run_logger

from edusynth import exports
from edusynth.core.errors import EdusynthError
from edusynth.core.workspace import Workspace
from edusynth.store import Ledger
from edusynth.suites import load_collection


@flow(name="release")
def release(
    recipe: str, workspace: str, version: str | None = None, override: list[str] | None = None, reason: str = ""
) -> str:
    """Write a numbered release of the recipe's approved items or, with no version, a draft."""
    opened = Workspace.at(workspace)
    collection = load_collection(opened, recipe)
    with Ledger.open(opened) as ledger:
        outcome = exports.release(collection, ledger, version or None, override or (), reason)
    if not outcome.folder:
        raise EdusynthError(str(outcome))
    get_run_logger().info(str(outcome))
    return str(outcome.folder)
