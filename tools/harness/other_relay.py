"""Runs PyPI's nostr-relay on 127.0.0.1, with its own limits, for `relay.OtherRelay`."""

import socket
import sys

import uvicorn
from nostr_relay.config import Config
from nostr_relay.web import create_app
from sqlalchemy import create_engine


def serve(port: int) -> None:
    from nostr_relay.storage import get_metadata

    Config.load()
    Config.logging = {"version": 1}
    # In memory, and shared by all of this process's connections while one of them is open.
    database = "/file:/relay?vfs=memdb&uri=true"
    Config.storage["sqlalchemy.url"] = f"sqlite+aiosqlite://{database}"
    with (
        create_engine(f"sqlite://{database}").connect() as connection,
        socket.create_server(("127.0.0.1", port)) as listening,
    ):
        get_metadata().create_all(connection)
        connection.commit()
        server = uvicorn.Server(uvicorn.Config(create_app(), log_level="warning"))
        print(f"A relay is at ws://127.0.0.1:{port}", flush=True)
        server.run([listening])


if __name__ == "__main__":
    serve(int(sys.argv[1]))
