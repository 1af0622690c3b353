"""Names the mistake in a wrong formula."""
