"""Putting game files in the user's folder."""

from dealer.base import home

DEAL = '{ do = "deal", down = 5 }'
SOUND = f'name = "Mine"\nsteps = [{DEAL}, {{ do = "bet" }}]\n'


def write(text, name="mine.toml"):
    path = home.own("variants") / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def with_steps(*steps, more=""):
    """The name is on line 1, and step N on line N + 2."""
    return 'name = "Mine"\nsteps = [\n' + "".join(f"  {step},\n" for step in steps) + f"]\n{more}\n"
