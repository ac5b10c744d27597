"""What makes a table company: series between the same people, reactions and watchers."""
