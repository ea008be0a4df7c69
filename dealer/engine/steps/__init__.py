"""How each step of the vocabulary is played. `base.run_for` loads each when a game needs it."""
