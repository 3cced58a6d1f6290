"""What `kb check` looks for."""
