# Copies of permanents, spells and cards. Model-written.
concepts:
  copy:
    en: [copy, copied, clone, duplicate, copiable, copyable, copy effect, copiable values, mimic,
      imitate, impersonate]
    fr: [copie, copier, clone, cloner, dupliquer, copiable, effet de copie, valeurs copiables,
      imiter, recopier, prend l'apparence]
    oracle:
      - '\bcop(y|ies)\b'
  copy-spell:
    en: [copy a spell, copy of the spell, copied spell, spell copy, copy ... instant,
      copy ... sorcery, fork, copy on the stack, spell is copied, storm copies, copies the spell,
      spell ... been copied]
    fr: [copier un sort, copie du sort, sort copié, copier ... éphémère, copier ... rituel,
      copie sur la pile, sort est copié, fork, sort a été copié, sort de créature copié]
    oracle:
      - '\bcopy (target|that|the next|each) [^.]{0,50}spell'
      - '\bcopy (it|~)\b[^.]{0,60}\. you may choose new targets'
      - '^(storm|replicate|casualty|conspire|demonstrate|gravestorm)\b'
    implies: [copy]
  copy-ability:
    en: [copy an ability, copy the trigger, copy of the ability, copy ... activated ability,
      copy ... triggered ability]
    fr: [copier une capacité, copier le trigger, capacité copiée, copier le déclenchement]
    oracle:
      - '\bcopy (target|that) [^.]{0,40}ability'
    implies: [copy]
  copy-card:
    en: [cast the copy, cast a copy, copy the card, copy of the exiled card]
    fr: [lancer la copie, copier la carte, copie de la carte exilée]
    oracle:
      - 'cast (the|a) cop(y|ies)'
    implies: [copy, cast]
  copy-token:
    en: [token copy, token that's a copy, copy token, token copies, token clone, token version,
      token of it]
    fr: [jeton copie, jeton qui est une copie, copie jeton, copie en jeton, token copie,
      copie sous forme de jeton]
    oracle:
      - 'tokens? that(''s| are| is) (a )?cop(y|ies)'
      - '^(embalm|eternalize|encore|myriad|offspring|squad)\b'
      - '\bpopulate\b'
    implies: [copy, token]
  copy-exception:
    en: [except it's, except it has, except it is, copy except, copy ... except,
      except it isn't legendary, copy exception]
    fr: [excepté que, sauf qu'il est, sauf qu'elle est, sauf qu'il a, copie ... excepté,
      copie ... sauf, exception de copie]
    oracle:
      - '\bcop(y|ies)\b[^.]{0,140}, except\b'
    implies: [copy]
  enters-as-copy:
    en: [enters as a copy, enter ... as a copy, comes in as a copy, comes into play as a copy,
      arrives as a copy, enters copying, comes in copying, etb as a copy, clone, cloned,
      copy enchantment, clever impersonator, mirrormade, phantasmal image, phyrexian metamorph,
      enter ... copying, arrives copying, comes down as a copy, play ... as a copy,
      cast ... as a copy]
    fr: [arrive en tant que copie, arrive ... en tant que copie, arrive comme une copie,
      arrive ... comme une copie, arrive en copie, arrive en copiant, entre en copie,
      entre ... en tant que copie, entre ... comme copie, clone, cloner, copie d'enchantement,
      imitateur rusé, création du miroir, arrive ... en copiant, arrive en imitant,
      entre en jeu en copiant, arrive ... en copie, jouer ... en copie, débarque en copie]
    oracle: ['\benters? (the battlefield )?(tapped )?as a copy of']
    implies: [copy]
    excludes: [becomes-copy]
  becomes-copy:
    en: [becomes a copy, became a copy, become copies, turns into a copy, turn ... into a copy,
      changes into a copy, cytoshape, mirrorweave, mirage mirror, thespian's stage,
      already in play ... copies, already on the battlefield ... copy, morphs into a copy,
      transforms into a copy, is made a copy, becomes ... copy]
    fr: [devient une copie, devenir une copie, devenu une copie, devenue une copie,
      deviennent des copies, devienne une copie, se change en copie, transformé en copie, cytoforme,
      tisse-miroir, mirage miroir, déjà en jeu ... copie, déjà sur le champ de bataille ... copie,
      changer ... en copie, transformer ... en copie, devient ... copie, se met à copier]
    oracle: ['\bbecomes? (a copy|copies) of']
    implies: [copy]
    excludes: [enters-as-copy]
  # Keywords
  populate:
    keyword: {en: Populate, fr: Peupler, rule: '701.36'}
    en: [populate]
    fr: [peupler, peuplement, populate]
    oracle: ['\bpopulates?\b']
    implies: [copy-token]
  storm:
    keyword: {en: Storm, fr: Déluge, rule: '702.40'}
    en: [storm, storm count]
    fr: [déluge, storm]
    oracle: ['(^|, |has |have |gains? )storm\b(?! counter)']
    implies: [copy-spell, cast-trigger]
  replicate:
    keyword: {en: Replicate, fr: Duplication, rule: '702.56'}
    en: [replicate]
    fr: [coût de duplication, avec la duplication, payer la duplication, capacité duplication,
      replicate]
    oracle: ['\breplicate\b']
    implies: [additional-cost, copy-spell, cast-trigger]
  gravestorm:
    keyword: {en: Gravestorm, fr: Déluge de cimetière, rule: '702.69'}
    en: [gravestorm, grave storm]
    fr: [déluge de cimetière, gravestorm]
    oracle: ['\bgravestorm\b']
    implies: [cast-trigger, copy-spell]
  conspire:
    keyword: {en: Conspire, fr: Conspiration, rule: '702.78'}
    en: [conspire, conspiring]
    fr: [avec conspiration, capacité de conspiration, mot-clé conspiration,
      mécanique de conspiration, fonctionne conspiration, marche conspiration, coût de conspiration,
      payer conspiration, conspirer, conspire]
    oracle: ['\bconspire\b']
    implies: [additional-cost, cast-trigger, copy-spell]
  demonstrate:
    keyword: {en: Demonstrate, fr: Démonstration, rule: '702.144'}
    en: [with demonstrate, has demonstrate, have demonstrate, using demonstrate,
      demonstrate ability, demonstrate keyword, demonstrate mechanic, demonstrate work]
    fr: [démonstration, demonstrate]
    oracle: ['\bdemonstrate\b']
    implies: [cast-trigger, copy-spell]
  casualty:
    keyword: {en: Casualty, fr: Victime, rule: '702.153'}
    en: [casualty]
    fr: [avec victime, capacité de victime, mot-clé victime, mécanique de victime,
      fonctionne victime, marche victime, coût de victime, victime 1, victime 2, victime 3,
      casualty]
    oracle: ['\bcasualty [\dx]']
    implies: [additional-cost, sacrifice, cast-trigger, copy-spell]

words:
  effet de copie: copy effect
  valeurs copiables: copiable values
  copiable: copiable
  copie: copy
  copier: copy
  original: original
  exemplaire: copy
  dupliquer: copy
  cloner: copy

settles:
  - {when: [mana-restriction, copy-spell], rules: ['707.10']}
  - {when: [x-value, copy-spell], rules: ['707.10']}
  - {when: [copy-spell, permanent-spell], rules: ['707.10f', '608.3f', '111.13']}
  - {when: [copy-spell, token-replacement], rules: ['111.13', '608.3f']}
  - {when: [copy-spell, owner|controller], rules: ['707.10', '112.2']}
  - {when: [additional-cost, copy-spell], rules: ['707.10']}
  - {when: [name-card, copy], rules: ['707.2', '201.5']}
  - {when: [becomes-copy, activated-ability|triggered-ability, name-card], rules: ['201.5b', '707.11']}
  - {when: [mana-value, copy-token|enters-as-copy|becomes-copy], rules: ['707.2', '202.3']}
  - {when: [vehicle, copy], rules: ['707.2', '301.7a']}
  - {when: [cast-trigger, copy-spell], rules: ['707.10']}
  - {when: [cast-trigger, copy-card], rules: ['707.12']}
  - {when: [cant-cast, copy-spell|storm], rules: ['707.10']}
  - {when: [becomes-target, copy-spell], rules: ['707.10c', '603.2e']}
  - {when: [delayed-trigger, copy-token|populate], rules: ['707.2', '603.7c']}
  - {when: [linked-abilities, copy], rules: ['707.7', '607.5']}
  - {when: [copy-token, source-removed|last-known-information], rules: ['608.2h', '707.2']}
  - {when: [lose-abilities, copy], rules: ['707.2', '613.1a']}
  - {when: [characteristic-defining, copy], rules: ['707.2', '604.3a']}
  - {when: [characteristic-defining, copy-exception], rules: ['707.9d']}
  - {when: [enters-as-copy, simultaneous], rules: ['614.12a', '707.5']}
  - {when: [enters-as-copy, enters-tapped|counters], rules: ['707.5', '616.1c', '614.12']}
  - {when: [counter-spell, copy-spell], rules: ['707.10', '701.6a']}
  - {when: [populate, copy-token|copy-exception], rules: ['701.36a', '707.3']}
  - {when: [storm], rules: ['702.40a']}
  - {when: [storm, counter-spell], rules: ['702.40a', '113.7a']}
  - {when: [storm, copy-spell|cast-trigger], rules: ['702.40a', '707.10']}
  - {when: [casualty, copy-spell|counter-spell], rules: ['702.153a']}
  - {when: [copy-spell, graveyard|bounce|exile], rules: ['704.5e', '707.10a']}
  - {when: [copy, pump|plus-counter|animate], rules: ['707.2']}
  - {when: [copy, aura|equipment|counters], rules: ['707.2']}
  - {when: [copy, set-power-toughness|gain-ability|color-change|type-change], rules: ['707.2']}
  - {when: [copy-token, tap|attack|counters], rules: ['707.2']}
  - {when: [enters-as-copy], rules: ['707.2', '707.5']}
  - {when: [enters-as-copy, token], rules: ['707.2', '111.3']}
  - {when: [enters-as-copy|becomes-copy|copy-token, leaves-battlefield|transform, source-removed], rules: ['707.2b']}
  - {when: [enters-as-copy|copy-token, enters-as-copy|becomes-copy], rules: ['707.3', '707.2']}
  - {when: [becomes-copy], rules: ['707.4', '707.2']}
  - {when: [becomes-copy, enters-trigger|enters-with], rules: ['707.4']}
  - {when: [becomes-copy, becomes-copy], rules: ['707.4', '613.7']}
  - {when: [enters-as-copy|copy-token, enters-trigger], rules: ['707.5']}
  - {when: [copy-token, enters-with], rules: ['707.5', '614.12']}
  - {when: [copy, enters-choice], rules: ['707.6']}
  - {when: [enters-as-copy, dies|graveyard|undying|persist], rules: ['400.7', '707.2']}
  - {when: [copy, double-faced], rules: ['707.8', '712.9']}
  - {when: [copy-token, double-faced|transform], rules: ['707.8a']}
  - {when: [copy, face-down], rules: ['707.2', '708.2']}
  - {when: [copy-exception], rules: ['707.9b', '707.9a']}
  - {when: [copy-exception, copy, copy], rules: ['707.9b', '707.9a', '707.3']}
  - {when: [copy-exception, counters], rules: ['707.9e']}
  - {when: [copy-spell], rules: ['707.10']}
  - {when: [copy-spell, change-target], rules: ['707.10c']}
  - {when: [copy-spell, divide], rules: ['707.10', '115.7f']}
  - {when: [copy-spell, sacrifice-cost|alternative-cost], rules: ['707.10']}
  - {when: [copy-ability], rules: ['707.10', '707.10b']}
  - {when: [copy-card], rules: ['707.12']}
  - {when: [anchor-word, enters-as-copy], rules: ['707.6', '614.12c']}
  - {when: [anchor-word, becomes-copy], rules: ['707.6', '707.7', '614.12c']}

situations:
  '701.36a':
    use: 1
    en:
      - "what does populate copy, and does the new token get counters or end of turn exile"
  '702.40a':
    use: 3
    en:
      - "which spells count for storm, including my opponent's and countered ones"
      - "I counter the original storm spell, do the copies still happen"
      - "do storm copies count as cast or add to the storm count"
      - "do spells cast in response to the storm trigger increase the number of copies"
      - "can I choose different targets for each storm copy"
      - "how do I stop all the storm copies, can I counter the trigger"
  '707.2':
    use: 3
    en:
      - "does a clone copy counters, Auras, pump spells or tapped status"
      - "my creature got +3/+3 and a shapeshifter imitates it, how big is the copy"
      - "I copy an animated land or crewed Vehicle, is the copy a creature"
      - "what power and toughness does a token copy of a modified creature have"
      - "does a copy have the same name, mana cost, color and legendary status"
      - "what do I get when I copy a face-down creature"
      - "I copy a creature that lost its abilities or was turned into a Frog, what do I get"
      - "does cloning a token make my creature a token, and is haste from another effect copied"
  '707.2a':
    use: 1
    en:
      - "does a copy get the color and all the printed abilities of the original"
  '707.2b':
    use: 1
    en:
      - "the original creature dies, transforms or changes later, does my copy change too"
  '707.3':
    use: 2
    en:
      - "I copy a clone that is already copying something, what do I get"
      - "does a token copy of a shapeshifter come in as what it was imitating"
      - "what is a copy of a copy, the printed card or the copied creature"
  '707.4':
    use: 2
    en:
      - "a permanent on the battlefield becomes a copy of another, do enters abilities trigger"
      - "my creature turns into a copy of something else, does it keep counters and pumps"
      - "does becoming a copy make it summoning sick or remove it from combat"
  '707.5':
    use: 3
    en:
      - "does my clone get the enters trigger of the creature it copies"
      - "does a token copy trigger the original's when this enters ability"
      - "the copied creature enters tapped or with counters, does the copy do so too"
      - "does a clone enter as itself first and then become the copy"
      - "does a creature entering as a copy trigger abilities that watch for that type or size"
      - "can my opponent respond between the clone entering and it copying something"
  '707.6':
    use: 1
    en:
      - "does a clone keep the color or type chosen for the original, or choose anew"
  '707.7':
    use: 1
    en:
      - "can a copy use the cards that were exiled or imprinted by the original"
  '707.8':
    use: 1
    en:
      - "I clone a transformed creature, which face do I get"
  '707.8a':
    use: 1
    en:
      - "can a token copy of a double-faced permanent transform"
  '707.9':
    use: 1
    en:
      - "how does a copy with an except clause differ from the original"
  '707.9a':
    use: 1
    en:
      - "the copy has an extra ability from the except clause, do copies of it get that too"
  '707.9b':
    use: 2
    en:
      - "a token is a copy except it is a 4/4 or an artifact, is that copiable"
      - "I clone a copy that is not legendary, is my clone legendary"
      - "does populating an embalmed or modified token copy keep the exceptions"
  '707.9d':
    use: 1
    en:
      - "a copy with set power and toughness of a star/star creature, what size is it"
  '707.10':
    use: 3
    en:
      - "is a copy of a spell cast, does it trigger prowess or cast abilities"
      - "does the copy of a spell keep the same X, modes and kicker"
      - "do I have to pay additional costs again for a copied spell"
      - "the original spell is countered, does the copy still resolve"
      - "who controls the copy when I copy my opponent's spell"
      - "does the copy resolve before the original spell"
      - "was any mana spent on a copy, for converge or similar effects"
      - "the spell needed a sacrificed creature, does the copy use the same one"
  '707.10a':
    use: 1
    en:
      - "what happens to a copy of a spell or card once it leaves the stack"
  '707.10b':
    use: 1
    en:
      - "what is the source of a copied activated or triggered ability"
  '707.10c':
    use: 2
    en:
      - "can I choose new targets for the copy of a spell"
      - "may the copy keep the same target even if it has become illegal"
      - "does picking a target for the copy trigger ward or becomes the target abilities"
  '707.10d':
    use: 1
    en:
      - "the spell is copied for each other creature it could target, which ones get a copy"
  '707.10f':
    use: 1
    en:
      - "does a copy of a creature or artifact spell enter as a token"
  '707.12':
    use: 2
    en:
      - "copy the exiled card and cast the copy, does that count as casting a spell"
      - "does casting a copy of a card trigger storm, prowess or magecraft"
      - "can I pay kicker or must I pay taxes on a copy that I cast"

scopes:
  '707': copy|copy-spell|copy-token|enters-as-copy|becomes-copy
