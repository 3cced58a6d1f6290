"""Reading and writing a base: settings, rule sets, rulings and the card store."""
