"""Reads the tables to answer a question. site/js/scorer/ is its port, with the same file names."""
