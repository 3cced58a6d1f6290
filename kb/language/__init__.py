"""French and English: folding, words, stems and the lexicon."""
