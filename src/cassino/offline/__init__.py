"""What answers the pages in a browser with no server. It runs under Pyodide, so it needs no framework."""
