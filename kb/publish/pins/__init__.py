"""Pins: what was posted on which forum, and whether it is still right."""
