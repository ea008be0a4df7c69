"""A typed line or a tap is handed to the prompt, the command or the question that it is for."""
