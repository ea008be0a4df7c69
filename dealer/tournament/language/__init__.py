"""What is typed to set a tournament up, and to run it."""
