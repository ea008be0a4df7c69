"""What is said of a game: its page, its traits, the glossary and the schema."""
