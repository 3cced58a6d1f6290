"""Outside text into a base, one module a format."""
