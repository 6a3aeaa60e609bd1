"""Starts a campaign, plays, undoes and branches, while a second thread follows the stream.

python play.py [GAME]
"""

import json
import os
import sys
from threading import Thread
from typing import TypeVar
from uuid import uuid4

from playledger_client import AuthenticatedClient
from playledger_client.api.campaigns import create_campaign
from playledger_client.api.play import list_moves, send_command, undo
from playledger_client.api.timelines import create_branch, get_diff
from playledger_client.models import (
    CommandRequest,
    ListedMove,
    NewCampaign,
    NewTimeline,
    Problem,
    Streamed,
    UndoCommand,
    UndoRequest,
)

T = TypeVar("T")

client = AuthenticatedClient(
    os.environ.get("PLAYLEDGER_URL", "http://127.0.0.1:8000"),
    os.environ["PLAYLEDGER_TOKEN"],
    raise_on_unexpected_status=True,
)


def ok(answer: T | Problem | None) -> T:
    if isinstance(answer, Problem):
        sys.exit(f"{answer.title}: {answer.detail}")
    assert answer is not None
    return answer


def moves(campaign: str, timeline: str) -> list[ListedMove]:
    return ok(list_moves.sync(campaign, timeline, client=client)).items


def play(campaign: str, timeline: str, move: ListedMove) -> None:
    # With a key, a request that got no answer can be sent again, and is played only once.
    body, key = CommandRequest(move=move.id), str(uuid4())
    ok(send_command.sync(campaign, timeline, client=client, body=body, idempotency_key=key))


def follow(campaign: str) -> None:
    """Tell each entry as it is written, up to the first undo."""
    # The generated function would wait for the stream to end, so this uses its HTTP client.
    path = f"/v1/campaigns/{campaign}/timelines/main/stream"
    with client.get_httpx_client().stream("GET", path, params={"after": 0}) as stream:
        stream.raise_for_status()
        for line in stream.iter_lines():
            if line.startswith("data:"):
                told = Streamed.from_dict(json.loads(line.removeprefix("data:")))
                print(f"{told.entry.position}. {told.text}")
                if isinstance(told.entry.command, UndoCommand):
                    return


def main(game: str = "pandemic") -> None:
    new = NewCampaign(name="From Python", game=game, seed="example")
    campaign = ok(create_campaign.sync(client=client, body=new)).id
    follower = Thread(target=follow, args=[campaign], daemon=True)
    follower.start()

    # The server lists what is legal, so the client needs no rules.
    for _ in range(12):
        play(campaign, "main", moves(campaign, "main")[0])
    undone = ok(undo.sync(campaign, "main", client=client, body=UndoRequest(note="Too hasty.")))
    follower.join()

    branch = NewTimeline(name="what-if", from_="main", at=undone.items[0].base)
    ok(create_branch.sync(campaign, client=client, body=branch))
    other = moves(campaign, "what-if")[-1]
    play(campaign, "what-if", other)
    print(f"What if: {other.label}")
    for difference in ok(get_diff.sync(campaign, "what-if", client=client, against="main")).board:
        print(f"- {difference.text}")


if __name__ == "__main__":
    main(*sys.argv[1:])
