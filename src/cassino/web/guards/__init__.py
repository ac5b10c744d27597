"""What a request must pass before it reaches a route. Each guard is plain ASGI, and asks no database."""
