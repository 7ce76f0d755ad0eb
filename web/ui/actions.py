"""Actions: the typed values that a tap stands for, and the parts of the page that apply them.

A view gives `button` an action, which writes itself into `data-action` and `data-value`. A tap
reads it back, and hands it to the part whose type names it: `class Games(Screen[Page | Export])`.
"""

import json
from typing import Any, ClassVar, Generic, Self, TypeVar, dataclass_transform, get_args

Form = dict[str, str]  # a form's fields, as the only value of the action that sends it


# Not a real dataclass: each of those compiles code, and a first visit would wait for sixty.
@dataclass_transform(frozen_default=True)
class Action:
    """Its fields are whole numbers, or else one string, form or file."""

    hook: ClassVar[str]  # its `data-action`, and perhaps the first word of its `data-value`

    def __init_subclass__(cls, hook: str) -> None:
        cls.hook = hook
        cls.__match_args__ = tuple(cls.__annotations__)  # type: ignore[attr-defined,misc]

    def __init__(self, *values: object) -> None:
        vars(self).update(zip(type(self).__annotations__, values, strict=True))

    def written(self) -> tuple[str, str]:
        """Its `data-action` and its `data-value`."""
        name, *words = self.hook.split()
        return name, " ".join([*words, *map(str, vars(self).values())])

    @classmethod
    def read(cls, value: str | bytes) -> Self:
        kinds = list(cls.__annotations__.values())
        if kinds in ([str], [bytes]):
            return cls(value)
        if kinds == [Form]:
            return cls(json.loads(value))
        return cls(*map(int, value.split()[cls.hook.count(" ") :] if kinds else ()))


Taken = TypeVar("Taken", bound=Action)


class Part(Generic[Taken]):
    """Something on the page that applies actions of its own."""

    _kinds: ClassVar[dict[str, type[Any]]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        (taken,) = get_args(cls.__orig_bases__[0])  # type: ignore[attr-defined]
        kinds = get_args(taken) or [taken]
        cls._kinds = {k.hook: k for k in kinds if isinstance(k, type) and issubclass(k, Action)}

    def action(self, name: str, value: str | bytes) -> Taken | None:
        """What these attributes stand for, if it is this part's to apply."""
        word = value.partition(" ")[0] if isinstance(value, str) else ""
        kind = self._kinds.get(f"{name} {word}") or self._kinds.get(name)
        return kind.read(value) if kind else None

    def apply(self, action: Taken) -> None:
        raise NotImplementedError
