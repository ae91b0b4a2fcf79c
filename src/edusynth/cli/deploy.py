import shlex
from typing import Annotated

import typer

from edusynth.cli.output import err, out


def deploy(
    work_pool: Annotated[
        str, typer.Option(metavar="NAME", help="The pool whose workers run the flows. A missing one is made.")
    ] = "edusynth",
) -> None:
    """Register the deployments with your own Prefect server."""
    from edusynth.core.workspace import Workspace
    from edusynth.services import team_server, team_studio
    from edusynth.store import Ledger

    workspace = Workspace.at()
    studio = team_studio()
    with team_server(workspace), Ledger.open(workspace, create=True):
        from edusynth.flows import deployments

        names = deployments.deploy(workspace, work_pool)
    out.print("\n".join(f"Deployed {name}" for name in names))
    out.print(f"\nStart a worker that has edusynth, your providers' keys and the folder {workspace.root}:")
    out.print(f"  prefect worker start --pool {shlex.quote(work_pool)}")
    if not studio:
        err.print(
            "Reviewers need a Label Studio: give the workers LABEL_STUDIO_URL and LABEL_STUDIO_API_KEY, "
            "or keep `edusynth up` running beside them.",
            style="yellow",
        )
