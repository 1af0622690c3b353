"""A substance as a picture of its particles, for any front end to draw. `pictures` chooses what is shown."""
