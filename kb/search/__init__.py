"""Keyword search, and the only package that imports Whoosh."""
