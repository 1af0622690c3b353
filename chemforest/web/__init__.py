"""The browser front end: one Starlette app, which any host can run."""
