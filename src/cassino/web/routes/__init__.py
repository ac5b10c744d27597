"""The routes, a file a topic. The app includes the `router` of every file here."""
