"""What a MAP can say, and its files."""
