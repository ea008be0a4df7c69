"""How the steps of a game are played: a file for each family of `dealer.games.model.steps`."""
