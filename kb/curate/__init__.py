"""Checking, adding and reviewing a base's content."""
