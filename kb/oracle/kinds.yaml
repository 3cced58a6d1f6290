# How card text is cut into abilities, and the kind of each. Patterns are Python regular
# expressions, tried on a line in lower case, with no reminder text, `~` for the card itself and
# `""` for whatever it quotes.

# A line that belongs to the ability above it: a mode, or a row of a table of results.
continues: '•|\+ \{|(?:\{p\})+ —|\d+(?:[—-]\d+|\+)? \| (?=.*\.$)(?![^:]*: )(?!when|at )'
# The line above such a row; elsewhere a threshold such as `8+ |` starts an ability of its own.
rolls: 'roll|choose|spree|tiered|•|\+ \{| \| '
# What comes before an ability and means nothing: an ability word, a flavor word, a threshold.
label: '(?![ivx, ]+ —|choose |to solve)(?:[^—.:,•\n]{1,40} — (?!\d+/)|\d+\+ \| )'

# The first that fits wins. `types` must be found in the face's type line. A line that none fits
# has no kind. The groups `cost`, `event` and `effect` are the parts that traits look at.
kinds:
  - {kind: '', line: 'level \d+(?:-\d+|\+)$|[\d*x]+/[\d*x]+$|to solve|[^a-z]*$'}
  - {kind: triggered, line: '(?P<event>[ivx]+(?:, [ivx]+)*) — (?P<effect>.*)'}
  - {kind: spell, line: '(?P<effect>(?:spree|tiered)\n.*)'}
  - kind: activated
    line: '(?P<cost>\[?[+-]?[\dx]+\]?|(?!when|at |as |if |each |choose|you )[^:.—\n]+): (?P<effect>.*)'
  # A keyword's cost may be a sentence; any other line that is no sentence is keywords.
  - {kind: keyword, line: '(?!when|at |choose )[a-z'' -]{3,25}(?: [\dx]+)?—\S|[^.\n]*[^.—"\n]$'}
  - {kind: keyword, line: '(?!add |pay )[a-z-]+(?: [a-z]+)? (?:\{[^ ]+\})+(?: or [^ ]+)?\. |crew \d+\. '}
  - {kind: keyword, line: '(?:companion|gift|partner|station|max speed)\b[^.]*—'}
  - kind: spell
    types: 'instant|sorcery'
    line: '(?P<effect>(?:when(?:ever)?\b[^,]*\b(?:this turn|this combat|next)\b|at (?:the beginning of [^,]*\bnext|this turn)).*)'
  - kind: triggered
    # Commas within a list of types or colours do not end the event.
    line: >-
      (?P<event>(?:when|whenever|at)\b(?:[^,]|,(?= (?:[\w'~-]+(?: [\w'~-]+){0,3}, )*(?:or|and/or|and) (?!if\b))|,(?= non))*), (?P<effect>.*)
  - kind: static
    types: 'instant|sorcery'
    line: >-
      (?P<effect>(?:as an additional cost|cast ~ only|you can't cast ~|~ costs|spend only|x can't be|a deck can|(?:if [^.]*, )?~ can't be (?:countered|copied)[^.]*\.$|~ is (?:colorless|all colors|every)|~ has |as you cast|while |as long as ~|remove ~ from your deck|you may (?:cast|reveal) ~|if ~ would be put|[^.]*rather than pay (?:~'s|its) mana cost|rather than pay|if [^.]*, (?:~ costs|you may cast ~)|during [^.]*~ costs).*)
  - {kind: spell, types: 'instant|sorcery', line: '(?P<effect>.*)'}
  - {kind: static, line: '(?P<effect>.*[."]\s*)'}
