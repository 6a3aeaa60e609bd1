"""One position as the bot sees it: what is lacking, what is in danger, and what each is worth.

Prices are in the points of `worth`. They are rules of thumb, tried on the bot's own games.
"""

from collections import Counter
from functools import cached_property

from msgspec.structs import replace

from bots.winter.goals import Need, main_needs, secret_needs, shortfall
from bots.winter.siege import Siege, toll
from bots.winter.worth import EFFECTS, units, worth_in
from domain.winter import effects as e
from domain.winter.figures import FATAL_TOKENS, OBJECTIVE_PLAYERS, WASTE_PER_MORALE
from domain.winter.ids import COLONY, EXPOSURE_DIE
from domain.winter.reckoning import cards_in_play, crisis_score, half_rounded_up
from domain.winter.state import State

MORALE = (100, 60, 24, 16, 12, 10, 8, 7, 6, 5, 5)
"""What it costs to lose one morale, by how much there is."""
TOKENS = (2, 4.5)
"""What a survivor's first and second token cost. The third kills."""
FENCE, FENCE_PACE = 6, 2
"""What a goal pays for a defence, and on top for each that it lacks for each round left."""
MESS = 110
"""The square of the waste at which later rounds will lose about one morale to it."""
CURE, HANDS, SEARCH = 9, 8, 3.5
"""Medicine for frostbite, a survivor whom a goal wants, and a search for a card that one wants."""
DECISIVE = 40
"""The price of something without which the game is lost this round."""


def in_order(state: State) -> State:
    """An equal state whose dicts are in a fixed order, which an import or a snapshot may not keep.

    Ties between moves are broken by that order, and equal states must get equal moves.
    """
    return replace(
        state,
        group=dict(sorted(state.group.items())),
        sites={place: state.sites[place] for place in state.cards.board() if place in state.sites},
    )


class Outlook:
    def __init__(self, state: State) -> None:
        state = in_order(state)
        self.state, self.worth = state, worth_in(state)
        self.main, self.secret = main_needs(state), secret_needs(state)
        self.held: Counter[str] = Counter(state.cards.items[id].item_type for id in state.hand)
        self.meals = sum(map(self.worth.meals.__getitem__, state.hand))
        """The food that the hand would bring."""
        self.people: dict[str, list[str]] = {place: [] for place in state.sites}
        for id, member in state.group.items():
            self.people[member.place].append(id)
        self._modifiers: dict[str, list[tuple[e.Modifier, str | None]]] = {}
        standing = [(m, holder) for card, holder in cards_in_play(state) for m in card.modifiers]
        for each in [(grant.modifier, None) for grant in state.grants] + standing:
            self._modifiers.setdefault(each[0].figure, []).append(each)
        self._sieges: dict[str, Siege] = {}
        self._finds: dict[str, float] = {}
        # What `searching` and `travel` have worked out.
        self.dice: dict[int, float] = {}
        self.decks: dict[str, list[float]] = {}
        self.searches: dict[tuple[str, float], float] = {}
        self.trips: dict[str, dict[str, float]] = {}
        self.morale = MORALE[state.morale]
        self.food_due = self.mouths(self.people[COLONY])
        self.closing = state.rounds == 1 or all(map(self._in_reach, self.main))
        """Whether the game can end with this round."""
        self.bides_time = shortfall(self.secret) > 0 and state.rounds > 1
        """Whether saving the colony must wait for the secret objective."""
        self.future = 0.0 if state.rounds == 1 else 0.5 if self.closing else 1.0
        """How much later rounds matter."""

    # Figures, as they would be with other people at a place. Asking `reckoning` about a changed
    # state for each would be too slow, so a test holds these equal to it.

    def modifier(self, figure: e.Figure, place: str, people: list[str]) -> int:
        total = 0
        for modifier, holder in self._modifiers.get(figure, ()):
            if modifier.place in (None, place) and (holder is None or holder in people):
                total += modifier.by
        return total

    def threshold(self, figure: e.Figure, survivor: str, place: str) -> int:
        printed: int = getattr(self.state.cards.survivors[survivor], figure)
        return max(printed + self.modifier(figure, place, [survivor]), 1)

    def mouths(self, at_home: list[str]) -> int:
        return max(self._half_the_heads(at_home) + self.modifier("food-due", COLONY, at_home), 0)

    def _half_the_heads(self, at_home: list[str]) -> int:
        return half_rounded_up(len(at_home) + self.state.calm + 2 * self.state.unruly)

    # The objectives.

    def need(self, of: str, detail: str | None = None) -> Need | None:
        """The part of either goal that is shortest of something, of an item type or at a place."""
        found = None
        for need in self.main + self.secret:
            fits = need.of == of and (need.item_type or need.place) in (None, detail)
            if fits and (found is None or need.short > found.short):
                found = need
        return found

    def _in_reach(self, need: Need) -> bool:
        match need.of:
            case "on-objective":
                return need.short <= self.held[need.item_type or ""]
            case "food":
                return need.short <= self.meals
            case "progress" | "defences":
                return need.short <= len(self.state.unused) // 2
        return need.short <= 0

    def step(self, of: str, detail: str | None, price: float) -> float:
        """What one more of something is worth to the goals, at `price` while there is time."""
        need = self.need(of, detail)
        if need is None or need.is_limit or need.short <= 0:
            return 0
        if self.bides_time and need in self.main and shortfall(self.main) == 1:
            return -price
        return 2 * price if self.closing else price

    @cached_property
    def reserve(self) -> Counter[str]:
        """The cards of each type that the goals want."""
        reserve: Counter[str] = Counter()
        for need in self.main + self.secret:
            if need.item_type and not need.is_limit:
                held = self.held[need.item_type] if need.of == "hand" else 0
                reserve[need.item_type] += max(need.short + held, 0)
        return reserve

    def can_spare(self, kind: str) -> bool:
        return self.held[kind] > self.reserve[kind]

    def fence(self, place: str) -> float:
        """What the goals pay for a defence there: the more, the less time there is."""
        need = self.need("defences", place)
        if need is None:
            return 0
        return self.step("defences", place, FENCE + FENCE_PACE * need.short / self.state.rounds)

    def cramped(self, place: str, siege: Siege) -> int:
        """The defences that a goal lacks, and that no quiet entrance has room for."""
        need = self.need("defences", place)
        ways = enumerate(siege.entrances, 1)
        room = sum(siege.spaces - way.filled for number, way in ways if not siege.coming(number))
        return max(need.short - room, 0) if need else 0

    # The crisis.

    @cached_property
    def crisis_lacks(self) -> int:
        return OBJECTIVE_PLAYERS - crisis_score(self.state) if self.state.crisis else 0

    @cached_property
    def accepts(self) -> tuple[str, ...]:
        return self.state.cards.crises[self.state.crisis].accepts if self.state.crisis else ()

    @cached_property
    def crisis_gap(self) -> int:
        """The cards that the crisis needs beyond those that the hand can spare."""
        spare = sum(max(self.held[kind] - self.reserve[kind], 0) for kind in self.accepts)
        return max(self.crisis_lacks - spare, 0)

    @cached_property
    def failure(self) -> tuple[e.Effect, ...]:
        return self.state.cards.crises[self.state.crisis].failure if self.state.crisis else ()

    # Items.

    def card(self, item: str, others: int) -> float:
        """What an item is worth to a hand that has `others` of its type, this crisis aside."""
        kind, worth = self.state.cards.items[item].item_type, self.worth
        use = worth.items[item]
        if meal := worth.meals[item]:
            use = meal * self.food
        elif kind == "medicine" and self.ailing > others:
            use = CURE
        elif kind == "survivor":
            use += self.step("survivors", None, HANDS)
        # A tenth of its use is added, so that of two wanted cards the handier is kept.
        if others < self.reserve[kind]:
            if self.closing:
                return DECISIVE + use / 10
            return max(use, min(SEARCH / worth.plenty.get(kind, 1), 18)) + use / 10
        # Later crises want a few cards of each type, and each one more is worth less.
        stock = 11 * worth.demand.get(kind, 0) * 0.8 ** (others - self.reserve[kind])
        return max(use, stock * self.future) + use / 10

    def find(self, item: str) -> float:
        """What it is worth to gain an item."""
        if item not in self._finds:
            kind = self.state.cards.items[item].item_type
            value = self.card(item, self.held[kind])
            if self.crisis_gap and kind in self.accepts and self.state.unused:
                value = max(value, -self.worth.effects(self.failure) * 0.8 / self.crisis_gap)
            self._finds[item] = value
        return self._finds[item]

    def loss(self, item: str) -> float:
        """What it costs to part with an item of the hand."""
        return self.card(item, self.held[self.state.cards.items[item].item_type] - 1)

    @cached_property
    def food(self) -> float:
        """What one food is worth."""
        spare = self.state.food + self.meals - self.food_due
        if spare < 0:
            return self.hunger / (1 - spare)
        if need := self.need("food"):
            return 3.5 if need.short > self.meals else 2
        return 2.5 if spare < self.food_due else 1.6 if spare < 3 * self.food_due else 1

    @cached_property
    def hunger(self) -> float:
        """What it costs to go without food this round."""
        starving = self.morale_change(-self.state.starvation - 1)
        return -starving - EFFECTS[e.ChangeStarvation] * self.future

    def waste(self, by: int) -> float:
        """What it is worth that the waste grows, or shrinks."""
        # The colony's meal is played last, and its cards will be there too.
        before = len(self.state.waste) + (max(self.food_due - self.state.food, 0) + 1) // 2
        return self._mess(before) - self._mess(max(before + by, 0))

    def _mess(self, waste: int) -> float:
        cost = self.morale * (waste // WASTE_PER_MORALE + waste**2 / MESS * self.future)
        if (need := self.need("waste")) and need.is_limit:
            excess = need.short + waste - len(self.state.waste)
            cost += max(excess + 0.5, 0) * (8 if self.closing else 2)
        return cost

    # People.

    def morale_change(self, by: int) -> float:
        now = self.state.morale
        if by < 0:
            return -sum(MORALE[max(now + by, 0) + 1 : now + 1])
        return sum(MORALE[now + 1 : now + by + 1])

    @cached_property
    def death(self) -> float:
        cost = self.morale + 2.5 * min(self.state.rounds, 4)
        if (dead := self.need("dead")) and dead.is_limit and dead.short <= 0:
            cost += DECISIVE / (1 - 2 * dead.short)
        if (living := self.need("survivors")) and not living.is_limit:
            cost += 12 / max(1 - living.short, 1)
        return cost

    @cached_property
    def ailing(self) -> int:
        """The survivors whom frostbite will kill unless they are treated."""
        return sum("frostbite" in member.tokens for member in self.state.group.values())

    def token(self, survivor: str, token: str = "wound") -> float:
        """What one more token on a survivor costs."""
        tokens = self.state.group[survivor].tokens
        if len(tokens) + 1 >= FATAL_TOKENS:
            return self.death
        cost = TOKENS[len(tokens)]
        if token == "frostbite" and token not in tokens:
            treatable = self.held["medicine"] - self.reserve["medicine"] > self.ailing
            cost = 4 if treatable else self.death / 2
        return cost * self.future

    def exposure(self, survivor: str, place: str) -> float:
        """What a roll of the exposure die costs a survivor at a place."""
        wound = self.token(survivor)
        proof = self.modifier("frostproof", place, [survivor]) > 0
        frostbite = wound if proof else self.token(survivor, "frostbite")
        company = any(other != survivor for other in self.people[place])
        bite = self.death * (1.6 if company else 1)
        costs = {"blank": 0, "wound": wound, "frostbite": frostbite, "bite": bite}
        return sum(costs[face] for face in EXPOSURE_DIE) / len(EXPOSURE_DIE)

    # Zombies.

    def siege(self, place: str) -> Siege:
        if place not in self._sieges:
            self._sieges[place] = self.siege_with(place, self.people[place])
        return self._sieges[place]

    def siege_with(self, place: str, people: list[str]) -> Siege:
        state, site = self.state, self.state.sites[place]
        at_home = place == COLONY
        drawn = self._half_the_heads(people) if at_home else len(people)
        return Siege(
            entrances=site.entrances,
            spaces=state.cards.places[place].entrance_spaces,
            people=len(people) + (state.helpless if at_home else 0),
            due=max(drawn + self.modifier("zombies", place, people), 0),
            noise=max(site.noise - self.modifier("muffled", place, people), 0),
            extra=self._crisis_zombies(place) if self.crisis_gap else 0,
        )

    def _crisis_zombies(self, place: str) -> int:
        return sum(
            units(effect)
            for effect in self.failure
            if isinstance(effect, e.AddZombies)
            and (effect.place == place or (effect.where == "outside" and place != COLONY))
        )

    def threat(self, siege: Siege, entrance: int = 1, eased: int = 0) -> float:
        deaths, crowding = toll(siege, entrance, eased)
        return deaths * self.death + crowding * self.future

    def threat_met(self, siege: Siege, dice: int) -> float:
        """The threat, if up to `dice` dice go on barricades at the first entrance."""
        empty = siege.spaces - siege.entrances[0].filled
        return min(
            self.threat(siege, 1, built) - built * EFFECTS[e.UseDice]
            for built in range(min(empty, dice) + 1)
        )
