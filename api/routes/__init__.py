"""The handlers, a file for each topic. Importing one files its operations, in the docs' order."""

# isort: off
from api.routes import campaigns, play, views, timelines, audit, stream
from api.routes import members, archive, packs, server

__all__ = [
    "archive",
    "audit",
    "campaigns",
    "members",
    "packs",
    "play",
    "server",
    "stream",
    "timelines",
    "views",
]
