"""One module a command, named after it; each defines `command` and imports its work lazily."""
