"""The full-screen app. It draws a night and passes lines on, and holds no rule."""

import os

# Under the kitty protocol iTerm2 drops accents that are typed with dead keys (Textual 6561).
# Textual reads this as it is imported. LC_TERMINAL gets through SSH.
if os.environ.get("TERM_PROGRAM") == "iTerm.app" or os.environ.get("LC_TERMINAL") == "iTerm2":
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
# At Textual's usual 60 frames a second, a preview waits up to 30 ms behind its letter's frame.
os.environ.setdefault("TEXTUAL_FPS", "500")
