"""Card data, from MTGJSON or Scryfall."""
