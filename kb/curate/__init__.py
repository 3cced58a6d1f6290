"""Changing a base: importing, syncing, checking, adding, reviewing and updating."""
