"""The screens as someone at a table finds their way through them: by the words that they show."""

from tests.browser.device import PATIENCE_MS

# A year is thousands of taps, and Playwright's own search by role would take most of the time.
_FINDING = """() => {
  const now = performance.now.bind(performance);
  let hesitated = 0;
  performance.now = () => now() + hesitated;
  const KINDS = {
    button: "button, nav a",
    question: "fieldset, label, input[aria-label], select[aria-label]",
    option: "label.check",
    amount: "input[aria-label]",
  };
  const words = (node) => node.nodeType === Node.TEXT_NODE ? node.data
    : node.matches?.("small, select, svg") ? "" : [...node.childNodes].map(words).join("");
  const nameOf = (one) => (one.ariaLabel ?? words(one.querySelector(":scope > legend") ?? one))
    .replace(/\\s+/g, " ").trim();
  const top = () => [...document.querySelectorAll(".app, dialog[open]")].at(-1);
  const isBusy = () => !document.querySelector(".app:not([data-busy]):not(:has(.loading))");

  function all({ kind, names, within, start }) {
    const [scope] = within ? all({ kind: "question", names: [within] }) : [top()];
    const fits = (name) => names.some((one) => (start ? name.startsWith(one) : name === one));
    return [...(scope?.querySelectorAll(KINDS[kind] ?? kind) ?? [])]
      .filter((one) => fits(nameOf(one)));
  }

  /** Where a finger would land, once the thing is in view with nothing over it. */
  function spot(one, more) {
    if (one.disabled || one.ariaDisabled === "true") return null;
    for (const block of ["nearest", "center"]) {
      one.scrollIntoView({ block });
      const box = one.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      if (one.contains(document.elementFromPoint(x, y))) {
        hesitated += 400;
        return { x, y, ...more };
      }
    }
    return null;
  }

  /** The next tap on the way to a thing. Something to read, or a fold, may come first. */
  function aim(sought) {
    if (isBusy()) return null;
    if (top().matches(".moment")) return spot(top().querySelector(".primary"), { first: true });
    if (sought.look) return { found: all(sought).map(nameOf) };
    const one = (window.aimedAt = all(sought).at(sought.nth ?? 0));
    const folds = [...top().querySelectorAll("details:not([open])")];
    const fold = folds.find((each) => each.contains(one ?? null));
    if (fold) return spot(fold.querySelector("summary"), { first: true });
    const control = one?.querySelector("input, select") ?? one;
    const type = one?.matches("fieldset") ? "options" : control?.type;
    return one && spot(type === "options" ? one.firstChild : one, { type, on: control.checked });
  }

  window.aim = aim;
}"""
_WAITING = """async ([sought, patience]) => {
  // A tap changes the address in one task, and the page is drawn in the next.
  for (const _ of [1, 2]) await new Promise((wake) => setTimeout(wake));
  for (let waited = 0; waited < patience; waited += 10) {
    const found = aim(sought);
    if (found) return found;
    await new Promise((wake) => setTimeout(wake, 10));
  }
}"""


class Stuck(AssertionError):
    """The screen does not offer what the table needs."""


class Screens:
    def __init__(self, device, patience_ms=PATIENCE_MS):
        self._patience_ms = patience_ms
        self.device, self.page, self.taps = device, device.page, 0
        self.page.set_viewport_size({"width": 390, "height": 844})
        self.page.evaluate(_FINDING)

    def _aim(self, kind, *names, **sought):
        sought |= {"kind": kind, "names": names}
        while True:
            found = self.page.evaluate(_WAITING, [sought, self._patience_ms])
            if not found:
                raise Stuck(f"No {sought} on:\n{self.device.top.inner_text()}")
            if not found.get("first"):
                return found
            self._touch(found)
            # A fold that opens scrolls into view a moment later.
            self.page.evaluate("() => new Promise(requestAnimationFrame)")

    def _touch(self, spot):
        self.page.mouse.click(spot["x"], spot["y"])
        self.taps += 1
        return self

    def offers(self, *names, kind="button", **sought):
        """Those of the names that the screen has now."""
        return self._aim(kind, *names, look=True, **sought)["found"]

    def tap(self, *names, kind="button", **sought):
        return self._touch(self._aim(kind, *names, **sought))

    def answer(self, question, value, **sought):
        """Whether it is asked with a menu, with options, with a tick or with a field."""
        found = self._aim("question", question, **sought)
        if found["type"] == "options":
            return self.tap(value, kind="option", within=question)
        if found["type"] == "checkbox":
            return self if found["on"] == value else self._touch(found)
        if found["type"] != "select-one":
            return self._type(value)
        self._control().select_option(label=value)
        self.taps += 2
        return self

    def _control(self):
        found = "() => aimedAt.querySelector('input, select') ?? aimedAt"
        return self.page.evaluate_handle(found).as_element()

    def _type(self, value):
        self._control().fill(str(value))
        self.taps += 1
        return self

    def fill(self, answers):
        for question, value in answers.items():
            self.answer(question, value)
        return self

    def tick(self, question, option, on=True, nth=0):
        found = self._aim("option", option, within=question, nth=nth)
        return self if found["on"] == on else self._touch(found)

    def amount(self, question, option, count):
        self._aim("amount", option, within=question)
        return self._type(count)

    def submit(self):
        """Confirm the dialog on top, and see it go."""
        dialog = self.device.top.element_handle()
        self.tap("", kind=".dialog-foot button", start=True)
        self.page.wait_for_function(
            "(one) => !one.isConnected || one.querySelector('.dialog-foot .error')", arg=dialog
        )
        if dialog.is_visible():
            raise Stuck(f"The form was refused:\n{dialog.inner_text()}")
        return self

    def by_hand(self, what, answers={}):  # noqa: B006
        return self.tap("Edit by hand").tap(what).fill(answers)

    def say_yes_if_asked(self):
        return self.submit() if self.offers("Are you sure?", kind="h2") else self

    def settle(self):
        self.offers()
        return self

    def read(self, selector):
        self.settle()
        texts = self.page.locator(selector).all_text_contents()
        return [" ".join(text.split()) for text in texts]

    @property
    def position(self):
        return self.settle().device.position

    def start_campaign(self, game, way, pack=None):
        self.tap("New campaign").fill({"Name": "Our box", "Which game": game, "How you play": way})
        if pack:
            self.answer("Pack", pack)
        self.submit().device.await_timeline("main")
        return self.page.url.split("/")[-3]

    def paste(self, text):
        """A list goes in, and any question about it gets its likely answer."""
        self.device.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        self.device.top.locator("textarea").press("Control+V")
        self._aim("button", "Change the list", "Accept these answers")
        if self.offers("Accept these answers"):
            self.tap("Accept these answers")._aim("button", "Change the list")
            self.device.forgive("422")
        return self

    def amend(self, position, key):
        """Find an entry in the History, newest first, and put another key in its place."""
        self.tap("History")._aim("button", "Amend")
        while f"#{position} " not in self.read(".entry.current .entry-tools > small")[0] + " ":
            self.tap("Previous entry")
        self.tap("Amend").tap(key).submit()
        return self.tap("Play")
