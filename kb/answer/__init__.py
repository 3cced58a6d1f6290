"""Question → cards and concepts → candidates → verdict."""
