"""What is said, to and from words: three languages, and AIWolf's classic grammar."""
