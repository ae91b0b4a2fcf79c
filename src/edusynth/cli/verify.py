"""`edusynth verify`."""

from pathlib import Path
from typing import Annotated

import typer

from edusynth.cli.output import JsonFlag, out, print_json


def verify(
    folder: Annotated[Path, typer.Argument(help="A release or a training set.")], as_json: JsonFlag = False
) -> None:
    """Check a release against its manifest.

    Names each file that was changed, removed or added. Needs no workspace.
    """
    from edusynth import exports

    found = exports.verify(folder)
    manifest = found.manifest
    if as_json:
        checksum = manifest.checksum if manifest else None
        print_json({"intact": not found.faults, "checksum": checksum, "files": found.files, "faults": found.faults})
    elif found.faults or manifest is None:
        for fault in found.faults:
            out.print(f"{fault.problem:<8} {fault.path}")
        out.print(f"{folder} is not as it was released. Get a fresh copy.", style="red")
    elif isinstance(manifest, exports.TrainingManifest):
        out.print(f"The training set of {manifest.name} is intact: {found.files} files. Checksum {manifest.checksum}")
    else:
        out.print(f"{manifest.name} {manifest.version} is intact: {found.files} files. Checksum {manifest.checksum}")
        if manifest.private and not found.private_checked:
            out.print("Its private split is not here, and was not checked.")
    if found.faults:
        raise typer.Exit(1)
