"""Games as data: the file format, options, the catalogue and the rules page."""
