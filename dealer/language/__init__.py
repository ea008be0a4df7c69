"""The one grammar: a typed line becomes events, on a copy of the night."""
