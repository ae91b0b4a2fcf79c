"""Label Studio's own environment, built once for each user."""

import logging
import os
import shutil
import sys
from pathlib import Path

from edusynth.core.values import digest
from edusynth.core.workspace import user_cache
from edusynth.services.process import Child

REQUIREMENTS = Path(__file__).with_name("studio_requirements.txt")

logger = logging.getLogger(__name__)


def studio_python() -> Path:
    """The interpreter that has Label Studio, installed now if need be."""
    from filelock import FileLock
    from uv import find_uv_bin

    interpreter = Path(sys.executable).resolve()
    folder = user_cache() / "label-studio" / digest(REQUIREMENTS.read_text(), str(interpreter))
    python, finished = folder / "bin" / "python", folder / "finished"
    with FileLock(folder.with_suffix(".lock")):
        if finished.exists() and python.exists():
            return python
        logger.info("Installing Label Studio, once, into %s (800 MB).", folder)
        shutil.rmtree(folder, ignore_errors=True)
        # No --compile-bytecode: the server imports a small part of what it requires.
        steps: list[list[str | Path]] = [
            ["venv", "--no-project", "--python", interpreter, folder],
            ["pip", "install", "--python", python, "--no-deps", "--requirements", REQUIREMENTS],
        ]
        environment = {name: value for name, value in os.environ.items() if name != "UV_CONSTRAINT"}
        log = folder.with_suffix(".log")
        for step in steps:
            command = [find_uv_bin(), "--quiet", *step]
            with Child("Installing Label Studio", command, log=log, env=environment, folder=folder.parent) as child:
                child.finish(
                    "Check the network (UV_DEFAULT_INDEX names a package mirror) and the free disk space, and run the "
                    "same command again. Or name a server that you have, in LABEL_STUDIO_URL and LABEL_STUDIO_API_KEY."
                )
        finished.touch()
    return python
