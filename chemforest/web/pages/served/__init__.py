"""Pages that bring several browsers together, and so need a server."""
