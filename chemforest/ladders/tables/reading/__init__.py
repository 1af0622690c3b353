"""From a file of any kind, however it is laid out, to a draft."""
