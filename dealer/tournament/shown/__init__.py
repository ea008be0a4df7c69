"""A tournament as it is shown: its view, its pages and its notices."""
