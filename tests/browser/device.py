"""Someone's phone or laptop, with the client open in real Chromium."""

import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.support.needs import require

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
PHONE, LAPTOP = 390, 1280
SMALL_PHONES = [(360, 640), (375, 560), (740, 340)]
DESIGNED_FOR = [(360, 640), (390, 720), (740, 340)]
PATIENCE_MS = 30_000
_NO_OPTIMISING = "--no-opt --no-maglev --liftoff --no-wasm-tier-up --no-wasm-dynamic-tiering"
_IS_SETTLED = '() => !!document.querySelector(".app:not([data-busy]):not(:has(.loading))")'
_IS_SETTLED_AFTER_A_REDRAW = (
    f"() => new Promise((wake) => setTimeout(() => setTimeout(wake))).then({_IS_SETTLED})"
)
WAYS_ON = ("dialog .primary", ".tools .main", ".move button", ".groups summary")

_FINDINGS = """async () => {
  // Over a gradient, such as a list's shadow, axe does not judge contrast.
  const plain = new CSSStyleSheet();
  plain.replaceSync(".dock-body, .dialog-body { background: none }");
  document.adoptedStyleSheets = [plain];
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  document.adoptedStyleSheets = [];
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
_SCROLLING_SIDEWAYS = """() => [...document.querySelectorAll("html, main, div, dialog")]
  .filter((one) => one === document.documentElement || getComputedStyle(one).overflowX === "auto")
  .filter((one) => one.scrollWidth > one.clientWidth)
  .map((one) => `${one.tagName}.${one.className}`)"""


def launch(playwright, **settings):
    return playwright.chromium.launch(**launch_options(**settings))


def launch_options(*, optimising=True):
    # The first has no window to build, and opens a page in little over half the time.
    programs = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    found = next(filter(None, map(shutil.which, programs)), None)
    chromium = require(found, "Chromium", "install it, as with `apt-get install chromium`")
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    # Nobody sees these, and they cost a second for each new device.
    unseen = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess"
    # With no GPU, Chromium would emulate one.
    flags = [
        *quiet,
        f"--disable-features={unseen}",
        "--disable-gpu",
        "--disable-software-rasterizer",
        # A test's page lives too briefly to repay the optimising of its scripts.
        *([] if optimising else [f"--js-flags={_NO_OPTIMISING}"]),
    ]
    return {"executable_path": chromium, "args": flags}


class Device:
    def __init__(self, browser, server, width, **settings):
        self.server, self.errors, self.requests, self.taps = server, [], [], 0
        self.touch = settings.get("has_touch", False)
        self.context = browser.new_context(
            viewport={"width": width, "height": 800}, reduced_motion="reduce", **settings
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", lambda one: one.type == "error" and self.errors.append(one.text))
        self.page.on("request", lambda request: self.requests.append(request))

    def sign_in(self, token=None):
        self.page.goto(f"{self.server.url}/#token={token or self.server.token}")
        expect(self.page).not_to_have_url(re.compile("token"))
        self.page.locator(".campaigns, [data-position]").first.wait_for(state="attached")
        return self.settle()

    def open(self, campaign, screen="play", timeline="main"):
        self.page.goto(f"{self.server.url}/#/{campaign}/{timeline}/{screen}")
        return self.await_timeline(timeline)

    def await_timeline(self, name):
        self.page.locator(f"[data-timeline='{name}']").first.wait_for()
        return self.settle()

    def await_position(self, position):
        """A tap before the page has heard of another's write would be refused as stale."""
        self.page.wait_for_selector(f"[data-position='{position}']")
        return self

    def settle(self):
        if not self.page.evaluate(_IS_SETTLED_AFTER_A_REDRAW):
            self.page.wait_for_function(_IS_SETTLED, polling=4)
        return self

    @property
    def top(self):
        """The dialog on top, or else the page."""
        return self.page.locator(".app, dialog[open]").last

    @property
    def position(self):
        return int(self.page.locator("[data-position]").get_attribute("data-position"))

    @property
    def prompt(self):
        return self.page.locator(".prompt h2")

    def button(self, name):
        return self.top.get_by_role("button", name=name, exact=True)

    def hesitate(self):
        """Move the page's clock on, so that the next tap is not taken for a double one."""
        self.page.evaluate(
            "() => { const now = performance.now.bind(performance);"
            " performance.now = () => now() + 400 }"
        )
        return self

    def tap(self, target):
        """A button by its name, or any locator."""
        self.hesitate()
        found = (self.button(target) if isinstance(target, str | re.Pattern) else target).first
        if self.touch:
            found.tap()
        else:
            found.click()
        self.taps += 1
        assert self.taps < 300, "the game is going round in circles"
        return self.settle()

    def play(self, move):
        """Tap a move, and say yes if it asks first."""
        self.tap(move)
        return self.submit() if self.page.get_by_label("Are you sure?").count() else self

    def read_on(self):
        """Go through all that is to be read aloud."""
        self.page.locator("dialog.moment").wait_for()
        while self.page.locator("dialog.moment").count():
            self.tap("Go on")
        return self

    def follow(self, link):
        target = self.page.get_by_role("link", name=link, exact=True).first
        address = target.get_attribute("href")
        target.click()
        self.page.wait_for_function("(hash) => location.hash === hash", arg=address)
        # The address changes a moment before the client is told of it.
        self.page.evaluate("() => new Promise(requestAnimationFrame)")
        return self.settle()

    def field(self, label):
        return self.top.get_by_label(label, exact=True).last

    def choose(self, label, option):
        """A few options are radio buttons, and more are a menu."""
        menu = self.top.get_by_role("combobox", name=label, exact=True)
        group = self.top.get_by_role("group", name=label, exact=True)
        radio = group.get_by_role("radio", name=option, exact=True)
        menu.or_(radio).first.wait_for()
        if not menu.count():
            return self.tap(radio)
        menu.last.select_option(label=option)
        return self.settle()

    def unfold(self, summary):
        return self.tap(self.top.locator("summary:visible", has_text=summary))

    def submit(self):
        """Confirm the dialog on top, and see it go."""
        dialog = self.hesitate().top.element_handle()
        self.top.locator(".dialog-foot button").click()
        self.page.wait_for_function(
            "(one) => !one.isConnected || one.querySelector('.dialog-foot .error')", arg=dialog
        )
        assert not dialog.is_visible(), self.top.get_by_role("alert").inner_text()
        return self.settle()

    def play_any(self):
        """Read what is revealed, else end the turn, else take the first move."""
        for selector in WAYS_ON:
            if (found := self.page.locator(f"{selector}:visible")).count():
                return self.tap(found)
        raise AssertionError(f"No move is offered: {self.prompt.inner_text()}")

    def inspect(self):
        """What every screen must hold to."""
        self.settle()
        if not self.page.evaluate("() => 'axe' in window"):
            self.page.evaluate(
                require(AXE.exists() and AXE, "axe-core", "run `npm ci`").read_text()
            )
        assert not (findings := self.page.evaluate(_FINDINGS)), findings
        assert not (too_wide := self.page.evaluate(_SCROLLING_SIDEWAYS)), too_wide
        assert not self.errors, self.errors
        return self

    def inspect_light_and_dark(self):
        for scheme in ("dark", "light"):
            self.page.emulate_media(color_scheme=scheme)
            self.inspect()
        return self

    def enlarge_text(self):
        self.page.evaluate("() => { document.documentElement.style.fontSize = '21px' }")
        return self

    def at_each_size(self, sizes=SMALL_PHONES):
        for width, height in sizes:
            self.page.set_viewport_size({"width": width, "height": height})
            yield self.settle().page

    def forgive(self, error):
        """Chromium logs every request that fails, also those that a test makes fail."""
        self.errors[:] = [one for one in self.errors if error not in one]
