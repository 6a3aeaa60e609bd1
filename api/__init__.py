"""The HTTP API. Handlers translate; the ledger and the projections do the work."""
