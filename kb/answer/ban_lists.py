"""A question that asks for a format's banned cards, which only a listing answers."""

from kb.answer import records
from kb.answer.reply import Reply
from kb.answer.scorer.knowledge import Knowledge
from kb.answer.scorer.reading import read_question

# Longer, it tells a story, and is not worth reading again.
_MOST_CHARACTERS = 80


def may_ask_for_one(reply: Reply) -> bool:
    is_short = len(reply.question) <= _MOST_CHARACTERS
    is_settled = reply.status == "answer" or reply.jump
    return is_short and not (is_settled or reply.cards or reply.card_choices)


def pointer(knowledge: Knowledge, reply: Reply) -> Reply | None:
    """When the question holds a format, a word such as "banned", and only words on legality."""
    setup = knowledge.tables.require(records.SETUP)
    reading = read_question(knowledge, reply.question, reply.lang)
    parts = {setup["legality_words"].get(meanings[0]) for meanings in reading.meanings}
    formats = [name for name in reading.formats if name in setup["formats"]]
    if reading.unknown_cards or not formats or parts - {"neutral"} != {"bans"}:
        return None
    sentence = knowledge.labels["ban_list"][reply.lang]
    heading = sentence.format(format=formats[0], title=setup["formats"][formats[0]])
    return Reply(reply.question, reply.lang, "none", heading=heading)
