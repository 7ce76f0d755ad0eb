"""A TCP proxy on 127.0.0.1 whose connections can die without either end being told."""

import socket
from contextlib import suppress
from threading import Thread
from typing import Self


class Tunnel:
    def __init__(self, port: int, to_port: int) -> None:
        self._server = socket.create_server(("127.0.0.1", port))
        self._to_port = to_port
        self._sockets: list[socket.socket] = []
        self._dead: set[socket.socket] = set()
        Thread(target=self._accept, daemon=True).start()

    def cut(self) -> None:
        """Every connection so far carries nothing more. New ones work."""
        self._dead.update(self._sockets)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        for each in (self._server, *self._sockets):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                ends = [self._server.accept()[0]]
                ends.append(socket.create_connection(("127.0.0.1", self._to_port)))
                self._sockets += ends
                for direction in (ends, ends[::-1]):
                    Thread(target=self._carry, args=direction, daemon=True).start()

    def _carry(self, source: socket.socket, sink: socket.socket) -> None:
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self._dead:
                    sink.sendall(data)
            if source not in self._dead:
                sink.shutdown(socket.SHUT_WR)
