"""A base with its links resolved: look-ups, backlinks and the entries as readers see them."""
