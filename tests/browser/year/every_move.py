"""A table that records every move and every card, in either game."""

from collections import Counter
from random import Random

import msgspec
from msgspec.structs import replace

from bots.roster import quick_command
from bots.sandbox import Sandbox
from domain.core.chance import Chance
from domain.core.commands import Report, Resume
from domain.core.decide import decide, offer
from domain.core.pack_files import shipped_pack
from domain.core.refs import respell
from domain.winter.commands import Attack, Barricade
from projections.params import DistributeParam, NumberParam, PickParam
from projections.registry import LENSES
from tests.browser.campaigns import Campaign
from tests.browser.year.screens import Stuck

SLIP_EVERY = 15
OUR_CARDS = """Survivor,Influence,Attack,Search
Ana Reis,42,3,2
Bento,17,2,4
Item,Type,Deck,Copies
Rations,food,Starting,5
Bandage,medicine,Hospital,3
Crisis,Needs
Fever,medicine
"""


class EveryMove:
    """The box is a campaign in memory, whose cards come by a seed and whose players are a bot.

    The ledger hears of it only through the screens. `done` counts what the table did.
    """

    def __init__(self, screens, api, seed, game, pack, games=None, turns=None):
        self.screens, self.api, self.luck = screens, api, Random(seed)
        self.lens, self.game = LENSES[game], LENSES[game].game
        self.box = Sandbox(self.lens, shipped_pack(self.game, pack), mode="reported")
        self.done, self._games, self._turns = Counter(), games, turns
        self.where = "the start"

    @property
    def state(self):
        return self.box.frame.state

    def play(self):
        pack, game = self.box.pack, self.game
        id = self.screens.start_campaign(
            self.lens.translator("en").plain("game.name"), "At the table", pack.name.en
        )
        self.campaign = Campaign.existing(self.api, id)
        if (game.id, pack.id) == ("winter", "box"):
            self._paste_our_cards()
        while self.state.agenda and not self._has_had_enough():
            moment = self.where = game.moment(self.state)
            self._step()
            if game.moment(self.state) != moment:
                self._check()
        self._check()
        self.done["games"] = sum(bool(one.verdict) for one in self.box.frame.games)
        return self.done

    def _has_had_enough(self):
        played = self.box.frame.games
        finished, turns = (
            sum(bool(one.verdict) for one in played),
            sum(len(one.turns) for one in played),
        )
        return finished == self._games or (self._turns is not None and turns > self._turns)

    def _paste_our_cards(self):
        path = f"{self.campaign.path}/timelines/main/sheets"
        read = self.api.post(path, content=OUR_CARDS).raise_for_status().json()["command"]
        self.box.play(self._decoded(read))
        self.screens.tap("Join mid-campaign").paste(OUR_CARDS).submit()

    def _decoded(self, command):
        kind = next(
            one for one in self.game.commands if one.__struct_config__.tag == command["type"]
        )
        return msgspec.convert(command, kind)

    def _check(self):
        self.screens.settle()
        for view in ("board", "odds"):
            expected = msgspec.json.decode(msgspec.json.encode(self.box.look(view)))
            recorded = self.campaign.get(view)
            for shown in (expected, recorded):
                # Cards that are paid together are discarded in no particular order.
                shown.get("player_discard", []).sort(key=lambda card: card["id"])
            differing = {
                key: (recorded[key], one) for key, one in expected.items() if recorded[key] != one
            }
            assert not differing, f"{self.where}: {differing}"
        self.done["turns checked"] += 1

    def _step(self):
        wanted, moves = quick_command(self.game, self.state), self.box.moves()
        if isinstance(wanted, Resume) and moves.waiting_for == "report":
            return self._report(moves.pad.keys)
        if isinstance(wanted, Attack | Barricade):
            wanted = replace(wanted, entrance=None)  # the screen asks for it next
        move, command = self._as_listed(wanted, moves.items)
        self.where = f"{self.where}: {move.label}"
        harmless = [one for one in moves.items if self._is_one_tap(one) and one is not move]
        if harmless and self.done["moves"] % SLIP_EVERY == SLIP_EVERY - 1:
            self.screens.tap(self.luck.choice(harmless).label).tap("Undo")
            self.done["A wrong move is undone"] += 1
        self._enter(move, command, moves.items)
        self.box.play(command)
        self.done["moves"] += 1
        return None

    def _is_one_tap(self, move):
        return not (move.params or move.warning or move.group in ("report", "setup", "result"))

    def _report(self, keys):
        question = offer(self.game, self.box.pack, self.state, "reported", Chance()).question
        if question.printed:
            right = next(key for key in keys if key.command == Report((question.printed,)))
        else:
            [right] = self.luck.choices(keys, [key.chance.decimal for key in keys])
        wrong = self.luck.choice([key for key in keys if key.label != right.label] or keys)
        slips, since = divmod(self.done["cards and rolls"] + 1, SLIP_EVERY)
        if since or wrong.label == right.label:
            self._key(right.label)
        elif slips % 2 or self._ends_the_game(wrong.command):
            self._key(wrong.label).tap("Undo")
            self._key(right.label)
            self.done["A slip is undone"] += 1
        else:
            self.screens.amend(self._key(wrong.label).position, right.label)
            self.done["A slip is amended"] += 1
        self.box.play(right.command)
        self.done["cards and rolls"] += 1

    def _key(self, label):
        return self.screens.tap(label, kind="[data-group=report] button:enabled")

    def _ends_the_game(self, command):
        after = decide(self.game, self.box.pack, self.state, command, Chance()).state
        return bool(self.game.verdict(after))

    def _words(self, kind, id):
        return self.lens.translator("en")(self.game.full_name(self.state, kind, id))

    def _as_seen(self, command):
        """A command without what tells like cards apart."""
        fields = msgspec.to_builtins(respell(command, self._words))
        return {
            key: sorted(one, key=str) if isinstance(one, tuple | list) else one
            for key, one in fields.items()
        }

    def _as_listed(self, wanted, moves):
        """The listed move that can be filled in to do what the bot wants, and its command then."""
        seen, asked = self._as_seen(wanted), msgspec.to_builtins(wanted)
        alike = [move for move in moves if type(move.command) is type(wanted)]
        for move in alike:
            if self._as_seen(move.command) == seen:
                return move, move.command
        for move in alike:
            fields = msgspec.to_builtins(move.command)
            fields |= {param.field: self._answer(wanted, asked, param) for param in move.params}
            try:
                filled = msgspec.convert(fields, type(wanted))
            except msgspec.ValidationError:
                continue
            if self._as_seen(filled) == seen:
                return move, filled
        raise Stuck(
            f"{self.where}: no listed move does {wanted}, among {[one.command for one in alike]}"
        )

    def _answer(self, wanted, asked, param):
        value = asked[param.field]
        if not isinstance(param, PickParam) or value is None:
            return value
        called = msgspec.to_builtins(respell(wanted, self._words))[param.field]
        left, picked = list(param.options), []
        for name in called if param.many else [called]:
            picked += [one for one in left if one.name == name][:1]
            left = [one for one in left if one not in picked]
        ids = [one.id for one in picked]
        return ids if param.many else next(iter(ids), None)

    def _enter(self, move, command, listed):
        screens, kind = self.screens, msgspec.to_builtins(command)["type"]
        if kind == "winter.begin_game":
            screens.tap("Start the game")
            screens.answer("Main objective", self._words("objective", command.objective))
            self._fill(move, command)
            return screens.submit()
        if kind == "pandemic.start_game" and move.params:
            screens.tap("Play the prologue" if command.prologue else "Start the game")
            screens.answer("Players", str(command.players))
            return screens.answer("How much will you record?", "Every action and card").submit()
        # Moves with one label differ only in the examples with which their forms start.
        nth = [one for one in listed if one.label == move.label].index(move)
        opening = move.label.removesuffix("…").rstrip(": ") + "…"
        if command == move.command and screens.offers(move.label) and move.label != opening:
            return screens.tap(move.label, nth=nth).say_yes_if_asked()
        if len(listed) > 1 or screens.offers(f"Adjust: {move.label}"):
            screens.tap(f"Adjust: {move.label}", opening, nth=nth)
        self._fill(move, command)
        return screens.tap("Confirm").say_yes_if_asked()

    def _fill(self, move, command):
        for param in move.params:
            if "/" in param.field:
                continue
            value, example = getattr(command, param.field), getattr(move.command, param.field)
            if isinstance(param, DistributeParam):
                self._distribute(param, value)
            elif isinstance(param, NumberParam):
                self.screens.answer(param.label, value)
            elif param.many:
                self._tick(param, value)
            elif value != example:
                self.screens.answer(
                    param.label, next(one.name for one in param.options if one.id == value)
                )

    def _distribute(self, param, amounts):
        self.screens.tap("Take all off")
        for option in param.options:
            if amounts.get(option.id):
                self.screens.amount(param.label, option.name, amounts[option.id])

    def _tick(self, param, ids):
        for on in (False, True):
            copies = Counter()
            for option in param.options:
                if (option.id in ids) == on:
                    self.screens.tick(param.label, option.name, on, nth=copies[option.name])
                copies[option.name] += 1
