"""A read-only MCP server, so that an assistant reasons from today's text and not from memory."""
