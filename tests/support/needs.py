"""Tests that need a program which may not be installed."""

import os

import pytest


def require(found, what, remedy):
    """Skip with the remedy. In CI nothing may be skipped."""
    if found:
        return found
    message = f"{what} was not found: {remedy}"
    if os.environ.get("CI") == "true":
        pytest.fail(message, pytrace=False)
    pytest.skip(message)
