"""What the table's logic needs of cryptography. In the page, nostr-tools provides it."""

from typing import Protocol

from scout.online.messages import Message


class Keys(Protocol):
    """One seat's key pair, at one table."""

    public: str
    private: str

    def public_of(self, private: str) -> str: ...
    def sign(self, text: str) -> Message:
        """Encrypt a message to the table, and sign it."""

    def seal(self, recipient: str, text: str) -> str:
        """Encrypt text to one public key."""

    def unseal(self, other: str, sealed: str, /) -> str:
        """Empty unless it was sealed between this key and the other, by either."""
