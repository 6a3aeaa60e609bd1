"""Pandemic Legacy: Season 2."""
