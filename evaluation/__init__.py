"""Our own labelled questions, the fit of the ranking's weights on them, and its golden ranks."""
