"""A piece of a panel that owns some targets and fields, and their handlers."""

from inspect import signature


class ChosenFile(bytes):
    """Several files that are chosen at once arrive one by one."""

    name = ""
    is_first = True


class Part:
    """A handler is found by its name, and takes whatever follows a colon.

    So `press_undo()` takes the target "undo", `press_task(name)` takes "task:step", `enter_seat(number, value)` takes
    the field "seat:1", and `upload_load(data)` takes a file. Each of the methods below says whether it was taken.
    """

    prefix = ""
    """What all of its targets and fields start with."""

    def press(self, target: str) -> bool:
        """A tap, a click or Enter on a target."""
        return self._call_handler("press", target)

    def enter(self, name: str, value: str) -> bool:
        """A field has changed."""
        return self._call_handler("enter", name, value)

    def upload(self, name: str, data: bytes) -> bool:
        """A file has been chosen."""
        return self._call_handler("upload", name, data)

    def lift(self, target: str) -> bool:
        """A drag has begun."""
        return False

    def drop(self, target: str, onto: str) -> bool:
        """A drag has ended on another target."""
        return False

    def next_tick(self) -> int | None:
        """Milliseconds after which the browser should call `tick`. So pauses and long work need no thread."""
        return None

    def tick(self) -> None:
        pass

    def _call_handler(self, kind: str, target: str, *given: object) -> bool:
        name, *detail = target.removeprefix(self.prefix).split(":", 1)
        handler = getattr(self, f"{kind}_{name.replace('-', '_')}", None) if target.startswith(self.prefix) else None
        if handler is None or len(signature(handler).parameters) != len(detail) + len(given):
            return False
        handler(*detail, *given)
        return True
