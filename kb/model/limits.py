"""Limits on input, well above real use. Beyond them the answer is a quick refusal."""

MEGABYTE = 1024 * 1024

QUESTION_CHARACTERS = 5_000
TEXT_FILE_BYTES = 32 * MEGABYTE
# No refusal: past this size, the new rulings of a topic go to another file.
TOPIC_FILE_BYTES = 4 * MEGABYTE
UNPACKED_CARD_BYTES = 8 * 1024 * MEGABYTE
UNPACKED_SHEET_BYTES = 64 * MEGABYTE
PDF_BYTES = 20 * MEGABYTE
PDF_PAGES = 200
# Of drawing instructions, once unpacked.
PDF_PAGE_BYTES = 2 * MEGABYTE
POLICY_CHARACTERS = 1_000_000
SHEET_CELLS = 2_000_000
POST_CHARACTERS = 2 * MEGABYTE
YAML_DEPTH = 20
YAML_ALIASED_VALUES = 10_000
NAME_CHARACTERS = 100
