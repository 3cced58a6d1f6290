"""Builds the tables that questions are answered from. Never imported while they are fresh."""
