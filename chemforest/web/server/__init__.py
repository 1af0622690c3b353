"""The host behind `chemforest serve`: uvicorn, with its guards and its worker processes."""
