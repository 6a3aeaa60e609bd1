"""The `odds` view, in `view`, and the sums behind it."""
