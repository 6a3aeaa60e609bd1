"""A game in a terminal: numbered moves, and the others' moves as they come. It knows no rules."""

import json
import sys
from collections.abc import Callable, Iterable
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any

from cli.common import UserError, echo, words
from cli.remote import Remote

Json = dict[str, Any]
END = None
SHUT_OUT: Json = {}
"""What follows the last entry when the server no longer lets us in."""


class Terminal:
    def __init__(self, remote: Remote) -> None:
        self._remote = remote
        self._news: SimpleQueue[str | Json | None] = SimpleQueue()
        """Typed lines and streamed entries, in the order of their coming, and then the `END`."""
        self._own: set[int] = set()
        self._moves: list[Json] = []
        self._etag = ""

    def run(self) -> None:
        entries = self._remote.entries(self._remote.get("").json()["position"])
        self._view("board")
        self._list_moves()
        self._listen(entries, then=SHUT_OUT)
        self._listen(map(str.strip, sys.stdin), then=END)
        keys: dict[str, Callable[[], None]] = {
            "b": partial(self._view, "board"),
            "o": partial(self._view, "odds"),
            "m": self._list_moves,
            "h": self._hint,
            "u": partial(self._write, "undo", {}),
            "r": partial(self._write, "redo", {}),
        }
        while (typed := self._next_line()) not in (END, "q"):
            try:
                keys.get(typed.lower(), partial(self._play, typed))()
            except UserError as error:
                echo(error.message, err=True)

    def _listen(self, source: Iterable[Any], then: Json | None) -> None:
        def pass_on() -> None:
            for item in source:
                self._news.put(item)
            self._news.put(then)

        Thread(target=pass_on, daemon=True).start()

    def _next_line(self, *, in_a_form: bool = False) -> str | None:
        """What is typed next. Meanwhile the others' moves are told."""
        while isinstance(news := self._news.get(), dict):
            if news is SHUT_OUT:
                raise SystemExit(words("terminal.shut-out"))
            if (entry := news["entry"])["position"] not in self._own:
                echo(f"* {news['text']}")
                ends_write = entry.get("write", {}).get("last") in (None, entry["position"])
                # A form keeps its old ETag, so the server refuses it if it no longer applies.
                if ends_write and not in_a_form:
                    self._list_moves()
        return news

    def _view(self, name: str) -> None:
        for line in self._remote.get(name, "text/plain").text.split("\n"):
            echo(line)

    def _list_moves(self) -> None:
        response = self._remote.get("moves")
        moves, self._etag = response.json(), response.headers["etag"]
        self._moves = moves["items"]
        echo(moves["prompt"])
        for number, move in enumerate(self._moves, 1):
            echo(f"{number:>3}. {move['label']}{' …' if move['params'] else ''}")
        echo(words("terminal.keys", yours=bool(self._moves)))

    def _hint(self) -> None:
        hint = self._remote.get("hint").json()
        for item in hint["items"]:
            chance = "" if item["chance"] is None else f" ({item['chance']:.0%})"
            echo(f"- {'; '.join(item['labels']) or item['label']}{chance}")
            echo(f"  {item['why']}")
        if hint["reason"]:
            echo(hint["reason"])

    def _play(self, typed: str) -> None:
        if not typed:
            return self._list_moves()
        move = _picked(self._moves, typed)
        answers = {one["field"]: self._ask(one) for one in move["params"]}
        params = {field: value for field, value in answers.items() if value is not None}
        filled = move
        if params:
            filled = self._remote.get(f"moves/{move['id']}", params=json.dumps(params)).json()
            if filled.get("reason"):
                raise UserError(filled["reason"])
        if filled.get("warning"):
            question = words("terminal.confirm", warning=filled["warning"])
            if self._answer(question).lower() not in ("y", "yes", "s", "sim"):
                return self._list_moves()
        self._write("commands", {"move": move["id"], "params": params})

    def _answer(self, question: str) -> str:
        echo(question)
        if (typed := self._next_line(in_a_form=True)) is END:
            raise SystemExit
        return typed

    def _ask(self, param: Json) -> Any:
        """A value for one of a move's params, or None to leave it as listed."""
        options = param.get("options", [])
        for number, option in enumerate(options, 1):
            echo(f"{number:>5}. {option['name']}")
        figures = {key: param[key] for key in ("min", "max", "total", "many") if key in param}
        typed = self._answer(words(f"terminal.{param['type']}", label=param["label"], **figures))
        if not typed or param["type"] == "text":
            return typed or None
        if param["type"] == "number":
            return _number(typed)
        parts = typed.replace(",", " ").split()
        if param["type"] == "distribute":
            pairs = (part.partition("=") for part in parts)
            return {_picked(options, which)["id"]: _number(count) for which, _, count in pairs}
        ids = [_picked(options, part)["id"] for part in parts if part != "0"]
        return ids if param["many"] else _picked(options, typed)["id"]

    def _write(self, what: str, body: Json) -> None:
        try:
            written = self._remote.post(what, body, self._etag).json()
        except UserError as error:
            echo(error.message, err=True)
        else:
            self._own.update(entry["position"] for entry in written["items"])
            for text in written["text"]:
                echo(text)
        self._list_moves()


def _number(typed: str) -> int:
    try:
        return int(typed)
    except ValueError:
        raise UserError(words("terminal.not-a-number", typed=typed[:40])) from None


def _picked(items: list[Json], typed: str) -> Json:
    if not 1 <= (number := _number(typed)) <= len(items):
        raise UserError(words("terminal.not-listed", number=typed[:40]))
    return items[number - 1]
