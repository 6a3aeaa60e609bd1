"""A table that records a year of Pandemic by its infection cards alone."""

from collections import Counter
from random import Random

from domain.core.words import plain
from domain.pandemic import names
from domain.pandemic.calendar import MONTHS
from domain.pandemic.events import board, calendar, cards, places, turn
from domain.pandemic.rules.infection import is_replaced
from domain.pandemic.zones import copies
from projections.pandemic.lens import PANDEMIC_LENS
from tests.browser.campaigns import Campaign
from tests.browser.year.hidden_box import FIGURES, REORDERED, HiddenBox

IN_ENGLISH = PANDEMIC_LENS.translator("en")
SLIPS = 0.08
FORSAKEN = {True: "Yes, it is replaced", False: "No, it counts"}


def face(state, card):
    return IN_ENGLISH(names.full_name(state, "card", card))


def name(state, place):
    return state.places[place].name.en


class InfectionsYear:
    """Enters what a hidden box shows. `done` counts each kind of thing that the table did."""

    def __init__(self, screens, api, seed, months=range(1, 13), late_from=8):
        self.screens, self.api, self.luck, self.months = screens, api, Random(seed), months
        self.seen = HiddenBox(seed, late_from).year(months[-1])
        self.done, self.where = Counter(), "the start"
        self._names, self._stickers, self._rules = {}, set(), set()
        self._perks = {"well-stocked", "lockdown"}
        self._slip = None
        self._epidemic = False

    def play(self):
        first = next(
            index
            for index, one in enumerate(self.seen)
            if isinstance(one.event, calendar.GameStarted) and one.event.month == self.months[0]
        )
        self._join(self.seen[first].before)
        playing = False
        for index, (before, event, after) in enumerate(self.seen[first:], first):
            self._index = index
            self.where = f"{after.game}, turn {after.turn}: {str(event)[:100]}"
            if isinstance(event, cards.InfectionDeckShuffled):
                playing = True
                self._start(before)
            elif isinstance(event, calendar.GameEnded):
                playing = False
                self._end(after)
            elif playing:
                self._in_a_game(before, event, after)
            else:
                self._in_the_updates(event, after)
        return self.done

    def _next(self, kind):
        return next(one for one in self.seen[self._index :] if isinstance(one.event, kind))

    def _by_hand(self, what, answers):
        self._mend()
        self.screens.by_hand(what, answers).submit()
        self.done[what] += 1

    def _join(self, state):
        id = self.screens.start_campaign(
            IN_ENGLISH.plain("game.name"), "At the table, joining mid-campaign"
        )
        self.campaign, held = Campaign.existing(self.api, id), copies(state)
        lines = ["City,Infection cards,Population,Colour"]
        for id in state.cities:
            place = state.places[id]
            figures = (held[id, "infection", False], place.population, place.colour)
            lines.append(",".join(map(str, (place.name.en, *figures))))
        self.screens.paste("\n".join(lines))
        self.screens.answer("Next month to play", MONTHS[self.months[0]].title()).submit()
        listed = {plain(called): called for called in self._recorded()}
        known = (id for id in state.places if plain(name(state, id)) in listed)
        self._names = {id: listed[plain(name(state, id))] for id in known}

    # Between games.

    def _start(self, state):
        self._follow_the_map(state)
        self._follow_the_rules(state)
        self._follow_the_cards(state)
        piles = self._next(cards.PilesCut).event.piles
        epidemics = sum(pile.epidemics for pile in piles)
        answers = {
            "Players": str(len(state.players)),
            "How much will you record?": "Only the infection cards",
            "Player cards after the deal": sum(pile.size for pile in piles) - epidemics,
            "Epidemics": epidemics,
        }
        self.screens.tap("Start the game").fill(answers).submit()
        assert self.campaign.get("board")["label"] == state.game

    def _recorded(self):
        self.screens.settle()
        return {place["name"]: place for place in self.campaign.get("board")["places"]}

    def _follow_the_map(self, state):
        for id, called in list(self._names.items()):
            if id not in state.places:
                self._by_hand("Something else", {"Effect": "Remove a city", "Location": called})
                del self._names[id]
            elif name(state, id) != called:
                renamed = {"Location": called, "Name": name(state, id)}
                self._by_hand("A location's name, colour or position", renamed)
                self._names[id] = name(state, id)
        for id in state.chart.grid:
            if id not in self._names:
                self._new_city(state, id)
        recorded = self._recorded()
        for id, called in self._names.items():
            if recorded[called]["population"] != state.places[id].population:
                self._population(state, id)

    def _new_city(self, state, id, during_a_game=False):
        place, held = state.places[id], copies(state)
        linked = [one for one in state.chart.neighbours[id] if one in self._names]
        later = bool(linked) and not during_a_game and self.luck.random() < 0.5
        answers = {"Name": place.name.en, "Colour": (place.colour or "haven").title()}
        answers |= {"Population": place.population}
        if place.colour:
            answers |= {"Infection cards": held[id, "infection", False], "City cards": 0}
        answers["Is it on the grid?"] = "Not yet" if later else "Yes"
        if during_a_game and answers.get("Infection cards"):
            answers["Infection cards: where, in this game?"] = "Out of this game"
        self._by_hand("A new city", answers)
        self._names[id] = place.name.en
        if later:
            link = {"From": place.name.en, "To": self._names[linked[0]], "By": "Land"}
            self._by_hand("A new link", link)

    def _population(self, state, id):
        people = {"Location": self._names[id], "Population": state.places[id].population}
        self._by_hand("Population", people)

    def _follow_the_cards(self, state):
        recorded, held = self._recorded(), copies(state)
        for id in state.cities:
            place, counts = recorded[name(state, id)], {}
            if place["infection_cards"] != held[id, "infection", False]:
                counts["Infection cards"] = held[id, "infection", False]
            if place["stored_cards"] != held[id, "infection", True]:
                counts["Stored infection cards"] = held[id, "infection", True]
            if counts:
                self._by_hand("A city's cards", {"City": place["name"]} | counts)
        for card in state.cards.values():
            if card.infects and card.sticker and card.id not in state.destroyed:
                self._sticker(state, card.id)

    def _sticker(self, state, id, buying=False):
        """Bought if the ledger knows of the production for it, and otherwise entered by hand."""
        if id in self._stickers:
            return
        self._stickers.add(id)
        perk, city = state.perks[state.cards[id].sticker], name(state, state.cards[id].city)
        if perk.id not in self._perks:
            self._perks.add(perk.id)
            new = {"Kind": "Infection sticker", "Name": perk.name.en}
            new |= {"Cost": perk.cost, "How many there are": perk.stock}
            self._by_hand("A new ability, job, scar or sticker", new)
        if buying and self.screens.offers(f"Buy {perk.name.en} for", start=True):
            self.screens.tap(f"Buy {perk.name.en} for", start=True).answer("Card", city)
            self.screens.tap("Confirm").say_yes_if_asked()
            self.done["A sticker is bought"] += 1
        else:
            self._by_hand("A sticker on a card", {"Sticker": perk.name.en, "City": city})

    def _follow_the_rules(self, state):
        new, self._rules = state.rules.keys() - self._rules, set(state.rules)
        self._answer_about_fallen_cities(state)
        fallen = any(map(state.is_forsaken, state.cities))
        if "forsaken_cities" in state.rules and fallen and not self.done[FORSAKEN[True]]:
            question = self.screens.by_hand("Cities at population 0")
            question.tap(FORSAKEN[True], kind="option").submit()
            self.done[FORSAKEN[True]] += 1
        late = {}
        if "heralds_start_discarded" in new:
            late["Infection cards that name no city, and bring a figure to the next"] = True
            late["What your box calls them"] = FIGURES
        if "store_epidemics" in new:
            late["Epidemics draw from the stored infection cards"] = True
        if "deck_drain" in new:
            late["Player cards are discarded after each infect step"] = True
        if late:
            shown = {"Show them: our box has got that far": True}
            self._by_hand("The later months (spoilers)", shown | late)

    def _answer_about_fallen_cities(self, state):
        answer = FORSAKEN["forsaken_cities" in state.rules]
        if self.screens.offers(answer):
            assert not any(self.done[one] for one in FORSAKEN.values()), "It is asked only once."
            self.screens.tap(answer)
            self.done[answer] += 1

    def _end(self, state):
        self._mend()
        standing = {"Plague cubes": state.plague}
        if "raider" in state.pieces:
            standing[FIGURES] = state.placed.get("raider", {})
        screens = self.screens.by_hand("End the game")
        screens.answer("How did it end?", state.verdict.result.title())
        for pieces, counts in standing.items():
            screens.answer(f"{pieces} on the board", "Some" if counts else "None")
            for id, count in counts.items():
                screens.amount(pieces, name(state, id), count)
        screens.answer("Supply centres on the board", "Some" if state.centres else "None")
        for id in state.centres:
            screens.tick("Supply centres", name(state, id))
        screens.submit()
        self.done["games"] += 1

    def _in_the_updates(self, event, state):
        match event:
            case cards.StickerPlaced() if state.cards[event.card].infects:
                self._sticker(state, event.card, buying=True)
            case places.PopulationChanged(cause="purchase" | "restored"):
                called = name(state, event.place)
                labels = (f"Raise the population of {called}", f"Restore {called}")
                if self.screens.offers(*labels):
                    self.screens.tap(*labels).say_yes_if_asked()
                    self.done["Population is bought"] += 1
            case calendar.CalendarTurned() | calendar.CampaignScored():
                self.screens.tap("Finish the updates").say_yes_if_asked()

    # During a game.

    def _in_a_game(self, before, event, after):
        match event:
            case turn.TurnStarted():
                self._epidemic = False
                self._check(after)
            case cards.InfectionDrawn():
                self._card(before, event)
            case cards.EpidemicDrawn(resolved=True):
                self._epidemic = True
                self._key("Epidemic")
            case cards.EpidemicDrawn():
                self._key("An Epidemic was discarded unresolved")
            case turn.InfectionSkipped() if not self._epidemic:
                self._key("No Epidemic")
            case turn.NightQuietened():
                for _ in range(after.quiet_nights - before.quiet_nights):
                    self._by_hand("Skip the next infect step", {})
            case board.RateMoved() if event.cause not in ("epidemic", "empty_deck"):
                moved = {"Effect": "Infection rate", "By": after.rate_space - before.rate_space}
                self._by_hand("Something else", moved)
            case places.CityJoined() if event.place not in self._names:
                self._new_city(after, event.place, during_a_game=True)
                self._answer_about_fallen_cities(after)
            case places.PopulationChanged() if event.place in self._names:
                self._population(after, event.place)
                self._answer_about_fallen_cities(after)
            case calendar.Applied() if event.reason == REORDERED:
                self._reorder()
            case cards.CardMoved() | cards.CardDestroyed() if event.cause != "forsaken":
                if event.card in before.infection_discard:
                    self._discard_leaves(before, event)

    def _key(self, key):
        self._mend()
        self.screens.tap(key)
        self.done[key] += 1

    def _reorder(self):
        moved = []
        for one in self.seen[self._index + 1 :]:
            if not isinstance(one.event, cards.CardMoved) or one.event.to != "infection_top":
                break
            moved.insert(0, face(one.before, one.event.card))
        self._mend()
        self.screens.by_hand("The top infection cards are reordered")
        for card in moved:
            self.screens.tap(card)
        self.screens.submit()
        self.done[REORDERED] += 1

    def _discard_leaves(self, state, event):
        card, to = face(state, event.card), getattr(event, "to", "destroyed")
        if to == "infection_bottom":
            moved = {"Effect": "Move or destroy cards", "City": card}
            moved |= {"Taken from": "Infection discard", "To": "Bottom of the infection deck"}
            return self._by_hand("Something else", moved)
        fate = "Out of this game" if to == "game_end" else "Destroyed for good"
        answers = {"Which card?": card, "Where does it go?": fate}
        self._by_hand("An infection discard is taken out", answers)
        self.done["A discard is taken out in an Epidemic"] += self._epidemic
        return None

    def _card(self, state, event):
        right = face(state, event.card)
        if self._slip and (self._slip["later"] == 3 or not self._can_come(right)):
            self._mend()
        if self._slip:
            self._slip["later"] += 1
        elif self.luck.random() < SLIPS and (wrong := self._wrong_card(state, event)):
            self.screens.tap(wrong)
            if self.luck.random() < 0.6:
                self._slip = {"at": self.screens.position, "right": right, "later": 0}
                return
            self.screens.tap("Undo")
            self.done["A slip is undone"] += 1
        self.screens.tap(right)
        self.done["cards"] += 1

    def _can_come(self, card):
        return self.screens.offers(card, kind=".keypad button:not(.spent)")

    def _wrong_card(self, state, event):
        """Another that could have come. With a card that does not count, a slip shows at once."""
        layers = (state.store if event.from_store else state.infection_deck).layers
        pile = [state.cards[id] for id in layers[-1 if event.cause == "epidemic" else 0]]
        counting = [card.id for card in pile if card.city and not is_replaced(state, card)]
        others = sorted({face(state, id) for id in counting} - {face(state, event.card)})
        return event.card in counting and others and self.luck.choice(others)

    def _mend(self):
        if slip := self._slip:
            self._slip = None
            self.screens.amend(slip["at"], slip["right"])
            self.done["A slip is amended"] += 1

    def _check(self, state):
        """The discards and the deck's groups on the screen are those of the box."""
        if self._slip and self._slip["later"] < 2:
            return
        self._mend()
        groups = (state.infection_discard, *state.infection_deck.layers)
        expected = [Counter(face(state, id) for id in group) for group in groups]
        shown = [_counted(line) for line in self.screens.read(".deck-groups li")]
        assert shown == expected, f"{self.where}\n{shown}\n{expected}"
        # The ledger learns with the next tap that no Epidemic was among the cards discarded.
        turns = {state.turn, state.turn - 1} if "deck_drain" in state.rules else {state.turn}
        assert int(self.screens.read(".decks .stat dd")[-1]) in turns, self.where
        self.done["turns checked"] += 1


def _counted(line):
    """As in "Top (3) Cairo, Lagos" with a figure after a city that has several cards."""
    listed = line.partition(") ")[2].removesuffix("\N{EN DASH}")
    parts = (one.partition(" \N{MULTIPLICATION SIGN}") for one in listed.split(", ") if one)
    return Counter({card: int(count or 1) for card, _, count in parts})
