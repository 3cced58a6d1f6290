"""Rulings to a spreadsheet, and back into a base."""
