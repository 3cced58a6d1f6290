"""The Comprehensive Rules and their translations."""
