"""A Discord bot: slash commands in, the API's one-message posts out."""
