"""Random lines that a template covers."""

from dealer.reader.templates import Choice, Row, Slot, Word


def sampler(for_slots, ways_of, left_out):
    """`for_slots` has words for the slots that code reads, and `ways_of` picks templates for the
    rest. `left_out` is the chance that an optional part is.
    """

    def sample(node, rng):
        match node:
            case Word(spellings):
                return [rng.choice(spellings)]
            case Row(parts):
                return [word for part in parts for word in sample(part, rng)]
            case Choice(ways, is_optional):
                is_left_out = is_optional and rng.random() < left_out
                return [] if is_left_out else sample(rng.choice(ways), rng)
            case Slot(kind) if kind in for_slots:
                return [rng.choice(for_slots[kind])]
            case Slot():
                return [word for way in ways_of(node, rng) for word in sample(way, rng)]

    return sample
