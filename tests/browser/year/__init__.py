"""Whole campaigns at a table, entered by tapping the real screens on a phone."""
