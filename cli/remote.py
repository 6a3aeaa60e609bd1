"""One timeline on a server, reached through the public API alone."""

import json
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs, quote
from uuid import uuid4

import httpx

from cli.common import UserError, language, words

SILENCE_SECONDS = 45
"""The server speaks every 15 seconds, so a longer silence is a dead line."""
ATTEMPTS = 3


class Remote:
    def __init__(self, link: str, timeline: str) -> None:
        server, _, fragment = link.strip().partition("#")
        token = parse_qs(fragment).get("token", [""])[0]
        if not (server.startswith(("http://", "https://")) and token and token.isascii()):
            raise UserError(words("terminal.not-a-link"))
        headers = {"Authorization": f"Bearer {token}", "Accept-Language": language()}
        try:
            self._http = httpx.Client(base_url=server, headers=headers, timeout=SILENCE_SECONDS)
        except httpx.InvalidURL:
            raise UserError(words("terminal.not-a-link")) from None
        self._path = "/v1"
        if not (campaign := self.get("me").json()["campaign"]):
            raise UserError(words("terminal.no-campaign"))
        self._path = f"/v1/campaigns/{campaign}/timelines/{quote(timeline, safe='')}"

    def get(self, what: str, accept: str = "application/json", **query: Any) -> httpx.Response:
        return self._send("GET", what, params=query, headers={"Accept": accept})

    def post(self, what: str, body: dict[str, Any], etag: str) -> httpx.Response:
        """It is refused if the timeline has moved on from `etag`, and is never written twice."""
        headers = {"If-Match": etag, "Idempotency-Key": uuid4().hex}
        return self._send("POST", what, json=body, params={"include": "text"}, headers=headers)

    def _send(self, method: str, what: str, **details: Any) -> httpx.Response:
        for _ in range(ATTEMPTS):
            try:
                response = self._http.request(method, f"{self._path}/{what}".rstrip("/"), **details)
                break
            except httpx.TransportError as error:
                cause = str(error)
        else:
            raise UserError(words("terminal.unreachable", server=self._http.base_url, cause=cause))
        if response.is_success:
            return response
        if response.headers.get("content-type") == "application/problem+json":
            raise UserError(response.json()["detail"])
        cause = f"{response.status_code} {response.reason_phrase}"
        raise UserError(words("terminal.unreachable", server=self._http.base_url, cause=cause))

    def entries(self, after: int) -> Iterator[dict[str, Any]]:
        """Each later entry with its words, across lost connections, until the server refuses."""
        while True:
            stream = self._http.stream("GET", f"{self._path}/stream", params={"after": after})
            with suppress(httpx.TransportError), stream as response:
                if response.is_client_error and response.status_code != 429:
                    return
                unread = b""
                for chunk in response.iter_bytes():
                    # Only a newline ends a line here: a note may hold other line separators.
                    *lines, unread = (unread + chunk).split(b"\n")
                    for line in lines:
                        if line.startswith(b"data:") and (data := line[5:].strip()):
                            item = json.loads(data)
                            after = item["entry"]["position"]
                            yield item
            time.sleep(1)
