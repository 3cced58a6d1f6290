# How Wizards lays out its policy documents. Patterns ignore case.

# The line that names each document, near its start, without marks such as ® and ™.
titles:
  ipg: '(magic:? )?(the gathering )?infraction procedure guide'
  mtr: '(magic:? )(the gathering )?tournament rules'
  jar: '(magic:? )?(the gathering )?judging at regular( rel| rules enforcement level( \(rel\))?)?'
# Documents that look like these and are not.
digital: '(magic:? )?(the gathering )?(digital|online|arena|mtg arena) (infraction procedure guide|tournament rules)'

# The line that opens the legal notice at the end.
closing: 'all trademarks are (the )?property'

# The headings within an infraction, by the name of the part that each opens. No spaces.
parts:
  definition: 'definitions?'
  examples: 'examples?'
  philosophy: 'philosophy'
  remedy: '(additional)?remed(y|ies)'
# These open a paragraph, and are followed by a colon.
inline_parts:
  upgrade: 'upgrades?'
  downgrade: 'downgrades?'

penalties:
  none: 'no penalty|none'
  warning: 'warning'
  game-loss: 'game loss'
  match-loss: 'match loss'
  disqualification: 'disqualification( without prizes?)?'

# The JAR has no numbers. Its headings, and how the heading of one of its issues starts.
regular:
  introduction: Introduction
  headings: 'common issues|(general(ly)? )?unwanted behaviou?rs?|serious problems|resources'
  last_needed: 'serious problems'
  issue: '(a|an|the|both|two) (\w+ )?(players?|opponent|spectator)\b'

# A PDF keeps no cells, so a table is known by its header and the shape of a row.
# A group is a cell, and a space is any blank.
tables:
  - header: '(cards remaining in pack) (time allotted)'
    row: '(\d+ cards?) (\d+ seconds|n/a)'
  - header: '(\d+-card booster) (\d+-card booster) (time allotted)'
    row: '(\d+|[-–]) (\d+|[-–]) (\d+ seconds|n/a)'
  - header: '((?:number of )?players(?: \(teams\))?) ((?:number of )?(?:swiss )?rounds) (playoffs?)'
    row: '(\d+(?:\s?[-–]\s?\d+|\+)?(?: \([^()]+\))?) (\d.{0,150}?) ((?:none|top \d+)(?: \([^()]+\))?(?: top \d+ \([^()]+\))?)'
  - header: '((?:number of )?players(?: \(teams\))?) ((?:number of )?(?:swiss )?rounds)'
    row: '(\d+(?:\s?[-–]\s?\d+|\+| or more)?) (\d+)'
  - header: '(tournament record) (match points) (rounds played) (match-\s?win percentage)'
    row: '(\d+[-–]\d+[-–]\d+[^=]{0,80}?) (\d+) (\d+) (\d+/\(\S+\) = [\d.]+(?:, so [\d.]+ is used\.)?)'
  - header: '(game record by match) (game points) (games played) (game-\s?win percentage)'
    row: '((?:•\s*)?round 1:[^=]{0,300}?\)) (\d+) (\d+) (\d+/\(\S+\) = [\d.]+(?:, so [\d.]+ is used\.)?)'
  - header: '(program|event) (rules enforcement level|rel)'
    row: '([^\n]{1,80}?) ((?:regular|competitive|professional)(?: \([^()]+\))?)'
  - header: '(infraction) (penalty)'
    row: '([^\n]{1,60}?)(?: ((?:no penalty|none|caution|warning|game loss|match loss|disqualification)\*?)|(?<=errors)|(?<=conduct))'
