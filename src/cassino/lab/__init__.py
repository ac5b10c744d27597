"""Tools for programs and programmers: the engine protocol, and ways to measure play."""
