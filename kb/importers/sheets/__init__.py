"""Spreadsheets of rulings."""
