"""What the tables of both games share: keeping a record, and finding it again."""
