"""Kills the browser in mid-play, again and again, and checks that no move that was shown is lost.

python -m tests.browser.pocket.kills [ROUNDS]
"""

import sys
import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from pocket.build import build
from tests.browser.pocket.site import Phone, hosted

# It makes moves as fast as they are answered, and tells of each answer at once.
_PLAYING = """async (path) => {
  const { request } = await $load("web/core/api.js");
  const command = { type: "pandemic.apply", reason: "x", effects: [{ type: "rationing", to: 1 }] };
  (async () => {
    for (;;) {
      const { items } = await request("POST", `${path}/commands`, { body: { command } });
      console.log(`${items[0].position} ${items[0].hash}`);
    }
  })();
}"""


def survive(new_phone, rounds, seed=1):
    """Gives the number of moves that were shown."""
    luck, shown, path = Random(seed), {}, None

    def note(message):
        position, _, hash = message.text.partition(" ")
        shown[position] = hash

    for round in range(rounds + 1):
        phone = new_phone().start()
        path = path or phone.start_campaign()
        assert phone.ask(path.replace("timelines/main", "verification"))["ok"]
        if shown:
            # Each hash covers all the entries before it.
            last = max(shown, key=int)
            assert phone.ask(f"{path}/entries/{last}")["hash"] == shown[last], round
        if round < rounds:
            phone.page.on("console", note)
            with phone.page.expect_console_message():
                phone.page.evaluate(_PLAYING, path)
            phone.page.wait_for_timeout(luck.uniform(0, 300))
            phone.kill()
    return len(shown)


if __name__ == "__main__":
    rounds = int(sys.argv[1]) if sys.argv[1:] else 100
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build(site := Path(scratch, "site"))
        with hosted(site) as host:
            moves = survive(lambda: Phone(playwright, host, Path(scratch, "profile")), rounds)
    print(f"Killed {rounds} times. None of the {moves} moves that were shown was lost.")
