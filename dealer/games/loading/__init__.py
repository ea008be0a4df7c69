"""From files to games: options, the catalogue, and faults with their lines."""
