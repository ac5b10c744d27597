"""The engine protocol of docs/formats.md."""
