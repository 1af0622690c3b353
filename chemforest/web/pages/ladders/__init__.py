"""Role tables: opening, editing, studying and using them."""
