"""The views and wording of Pandemic."""
