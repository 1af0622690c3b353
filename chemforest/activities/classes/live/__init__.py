"""A quiz that a class takes together, with its answers on the projector."""
