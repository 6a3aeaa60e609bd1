"""Campaigns and their timelines, kept as hash-chained entries. It names no game."""
