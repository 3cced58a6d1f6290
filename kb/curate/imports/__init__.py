"""Putting what an importer has read into a base."""
