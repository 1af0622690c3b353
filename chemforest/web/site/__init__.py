"""The host behind `chemforest site`: the app under Pyodide in a Web Worker, and the building of its folder."""
