"""What everything else stands on: cards, money, text, files and errors."""
