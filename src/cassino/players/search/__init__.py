"""Looking ahead: the solver, medium's sampler and hard's play-outs."""
