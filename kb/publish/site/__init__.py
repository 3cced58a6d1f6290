"""The static site: pages, the files that they need, and a safe place to write them."""
