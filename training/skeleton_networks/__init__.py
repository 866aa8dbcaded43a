"""Training the networks that find strikes in skeletons that came with no picture."""
