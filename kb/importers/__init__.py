"""Reading only: a file in, records out. `kb.curate` puts them in a base."""
