"""Nothing sealed leaks: words planted in each sealed item show nowhere until it is opened."""

import re

import msgspec

from bots.roster import quick_command
from bots.sandbox import Sandbox
from domain.core.pack_files import read_pack, shipped_pack
from domain.core.refs import mentions
from projections.packs import as_toml
from projections.registry import GAMES, LENSES
from tests.support.client import Remote, ok
from tests.support.routes import OPERATIONS
from tests.support.server import Server

GAME = GAMES["pandemic"]
PLANTED = re.compile(r"zq((?:legacy|package|ending)-\d+)zq")


def planted_pack():
    """The shipped campaign, with each sealed item's seal written into its texts and new ids."""
    pack = shipped_pack(GAME, GAME.default_packs["dealt"])
    public = msgspec.structs.replace(pack, legacy=(), packages=(), endings=())
    public_ids = {one.id for one in mentions(public)}
    items = {f"package-{one.number}": one for one in pack.packages}
    items |= {f"legacy-{number}": one for number, one in enumerate(pack.legacy, 1)}
    items |= {f"ending-{number}": one for number, one in enumerate(pack.endings, 1)}
    # An id that several items mention could rightly come out with any of them.
    homes = {}
    for seal, item in items.items():
        for mention in mentions(item):
            if mention.id not in public_ids and (mention.defines or mention.id in homes):
                homes.setdefault(mention.id, seal)
    for seal, item in items.items():
        homes = {
            id: home
            for id, home in homes.items()
            if home == seal or id not in {m.id for m in mentions(item)}
        }

    def plant(value, seal, key=None):
        if isinstance(value, dict):
            return {name: plant(part, seal, name) for name, part in value.items()}
        if isinstance(value, list | tuple):
            return [plant(part, seal, key) for part in value]
        if key in ("en", "pt"):
            return f"{value} zq{seal}zq"
        is_id = (
            key not in ("type", "kind", "on", "at", "aim", "count", "rule")
            and homes.get(value) == seal
        )
        return f"{value}-zq{seal}zq" if is_id else value

    table = msgspec.to_builtins(public) | {"id": "planted"}
    for key, prefix in (("legacy", "legacy"), ("packages", "package"), ("endings", "ending")):
        sealed = ((seal, item) for seal, item in items.items() if seal.startswith(prefix))
        table[key] = [plant(msgspec.to_builtins(item), seal) for seal, item in sealed]
    return as_toml(table)


def everything_served(main, viewer):
    """Every GET route for a player, each error that suggests names, and a branch's attempt."""
    values = {"id": main.id, "name": "main", "position": 1, "game": "pandemic"}
    values["move"] = next((one["id"] for one in main.get("moves")["items"]), "none")
    texts = []
    for operation in OPERATIONS:
        # A job's worker is never given the pack, so it has nothing to let slip.
        if operation.method == "GET" and not re.search("stream|review|simulation", operation.path):
            query = {"against": "main", "against_at": 1} if "diff" in operation.path else {}
            texts.append(viewer.get(operation.path.format(**values), params=query).text)
    for command in (
        {"type": "pandemic.drive", "to": "zqpackage-1zq"[2:]},
        {"type": "pandemic.take_action", "action": "legacy-9zq"},
    ):
        texts.append(main.post("commands", {"command": command}).text)
    for number in range(1, 12):
        peek = {
            "type": "pandemic.apply",
            "reason": "x",
            "effects": [{"type": "open_package", "number": number}],
        }
        texts.append(
            main.post("commands", {"command": peek}, dry_run="true", include="legacy,moves").text
        )
    return "\n".join(texts)


def test_no_planted_word_is_served_before_its_seal_is_opened(tmp_path):
    text = planted_pack()
    # The bot plays ahead in memory, so that the test knows which command opens what.
    table = Sandbox(LENSES["pandemic"], read_pack(GAMES, {"": text.encode()}), "a seed")
    while table.frame.state.agenda:
        table.play(quick_command(GAME, table.frame.state))

    with Server(tmp_path / "db", "--quiet") as server, server.client() as http:
        uploaded = http.post("/v1/packs", content=text)
        main, opened, checks = Remote.new(http, pack="planted"), set(), 0
        assert not PLANTED.findall(uploaded.text + http.get("/openapi.json").text)

        with server.client(main.invite("player")["token"]) as player:
            for entry in table.entries[1:]:
                command = msgspec.to_builtins(entry.command)
                opens = set(filter(None, map(GAME.seal, entry.events)))
                if opens:
                    checks += 1
                    served = main.post(
                        "commands",
                        {"command": command},
                        dry_run="true",
                        include="board,legacy,moves",
                    ).text
                    branch = main.branch(f"peek-{checks}", luck="fresh")
                    served += branch.post(
                        "commands", {"command": command}, include="board,legacy,moves"
                    ).text
                    served += everything_served(main, player) if checks % 5 == 1 else ""
                    assert set(PLANTED.findall(served)) <= opened, entry.position
                opened |= opens
                answer = main.post("commands", {"command": command}, include="moves")
                assert opens <= set(PLANTED.findall(answer.text)) <= opened, entry.position

            assert set(PLANTED.findall(everything_served(main, player))) == opened
        assert 30 < len(opened) < len(set(PLANTED.findall(text)))
        assert ok(http.get(f"{main.campaign}/verification"))["ok"]
