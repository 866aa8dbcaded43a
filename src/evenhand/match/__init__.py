"""A fight in progress: motions in, frames and results out. No clock, socket or database."""
