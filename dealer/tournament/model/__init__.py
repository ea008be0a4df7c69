"""A tournament as plain values and pure functions. Money is in cents, and chips are not money."""
