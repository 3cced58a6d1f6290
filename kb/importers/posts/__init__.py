"""Forum posts of numbered rules, and prose articles."""
