"""The `playledger` command."""
