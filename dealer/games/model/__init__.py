"""The typed game: its steps, board, triggers and showdown."""
