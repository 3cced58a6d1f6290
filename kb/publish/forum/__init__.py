"""Forum posts: entries → template → paragraphs → parts that fit → one forum's markup."""
