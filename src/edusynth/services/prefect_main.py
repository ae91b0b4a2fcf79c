"""Prefect's server, on a socket that it inherits. A temporary one has no web pages and schedules nothing."""

import asyncio
import socket
import sys

import uvicorn
from filelock import FileLock
from prefect.server.api.server import create_app
from prefect.server.database import provide_database_interface


async def serve(listener: socket.socket, temporary: bool) -> None:
    with FileLock("migrate.lock"):  # two runs may start their servers at once
        await provide_database_interface().create_db()
    config = uvicorn.Config(
        create_app(ephemeral=temporary, final=True), log_level="warning", timeout_graceful_shutdown=2
    )
    await uvicorn.Server(config).serve(sockets=[listener])


if __name__ == "__main__":
    asyncio.run(serve(socket.socket(fileno=int(sys.argv[1])), sys.argv[2] == "temporary"))
