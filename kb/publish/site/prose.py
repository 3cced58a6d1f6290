"""Running text as HTML: escaped, with its symbols drawn and its rule numbers linked."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from markupsafe import Markup, escape

from kb.catalog.labels import area_labels, label
from kb.catalog.policy import PolicyNames
from kb.model.mentions import Mention, find_mentions
from kb.model.references import RuleRef
from kb.model.rules import POLICY_ROLE, Edition, Rule
from kb.publish import addresses


@dataclass(frozen=True)
class Cited:
    """What a ruling cites, as it is today."""

    rules: Sequence[Rule]
    # The references that it cites and that may name something else by now.
    outdated: Collection[str] = ()


# A rule's numbers are those of its edition. A ruling's are only trusted when it cites them.
Scope = Edition | Cited | tuple[()]

_SYMBOL = re.compile(r"\{([^{}\s]{1,9})\}")
# French sets these marks off with a space, at which a line must not break.
_BOUND_SPACE = re.compile(r"(?<=«) | (?=[?!:;»])")
_DRAWN = Markup(
    '<span class="symbol" role="img" aria-label="{name}" title="{name}">'
    '{parts}<span class="unseen">{typed}</span></span>'
)


def prose(text: str, scope: Scope, lang: str, root: str, policy: PolicyNames) -> Markup:
    pieces, done = [], 0
    for start, end, rules in sorted(_references(text, scope, policy), key=lambda found: found[0]):
        if rules and start >= done:
            pieces.append(_with_symbols(text[done:start], lang))
            pieces.append(_links(text[start:end], rules, lang, root))
            done = end
    return Markup("".join([*pieces, _with_symbols(text[done:], lang)]))


def unbroken(text: str) -> str:
    return _BOUND_SPACE.sub("\N{NO-BREAK SPACE}", text)


def _references(
    text: str, scope: Scope, policy: PolicyNames
) -> Iterator[tuple[int, int, list[Rule]]]:
    if isinstance(scope, tuple):
        return
    outdated = scope.outdated if isinstance(scope, Cited) else ()
    for start, end, section in policy.mentions(text, scope if isinstance(scope, Edition) else None):
        if str(RuleRef.parse(text[start:end])) not in outdated:
            yield start, end, [section]
    if isinstance(scope, Cited) or scope.role != POLICY_ROLE:
        yield from ((m.start, m.end, _mentioned(scope, m)) for m in find_mentions(text))


def _mentioned(scope: Edition | Cited, mention: Mention) -> list[Rule]:
    if isinstance(scope, Edition):
        return scope.mentioned(mention)
    return [rule for rule in scope.rules if rule.number == mention.first][:1]


def _links(typed: str, rules: list[Rule], lang: str, root: str) -> str:
    """Both ends of a range are links, and the first previews every member."""
    ends = re.split("([–-])", typed, maxsplit=1)
    if len(rules) == 1 or len(ends) == 1:
        return _link(typed, rules[:1], lang, root)
    return _link(ends[0], rules, lang, root) + ends[1] + _link(ends[2], rules[-1:], lang, root)


def _link(typed: str, rules: list[Rule], lang: str, root: str) -> str:
    first = rules[0]
    href = root + addresses.rule(first, lang)
    ids = " ".join(f"{rule.edition.set}:{rule.number}" for rule in rules)
    preview = "" if first.is_chapter else Markup(' data-rule="{}"').format(ids)
    return str(Markup('<a href="{}"{}>{}</a>').format(href, preview, typed))


def _with_symbols(text: str, lang: str) -> str:
    pieces = _SYMBOL.split(unbroken(text))
    return "".join(
        _symbol(piece, lang) if index % 2 else escape(piece) for index, piece in enumerate(pieces)
    )


@cache
def _symbol(code: str, lang: str) -> Markup:
    parts = code.split("/")
    typed = f"{{{code}}}"
    if not all(part.isdecimal() or _is_named(part) for part in parts):
        return escape(typed)
    names = [
        label("site.symbol_" + ("number" if part.isdecimal() else part), lang, number=part)
        for part in parts
    ]
    if len(parts) > 1 and parts[-1] == "P":
        names[-1] = label("site.symbol_phyrexian", lang)
    drawn = Markup().join(Markup('<i data-symbol="{}"></i>').format(part) for part in parts)
    return _DRAWN.format(name=label("site.symbol_or", lang).join(names), parts=drawn, typed=typed)


def _is_named(part: str) -> bool:
    return part.isupper() and f"symbol_{part}" in area_labels("site")
