"""Reading a card as a judge does: a line of Oracle text in, its kind and traits out."""
