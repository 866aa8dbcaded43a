"""Simulation: everything that runs without a person. Import from players, experiments, envs or speed."""
