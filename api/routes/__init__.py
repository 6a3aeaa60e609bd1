"""The handlers, a file for each topic. Importing one files its operations, in the docs' order."""

from api.operation import OPERATIONS

# isort: off
from api.routes import campaigns, play, views, timelines, audit, stream  # noqa: F401
from api.routes import members, archive, packs, server  # noqa: F401

__all__ = ["OPERATIONS"]
