"""The terse forms: what answers each prompt, and what follows each slash command."""
