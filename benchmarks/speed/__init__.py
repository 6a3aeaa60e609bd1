"""Playledger's speed, each figure beside what it is compared with."""
