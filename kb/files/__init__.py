"""Bytes on disk: decoding, YAML with line numbers, and writes that cannot be half done."""
