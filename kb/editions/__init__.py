"""Following rules from one edition to another, and telling when a citation is stale."""
