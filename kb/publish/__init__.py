"""The static site, forum posts and pins."""
