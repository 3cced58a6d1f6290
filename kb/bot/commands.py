"""The slash commands, as Discord lists them in each language."""

from collections.abc import Iterable

import hikari
from hikari.impl import SlashCommandBuilder

from kb.catalog.labels import label
from kb.model.languages import LANGUAGES
from kb.model.levels import LEVELS
from kb.model.limits import QUESTION_CHARACTERS

# Each shows an entry of the kind that it is named for.
_LOOK_UPS = ("rule", "card", "ruling")
_NAME_CHARACTERS = 200


def slash_commands() -> list[SlashCommandBuilder]:
    # Room is left for the card's name, which joins the question.
    longest = QUESTION_CHARACTERS - 2 * _NAME_CHARACTERS
    asking = [
        _text("question", "ask_question", longest, is_required=True),
        _text("card", "ask_card", _NAME_CHARACTERS, completes=True),
        _choice("rel", "ask_rel", LEVELS),
    ]
    options = {"ask": asking} | {
        name: [_text("name", f"{name}_name", _NAME_CHARACTERS, is_required=True, completes=True)]
        for name in _LOOK_UPS
    }
    common = [
        _option(hikari.OptionType.BOOLEAN, "private", "private"),
        _choice("lang", "lang", LANGUAGES),
    ]
    return [
        SlashCommandBuilder(
            name,
            label(f"bot.{name}", "en"),
            options=[*own, *common],
            description_localizations=_in_french(name),
        )
        for name, own in options.items()
    ]


def _option(kind: hikari.OptionType, name: str, key: str) -> hikari.CommandOption:
    return hikari.CommandOption(
        type=kind,
        name=name,
        description=label(f"bot.{key}", "en"),
        description_localizations=_in_french(key),
    )


def _text(
    name: str, key: str, longest: int, *, is_required: bool = False, completes: bool = False
) -> hikari.CommandOption:
    option = _option(hikari.OptionType.STRING, name, key)
    option.max_length, option.is_required, option.autocomplete = longest, is_required, completes
    return option


def _choice(name: str, key: str, values: Iterable[str]) -> hikari.CommandOption:
    option = _option(hikari.OptionType.STRING, name, key)
    option.choices = [
        hikari.CommandChoice(
            name=label(f"bot.{value}", "en"), name_localizations=_in_french(value), value=value
        )
        for value in values
    ]
    return option


def _in_french(key: str) -> dict[hikari.Locale | str, str]:
    return {hikari.Locale.FR: label(f"bot.{key}", "fr")}
