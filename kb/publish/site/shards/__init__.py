"""The tables of the index, cut into the files that the site answers from."""
