"""Running the app: ports, workers, the log and metrics."""
