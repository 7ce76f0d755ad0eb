"""The real `Post`: static/online/ signs, encrypts and carries."""

import json
from collections.abc import Awaitable

from pyscript import document, window
from pyscript.ffi import create_proxy

from scout.online.invitation import Invitation
from scout.online.mailbag import Letter
from web.platform.dom import Js, site
from web.platform.online.post import Permission, Reader, Status


class Relays:
    def __init__(self) -> None:
        self._js: Js = site.scripts.online

    @property
    def hidden(self) -> bool:
        return bool(document.hidden)

    @property
    def permission(self) -> Permission:
        given: Permission = self._js.attention.permission()
        return given

    def new_key(self) -> str:
        return str(self._js.newKey())

    def public_key(self, key: str) -> str:
        return str(self._js.publicKey(key))

    def channel(self, invitation: Invitation, key: str, lifetime: int) -> "RelayChannel":
        keys = self._js.Keys.new(key, invitation.cipher_key, invitation.tag, lifetime)
        return RelayChannel(keys, self._js.channel(keys, invitation.creator), key)

    def reconnect(self) -> None:
        self._js.reconnect()

    def qr(self, text: str) -> list[list[bool]]:
        rows: list[list[bool]] = json.loads(window.JSON.stringify(self._js.qr(text).data))
        return rows

    def ask_permission(self) -> Awaitable[object]:
        asked: Awaitable[object] = self._js.attention.askPermission()
        return asked

    def call(self, words: str, notify: bool) -> None:
        self._js.attention.call(words, notify)

    def rest(self) -> None:
        self._js.attention.rest()


class RelayChannel:
    def __init__(self, keys: Js, channel: Js, private: str) -> None:
        self._keys, self._js = keys, channel
        self.private, self.public = private, str(keys.public)

    def sign(self, text: str) -> Letter:
        return Letter(self.public, text, self._keys.sign(text))

    def seal(self, recipient: str, text: str) -> str:
        return str(self._keys.seal(recipient, text))

    def unseal(self, sender: str, sealed: str) -> str:
        return str(self._keys.unseal(sender, sealed))

    def open(self, reader: Reader) -> None:
        def told(kind: str, data: str) -> None:
            if kind == "letters":
                reader.delivered([Letter(*letter) for letter in json.loads(data)])
            elif kind == "fleeting":
                reader.flashed(Letter(*json.loads(data)))
            else:
                reader.reported(Status(**json.loads(data)))

        self._js.open(create_proxy(told))

    def close(self) -> None:
        self._js.close()

    def keep(self, letter: Letter) -> None:
        self._js.keep(letter.event, letter.text)

    def drop(self, letter: Letter) -> None:
        self._js.drop(letter.event)

    def restrict(self, authors: list[str]) -> None:
        self._js.restrict(" ".join(authors))

    def flash(self, text: str) -> None:
        self._js.flash(text)

    def reread(self, event: str) -> Letter | None:
        try:
            fields = json.loads(event)
            text = self._keys.read(fields["content"])
            return Letter(str(fields["pubkey"]), text, event) if text else None
        except (ValueError, TypeError, KeyError):
            return None
