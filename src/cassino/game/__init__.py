"""The rules of Cassino: no I/O, no clock, no global randomness."""
