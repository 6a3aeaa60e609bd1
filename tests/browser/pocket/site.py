"""The static site on a host that knows nothing of it, and a phone that can be killed."""

import os
import signal
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from playwright.sync_api import Error

from tests.browser.device import PHONE, Device, launch_options

UNDER = "/games/ledger"


class _Files(SimpleHTTPRequestHandler):
    extensions_map = {".js": "text/javascript"}

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(UNDER) if path.startswith(UNDER) else "/-")

    def do_GET(self):
        if self.server.is_down:
            return self.connection.close()
        self.server.asked.append(self.path)
        return super().do_GET()

    def log_message(self, *what):
        pass


@contextmanager
def hosted(folder):
    """Under a path, with no compression and no special header. Set `is_down` to cut the network."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder)) as host:
        host.origin = f"http://127.0.0.1:{host.server_port}"
        host.url, host.asked, host.is_down = host.origin + UNDER, [], False
        host.folder = folder
        threading.Thread(target=host.serve_forever, kwargs={"poll_interval": 0.02}).start()
        try:
            yield host
        finally:
            host.shutdown()


class Phone(Device):
    """A browser of its own, whose storage is a folder that outlasts it."""

    def __init__(self, playwright, host, profile, **settings):
        options = launch_options(**settings)
        launch = partial(playwright.chromium.launch_persistent_context, profile, **options)
        super().__init__(SimpleNamespace(new_context=launch), host, PHONE)
        self.context.add_init_script(
            "window.$load = async (name) =>"
            " (await import(document.querySelector('script[type=module]').src)).load(name)"
        )
        processes = self.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        [id] = [one["id"] for one in processes["processInfo"] if one["type"] == "browser"]
        self._process = os.getpgid(id)
        assert self._process != os.getpgid(0)

    def start(self, address=""):
        self.page.goto(f"{self.server.url}/{address}")
        return self.await_ledger()

    def await_ledger(self):
        self.page.wait_for_function(
            "() => document.querySelector('.app') && !document.getElementById('status')", polling=10
        )
        return self.settle()

    def ask(self, path, method="GET", body=None):
        """Call the ledger as the client does."""
        return self.page.evaluate(
            """async ([method, path, body]) => {
              const { send } = await $load("web/core/api.js");
              const file = typeof body === "string" ? new Blob([body]) : (body ?? undefined);
              const response = await send(method, path, { body: file });
              const isJson = response.headers.get("content-type") === "application/json";
              return isJson ? response.json() : response.text();
            }""",
            [method, path.removeprefix("/"), body],
        )

    def start_campaign(self, game="pandemic", name="Ours", **settings):
        """Gives the path of its main timeline."""
        made = self.ask(
            "v1/campaigns", "POST", {"name": name, "game": game, "seed": "s", **settings}
        )
        return f"v1/campaigns/{made['id']}/timelines/main"

    def kill(self):
        """SIGKILL for this browser, which leads a group with all of its processes."""
        os.killpg(self._process, signal.SIGKILL)
        with suppress(Error):
            self.context.close()
