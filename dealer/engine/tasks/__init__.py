"""A hand is a queue of tasks. Here are those that several steps share, and what all build on."""
