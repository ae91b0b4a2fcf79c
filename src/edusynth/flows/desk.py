"""A run's dealings with Label Studio."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from edusynth.core.workspace import Workspace
from edusynth.reviewers import Studio
from edusynth.services import label_studio
from edusynth.services.studio import team_studio


@contextmanager
def studio_in_background(workspace: Workspace) -> Iterator[Future[Studio]]:
    """Our own server is installed and started while items are generated. A team's is tried before anything is spent."""
    with ThreadPoolExecutor(1) as thread, ExitStack() as stack:

        def connect() -> Studio:
            access = stack.enter_context(label_studio(workspace))
            studio = Studio(access.url, access.api_key, access.public_url)
            studio.ping()
            return studio

        studio = thread.submit(connect)
        try:
            if team_studio():
                studio.result()
            yield studio
        finally:
            studio.exception()  # a server that is still starting must be there to be stopped
