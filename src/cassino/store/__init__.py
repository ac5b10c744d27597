"""What the server keeps: its tables, the queries on them, and their migrations."""
