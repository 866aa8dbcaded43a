"""Training the networks that read the body from pictures."""
