"""Keyword search, and the only package that imports Whoosh."""

import warnings

# Whoosh 2.7.4 warns whenever Python compiles it, and it imports parts of itself late. At compile
# time the "module" of a warning is the path of its file.
warnings.filterwarnings("ignore", module=r"(.*[\\/])?whoosh([\\/.]|$)")
