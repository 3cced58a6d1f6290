# How words are cut, stemmed and weighed, for the command line and the site alike. Words are
# written without accents. Patterns must mean the same in Python and in JavaScript; in a
# replacement, $1 is the first group.

word: '[+-][0-9XxNn]+/[+-][0-9XxNn]+|[0-9XN*]+/[0-9XN*]+|\{[A-Za-z0-9/]+\}|[0-9]{3}\.[0-9]+[a-z]*|[A-Za-z0-9]+|[.?!;\n]'

# Applied, in any case, before cutting.
contractions:
  # The prefix of Alchemy's cards, which must not be taken for an article.
  - ['(?<![a-z0-9-])a-(?=[a-z]{2})', 'rebalanced ']
  - ['\b(can)(?:''?t|not)\b', '$1 not']
  - ['\b(w)on''t\b', '$1ill not']
  - ['\b(do|does|did|is|are|was|were|has|have|had|would|could|should)n''?t\b', '$1 not']
  - ['([a-z])''(?:s|ve|ll|re|d|m)(?![a-z''])', '$1']

# Any bonus reads as one word, and so does any size.
sizes:
  - ['^\+(?!1/\+1$)[0-9xn]+/[+-][0-9xn]+$', '+n/+n']
  - ['^-(?!1/-1$)[0-9xn]+/[+-][0-9xn]+$', '-n/-n']
  - ['^[0-9xn]+/(?!0$)[0-9xn]+$', 'n/n']

# Card names match in the singular and the plural.
singular:
  - ['^d$', 'de']
  - ['(...)ies$', '$1y']
  - ['(..)ie$', '$1y']
  - ['(..)ves$', '$1f']
  - ['(..)(?:ve|fe)$', '$1f']
  - ['(ch|sh|x|ss)es?$', '$1']
  - ['(..[^s])s$', '$1']
  - ['([ae]u)x$', '$1']

languages:
  en:
    # Words that tell the language of a text.
    markers: >-
      the is are was does do did can if when what how who which why my your his her their it its
      with from to of and will would should have has not i you he she they that this in at an be
      get gets happens after before while then there any still work works against for card up down
      opponent damage spell target or by about vs than into
    # Skipped inside a phrase: "sacrifice my creature" is "sacrifice a creature".
    articles: a an the my your his her its their our s
    # Too common to search for. "not" is not among them.
    stop: >-
      i me you he him she it we us they them this that these those is are was were be been being
      am do does did done have has had having will would shall should could can may might of to in
      on at by for from with as and or but so if then than what which who whom whose when where why
      how there here about into just also some such very too happen happens happened please
      question ok okay say lets let hi hello thanks really actually exactly
    # What typists glue to the next word by dropping an apostrophe.
    elisions: ''
    # A card name that is also plain words counts as a card after one of these.
    card_cues: >-
      cast casts casting play plays played playing control controls controlling named called
      activate activates activated resolves
    # …or, at the start of a sentence, before one of these.
    card_verbs: is was has enters dies gets deals resolves attacks blocks says and with on vs
    # Before one of these it names a kind of thing, even with a capital.
    plain_heads: step phase deck block draft keyword mechanic
    # Before one of these, even a word of the rules is a card.
    legality_tails: banned unbanned legal
    # After one of these, a word in lower case is a verb.
    verb_leads: i you we they can will would should not
    # A sentence that starts with one of these asks, even with no question mark.
    question_leads: can could does do did is are will would should must how what who which why where
    # Before a card's name, these only set the scene.
    narration: target targets targeting targetting have has with on
    # What a card's name is read as, by a word of its type line.
    card_nouns: {Creature: creature, Instant: spell, Sorcery: spell, '': permanent}
    irregular:
      {died: die, dies: die, dying: die, dealt: deal, paid: pay, lost: lose, chosen: choose,
       chose: choose, spent: spend, drew: draw, drawn: draw, got: get, gotten: get, gave: give,
       given: give, took: take, taken: take, went: go, gone: go, goes: go, going: go, came: come,
       became: become, left: leave, made: make, kept: keep, won: win, stole: steal, stolen: steal,
       fought: fight, brought: bring, sent: send, met: meet, found: find, has: have, had: have,
       does: do, did: do, doing: do, is: be, are: be, was: be, were: be, been: be, being: be,
       used: use, using: use, tied: tie, ties: tie, said: say, saw: see, seen: see, shown: show,
       began: begin, hidden: hide, added: add, adding: add, colour: color, colours: color,
       colourless: colorless, foretold: foretell, sorceries: sorcery, speed: speed, decking: deckout,
       decked: deckout, phasing: phasing, forgot: forget, forgotten: forget, wrote: write,
       written: write, threw: throw, thrown: throw}
    # Applied in order. Only inflections go: a counter is not a count.
    endings:
      - ['(..)ie[sd]$', '$1y']
      - ['(ch|sh|x|ss)es$', '$1']
      - ['(.[a-z][^su])s$', '$1']
      - ['^(?=....+ed$|....+ing$|...ed$|...ing$)(.*[aeiouy].*)(?:ed|ing)$', '$1']
      - ['(..)([bdglmnprt])\2$', '$1$2']
      - ['(...)e$', '$1']
  fr:
    markers: >-
      le la les un une des du de est sont et ou que qui quoi quand si je j tu il elle ils nous vous
      mon ma mes sa ses son ce cette ces avec dans sur pour par pas ne peut peux puis comment
      combien pourquoi quel quelle quels quelles se passe ca au aux en l qu c n fait faire lance
      carte adversaire sort blessures contre marche y apres avant sans depuis pk jai cest
    articles: >-
      le la les l un une des du de d mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs
      au aux a
    stop: >-
      je j tu il elle on nous vous ils elles me m te t se s lui y en ce c cet cette ces ca cela ceci
      celui celle ci est sont suis es etre ete etait sera serait soit ai as ont avons avez avoir avait
      et ou mais donc or si que qu qui quoi dont quand comment pourquoi quel quelle quels quelles
      avec dans sur pour par ne n alors puis aussi tres bien peut peux peuvent pouvez pourra passe
      fait faire va vais bonjour salut merci svp question lorsque lorsqu
    elisions: l d j qu s n m
    card_cues: >-
      lance lances lancer lancez joue joues jouer jouez controle controles controlez active activer
      activez nomme nommee caste
    card_verbs: est arrive meurt gagne inflige attaque bloque dit et avec sur vs
    plain_heads: ''
    legality_tails: banni bannie legal legale
    verb_leads: se s me te je j tu il elle on nous vous va vais peut peux veut veux doit dois pas
    question_leads: est comment combien pourquoi quel quelle quels quelles qui que qu peut dois
    narration: cible ciblez ciblant cibler avez ai avec sur
    card_nouns: {Creature: creature, Instant: sort, Sorcery: sort, '': permanent}
    irregular:
      {meurt: mour, meurent: mour, mort: mour, morte: mour, mortes: mour, morts: mour,
       revient: reven, reviennent: reven, revenu: reven, revenue: reven, reviendra: reven,
       devient: deven, deviennent: deven, devenu: deven, devenue: deven, deviendra: deven,
       met: met, mis: met, mise: met, mises: met, mets: met, mettre: met, perd: perd, perds: perd,
       perdre: perd, perdu: perd, perdue: perd, paie: pay, paient: pay, paies: pay,
       renvoie: renvoy, renvoient: renvoy, resout: resoudr, resolu: resoudr, resolue: resoudr,
       resolvent: resoudr, resolve: resoudr, detruit: detruire, detruite: detruire, detruis: detruire,
       detruits: detruire, detruites: detruire, detruisent: detruire, prend: prendr, prends: prendr,
       pris: prendr, prise: prendr, prennent: prendr, repond: repondr, reponds: repondr,
       recoit: recev, recoivent: recev, recu: recev, doit: dev, dois: dev, doivent: dev,
       choisit: chois, choisis: chois, choisi: chois, choisir: chois, choisie: chois,
       sortir: sortir, parti: partir, pas: pas, plus: plus,
       aurais: aurais, celle: celle, celles: celles, sans: sans, fois: fois, refus: refus, relant: relant, envers: envers}
    endings:
      - ['(..[a-z])[sx]$', '$1']
      - ['(...)(?:issent|issez|issant|ir)$', '$1']
      - ['(..[^m])(?:eraient|erait|eront|erez|era|aient|ait|ante|ant|ente|ent|ez)$', '$1']
      - ['(..)(?:ee|er)$', '$1e']
      - ['(...)e$', '$1']
      - ['(...)i$', '$1']
      - ['(..)([lnt])\2$', '$1$2']
