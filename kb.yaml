# This repository is itself a base. The settings are described in docs/formats.md.
format: 1
