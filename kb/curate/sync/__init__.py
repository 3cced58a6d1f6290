"""Downloading the published rules and cards."""
