"""One file a change of schema. A released one is never edited."""
