# Rewordings that never change what a rule means. Two texts that agree once these are applied
# differ only cosmetically. When in doubt, leave a rewording out: it then shows as a change.

# Patterns on the text as written, for what only points elsewhere.
pointers:
  - '\((?:See|For more information[^()]*, see) (?:also )?(?:rules?|sections?) [0-9][^().]*(?:\.[0-9][^().]*)*\.?[”"]?\)'
  - '\(see (?:rules?|sections?) [0-9][0-9a-z.–-]*(?:, [“"][^“”"]*[”"])?\)'
  - '(?:See|For more information(?: on [^.,]*)?, see) (?:also )?(?:rules?|sections?) [0-9][0-9a-z.–-]*(?:, [“"][^“”"]*[”"])?\.?(?= [A-Z]|$)'

# Patterns on its words, in lower case with no punctuation, each with what it stands for.
rewordings:
  - ['\ba special kind of\b', a]
  - ['\ban\b', a]
  - ['\b(?:cannot|can not)\b', cant]
  - ['\b(is|are|does|do|was|has|would) not\b', '\1nt']
  - ['\bit is\b', its]
  - ['\bthat is\b', thats]
  - ['\bin order to\b', to]
  - ['\bhimself or herself\b', themselves]
  - ['\bhe or she (?:is|s)\b', they are]
  - ['\btheyre\b', they are]
  - ['\bhe or she has(nt)?\b', 'they have\1']
  - ['\bhe or she does(nt)?\b', 'they do\1']
  - ['\bhe or she (\w+(?:sh|ch|ss))es\b', 'they \1']
  - ['\bhe or she (\w+)s\b', 'they \1']
  - ['\bhe or she\b', they]
