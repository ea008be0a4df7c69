"""The one reader: it cuts a line into tokens, and finds the phrases that cover it."""
