# Sentences of official rulings that state a fact about their card's own text. They are matched as
# card text is: in lower case, with `~` for the card.

subject: >-
  (?:note that |because |since )?(?:(?:~'s|the|this|its) (?:(?P<which>[\w-]+) )?(?:ability|effect)(?: of ~)?|~|this)(?: also)?(?= )
ordinals: {first: 0, second: 1, third: 2, fourth: 3, last: -1}

# `says` follows the subject. We agree when a line meant `has` the mark, and disagree when every
# line meant has one that it `lacks`; otherwise we are silent.
facts:
  doesn't target:
    says: ' (?:(?:doesn''t|does not) target(?:\.|,| anything\b(?! until| else)| any (?:of |creatures?\b|permanents?\b|players?\b|cards?\b))|(?:isn''t|is not) targeted|has no targets?\b)'
    has: no-target
    lacks: [targets]
  targets:
    says: ' (?:targets|can target|must target|is targeted|has (?:two|three|only one) targets?)\b'
    has: targets
    lacks: [no-target]
  is a mana ability:
    says: ' is an? (?:triggered |activated )?mana ability'
    has: mana
  isn't a mana ability:
    says: ' (?:isn''t|is not) a mana ability'
    lacks: [mana]
  is a replacement effect:
    says: ' (?:is|creates|has|generates) a replacement (?:effect|ability)'
    has: replacement
  is triggered:
    says: ' is a triggered ability'
    has: triggered
    lacks: [activated, static, spell]
  is activated:
    says: ' is an activated ability'
    has: activated
    lacks: [triggered, static, spell]
  is static:
    says: ' is a static ability'
    has: static
    lacks: [triggered, activated, spell]
  is mandatory:
    says: ' (?:is mandatory|isn''t optional|is not optional)'
    has: mandatory
    lacks: [optional]
  has an intervening “if”:
    says: ' (?:has|includes|contains) an "?intervening|[^.]* (?:will check again|checks again) '
    has: intervening-if
  defines a characteristic:
    says: ' (?:that (?:defines|sets) [^.]* (?:works|applies|functions) in all zones|is a characteristic-defining)'
    has: defines
