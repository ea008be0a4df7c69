"""All of tournaments: their model, playing one, showing it, and the words for it."""
