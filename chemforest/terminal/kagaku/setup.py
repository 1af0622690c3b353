"""The name by which tests/compatibility/ knows a record's seating."""

from chemforest.activities.kagaku.seating import Seating

Setup = Seating
