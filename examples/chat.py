"""A chat client for any game: `python chat.py INVITATION`. Give `reply` a chat's messages."""

import sys

import httpx

server, token = sys.argv[1].split("#token=")
http = httpx.Client(base_url=server, headers={"Authorization": f"Bearer {token}"})
timeline = f"/v1/campaigns/{http.get('/v1/me').json()['campaign']}/timelines/main"
ids, seen = {}, {}  # The moves last listed, and the ETag that stops one of them being played late.


def reply(message: str) -> str:
    """Answer `board`, `odds`, a move's number, or anything else with the list of moves."""
    global ids, seen
    if message in ("board", "odds"):
        return http.get(f"{timeline}/{message}", headers={"Accept": "text/plain"}).text
    answer = {}
    if message in ids:
        url = f"{timeline}/commands?include=text,moves"
        answer = (response := http.post(url, json={"move": ids[message]}, headers=seen)).json()
    moves = answer.get("moves") or (response := http.get(f"{timeline}/moves")).json()
    ids = {str(number): move["id"] for number, move in enumerate(moves["items"], 1)}
    seen = {"If-Match": response.headers["ETag"]}
    said = [answer["detail"]] if "detail" in answer else answer.get("text", [])
    listed = [f"{number}. {move['label']}" for number, move in enumerate(moves["items"], 1)]
    return "\n".join([*said, moves["prompt"], *listed, ""])


for line in sys.stdin:
    print(reply(line.strip()), flush=True)
