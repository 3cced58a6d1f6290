title:
  en: 'Famous cards: removal and protection'
  fr: 'Cartes célèbres : gestion et protection'
family: effects
rulings:
  - id: teferis-protection-and-combat
    en:
      question: >-
        Can I be attacked after Teferi's Protection, and do I take commander damage or poison?
      verdict: >-
        After Teferi's Protection you can still be attacked, but the damage is prevented: no commander
        damage and no poison from infect, unless the damage can't be prevented.
      explanation: >-
        Protection from everything prevents all damage to you; attack triggers still happen. Unpreventable
        damage leaves your life unchanged but counts as commander damage, and infect then gives poison.
      example: >-
        A 21-power commander attacks you and you cast Teferi's Protection. You are dealt no damage and
        stay in the game.
      phrasings:
        - does Teferi's Protection stop commander damage
        - can infect kill me through Teferi's Pro
        - can they still attack me while I'm phased out
        - what if damage can't be prevented
    fr:
      question: >-
        Peut-on m'attaquer après la Protection de Téfeiri, et est-ce que je subis blessures de commandant
        ou poison ?
      verdict: >-
        Après la Protection de Téfeiri, on peut vous attaquer, mais les blessures sont prévenues : ni
        blessures de commandant ni poison d'infection, sauf prévention impossible.
      explanation: >-
        La protection contre tout prévient toutes les blessures qui vous visent ; les capacités d'attaque
        se déclenchent. Des blessures impossibles à prévenir ne changent pas vos points de vie, mais comptent
        comme blessures de commandant et l'infection empoisonne.
      example: >-
        Un commandant de force 21 vous attaque et vous lancez la Protection de Téfeiri. Vous ne subissez
        aucune blessure et restez dans la partie.
      phrasings:
        - Teferi's Protection arrête les dégâts de commandant
        - l'infection peut me tuer malgré la Protection de Téfeiri
        - on peut encore m'attaquer
        - et si les blessures ne peuvent pas être prévenues
    concepts: [commander-damage|infect|poison|attack|combat-damage]
    cards:
      - name: Teferi's Protection
        fr: Protection de Téfeiri
        fingerprint: 015122ffee
    about_cards:
      - Teferi's Protection
    cites:
      - rule: cr@2026-08-07:702.16j
        heading: Protection
        fingerprint: 82f0b39e45
      - rule: cr@2026-08-07:903.10a
        heading: Commander
        fingerprint: 659f8fc660
      - rule: cr@2026-08-07:615.12
        heading: Prevention Effects
        fingerprint: 49ea498a2b
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: teferis-protection-and-drain
    en:
      question: >-
        Does Teferi's Protection stop life loss that isn't damage, and can I still pay or gain life?
      verdict: >-
        After Teferi's Protection your life total can't change: you lose no life, even to “each opponent”
        effects, gain none, and can't pay any.
      explanation: >-
        This part is separate from protection, so it needs neither damage nor a target. An opponent who
        gains life equal to the life lost gains nothing for you.
      example: >-
        In a duel, you answer Exsanguinate with Teferi's Protection. You lose no life and your opponent
        gains none.
      phrasings:
        - does Teferi's Protection stop a drain that doesn't target
        - can I pay life after Teferi's Pro
        - each opponent loses life, am I safe
    fr:
      question: >-
        La Protection de Téfeiri empêche-t-elle la perte de points de vie sans blessures, et puis-je encore
        en payer ou en gagner ?
      verdict: >-
        Après la Protection de Téfeiri, votre total de points de vie ne change pas : vous n'en perdez
        pas, même par « chaque adversaire », n'en gagnez pas et ne pouvez pas en payer.
      explanation: >-
        Cette clause est distincte de la protection : elle ne suppose ni blessures ni cible. Un adversaire
        qui gagne autant de points de vie qu'il en a été perdu ne gagne rien pour vous.
      example: >-
        En duel, vous répondez à Exsanguination par la Protection de Téfeiri. Vous ne perdez rien et votre
        adversaire ne gagne rien.
      phrasings:
        - Teferi's Protection arrête un drain qui ne cible pas
        - je peux payer des PV après la Protection de Téfeiri
        - chaque adversaire perd des points de vie, je suis protégé
    concepts: [life-loss|pay-life|life-gain]
    cards:
      - name: Teferi's Protection
        fr: Protection de Téfeiri
        fingerprint: 015122ffee
      - name: Exsanguinate
        fr: Exsanguination
        fingerprint: f100ebd0e3
    about_cards:
      - Teferi's Protection
    cites:
      - rule: cr@2026-08-07:119.8
        heading: Life
        fingerprint: cb3da6ee0a
      - rule: cr@2026-08-07:119.7
        heading: Life
        fingerprint: 64644029a3
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: teferis-protection-can-still-lose
    en:
      question: >-
        Can I lose the game, be milled or discard while under Teferi's Protection?
      verdict: >-
        Teferi's Protection doesn't stop an opponent from winning by an effect, nor untargeted mill, discard
        or draws. You can still lose by drawing from an empty library.
      explanation: >-
        You don't phase out yourself. You are only safe from targeting, damage, Auras and changes to your
        life total.
      example: >-
        After your Teferi's Protection, Windfall still makes you discard your hand, and Thassa's Oracle
        still wins the game for your opponent.
      phrasings:
        - does Teferi's Protection save me from Thassa's Oracle
        - can I be milled out through Teferi's Pro
        - do I still discard to a wheel
        - can someone win while I'm phased out
    fr:
      question: >-
        Puis-je perdre la partie, être meulé ou me défausser sous la Protection de Téfeiri ?
      verdict: >-
        La Protection de Téfeiri n'empêche ni un adversaire de gagner par un effet, ni la meule, la défausse
        ou la pioche sans cible. Piocher dans une bibliothèque vide vous fait perdre.
      explanation: >-
        Vous ne passez pas vous-même hors phase. Vous n'êtes à l'abri que du ciblage, des blessures, des
        auras et des changements de votre total de points de vie.
      example: >-
        Après votre Protection de Téfeiri, Aubaine vous fait quand même défausser votre main, et l'Oracle
        de Thassa fait quand même gagner votre adversaire.
      phrasings:
        - Teferi's Protection me sauve de l'Oracle de Thassa
        - on peut me meuler malgré la Protection de Téfeiri
        - je défausse quand même sur une wheel
        - quelqu'un peut gagner pendant que je suis hors phase
    concepts: [win-game|lose-game|mill|empty-library|discard]
    cards:
      - name: Teferi's Protection
        fr: Protection de Téfeiri
        fingerprint: 015122ffee
      - name: Thassa's Oracle
        fr: Oracle de Thassa
        fingerprint: c5b14b015a
      - name: Windfall
        fr: Aubaine
        fingerprint: c344e94971
    about_cards:
      - Teferi's Protection
    cites:
      - rule: cr@2026-08-07:702.16j
        heading: Protection
        fingerprint: 82f0b39e45
      - rule: cr@2026-08-07:104.2b
        heading: Ending the Game
        fingerprint: c42be06789
      - rule: cr@2026-08-07:704.5b
        heading: State-Based Actions
        fingerprint: 2aace1a534
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: teferis-protection-and-wipes
    en:
      question: >-
        Does Teferi's Protection save my permanents from Farewell, Cyclonic Rift or Toxic Deluge?
      verdict: >-
        Teferi's Protection cast in response saves your permanents from any board wipe, including Farewell,
        Cyclonic Rift and Toxic Deluge. It doesn't protect your graveyard.
      explanation: >-
        Phased-out permanents are treated as not existing, so even exile, bounce and -X/-X miss them.
        They return, tokens included, in your next untap step.
      example: >-
        You answer Farewell with Teferi's Protection. Your creatures, artifacts and enchantments are safe,
        but your graveyard is exiled if that mode was chosen.
      phrasings:
        - does Teferi's Pro beat an exile wipe
        - do my phased out permanents get bounced by overloaded Rift
        - can I wrath and respond with Teferi's Protection to keep my board
    fr:
      question: >-
        La Protection de Téfeiri sauve-t-elle mes permanents d'Adieu, de la Faille cyclonique ou du Déluge
        toxique ?
      verdict: >-
        Lancée en réponse, la Protection de Téfeiri sauve vos permanents de tout nettoyage, y compris
        Adieu, Faille cyclonique et Déluge toxique. Elle ne protège pas votre cimetière.
      explanation: >-
        Les permanents hors phase sont traités comme inexistants : même l'exil, le renvoi en main et -X/-X
        les manquent. Ils reviennent, jetons compris, à votre prochaine étape de dégagement.
      example: >-
        Vous répondez à Adieu par la Protection de Téfeiri. Vos créatures, artefacts et enchantements
        sont saufs, mais votre cimetière est exilé si ce mode a été choisi.
      phrasings:
        - Teferi's Protection protège d'une wrath qui exile
        - mes permanents hors phase sont renvoyés par la Faille surchargée
        - je peux wrath et répondre avec la Protection pour garder mon board
    concepts: [phasing]
    cards:
      - name: Teferi's Protection
        fr: Protection de Téfeiri
        fingerprint: 015122ffee
      - name: Farewell
        fr: Adieu
        fingerprint: 41ebd0b5b0
      - name: Cyclonic Rift
        fr: Faille cyclonique
        fingerprint: a94b8237df
      - name: Toxic Deluge
        fr: Déluge toxique
        fingerprint: 4072b8eed7
    about_cards:
      - Teferi's Protection
      - Farewell|Cyclonic Rift|Toxic Deluge|Blasphemous Act|Wrath of God|Damnation|Austere Command|Supreme
        Verdict
    cites:
      - rule: cr@2026-08-07:702.26b
        heading: Phasing
        fingerprint: 0ba88f2d37
      - rule: cr@2026-08-07:702.26e
        heading: Phasing
        fingerprint: 843e714598
      - rule: cr@2026-08-07:702.26d
        heading: Phasing
        fingerprint: e5deeb638f
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: teferis-protection-and-tokens
    en:
      question: >-
        Do my tokens, counters and Equipment survive Teferi's Protection, and do my permanents enter again?
      verdict: >-
        After Teferi's Protection your tokens come back, counters remain, and Auras and Equipment stay
        on your creatures. Nothing leaves or enters, so no such ability triggers.
      explanation: >-
        Phasing is not a zone change. Everything phases in before you untap, and your creatures can attack
        that turn.
      example: >-
        Your equipped Soldier token with two +1/+1 counters phases out. On your next turn it is back with
        its counters and Equipment.
      phrasings:
        - do I lose my tokens to Teferi's Protection
        - do I get ETB triggers when everything phases back in
        - do counters and Auras fall off
    fr:
      question: >-
        Mes jetons, marqueurs et équipements survivent-ils à la Protection de Téfeiri, et mes permanents
        arrivent-ils à nouveau ?
      verdict: >-
        Après la Protection de Téfeiri, vos jetons reviennent et vos créatures gardent marqueurs, auras
        et équipements. Rien ne part ni n'arrive : ces capacités ne se déclenchent pas.
      explanation: >-
        Passer hors phase n'est pas un changement de zone. Tout revient en phase avant votre dégagement,
        et vos créatures peuvent attaquer ce tour-là.
      example: >-
        Votre jeton Soldat équipé, avec deux marqueurs +1/+1, passe hors phase. À votre prochain tour,
        il revient avec ses marqueurs et son équipement.
      phrasings:
        - je perds mes jetons avec Teferi's Protection
        - j'ai mes ETB quand tout revient en phase
        - les marqueurs et les auras tombent
    concepts: [token|counters|aura|equipment|enters-trigger, phasing]
    cards:
      - name: Teferi's Protection
        fr: Protection de Téfeiri
        fingerprint: 015122ffee
    about_cards:
      - Teferi's Protection
    cites:
      - rule: cr@2026-08-07:702.26d
        heading: Phasing
        fingerprint: e5deeb638f
      - rule: cr@2026-08-07:702.26g
        heading: Phasing
        fingerprint: f37efb9f85
      - rule: cr@2026-08-07:702.26a
        heading: Phasing
        fingerprint: 79f51d27c1
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: heroic-intervention-and-deluge
    en:
      question: >-
        Does Heroic Intervention save my creatures from Toxic Deluge?
      verdict: >-
        Indestructible from Heroic Intervention or a similar card doesn't save creatures from Toxic Deluge:
        those with toughness 0 or less still die.
      explanation: >-
        Toxic Deluge neither destroys nor deals damage. It has no target, so hexproof doesn't help either.
      example: >-
        You answer Toxic Deluge for X = 4 with Heroic Intervention. Your Serra Angel becomes 0/0 and dies.
      phrasings:
        - does indestructible stop Toxic Deluge
        - can Heroic Intervention save my board from -X/-X
        - they have hexproof and indestructible, do they still die
    fr:
      question: >-
        L'Intervention héroïque sauve-t-elle mes créatures du Déluge toxique ?
      verdict: >-
        L'indestructible de l'Intervention héroïque ou d'une carte semblable ne sauve pas du Déluge toxique
        : les créatures d'endurance 0 ou moins meurent quand même.
      explanation: >-
        Le Déluge toxique ne détruit pas et n'inflige pas de blessures. Il n'a pas de cible : la défense
        talismanique n'aide pas non plus.
      example: >-
        Vous répondez à un Déluge toxique pour X = 4 par l'Intervention héroïque. Votre Ange de Serra
        devient 0/0 et meurt.
      phrasings:
        - indestructible protège du Déluge toxique
        - Heroic Intervention sauve mon board d'un -X/-X
        - elles sont hexproof et indestructibles, elles meurent quand même
    concepts: [indestructible, shrink]
    cards:
      - name: Heroic Intervention
        fr: Intervention héroïque
        fingerprint: 6ed644bb96
      - name: Toxic Deluge
        fr: Déluge toxique
        fingerprint: 4072b8eed7
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
    about_cards:
      - Heroic Intervention|Flawless Maneuver|Boros Charm|Avacyn, Angel of Hope
      - Toxic Deluge
    cites:
      - rule: cr@2026-08-07:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
      - rule: cr@2026-08-07:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: heroic-intervention-and-farewell
    en:
      question: >-
        Does Heroic Intervention save my permanents from Farewell?
      verdict: >-
        Heroic Intervention and other sources of indestructible don't stop Farewell: it exiles without
        destroying or targeting.
      explanation: >-
        Indestructible matters only against destruction and lethal damage, and hexproof only against targeting.
        Phasing out or countering the spell does work.
      example: >-
        You cast Heroic Intervention in response to Farewell's creature mode. Your creatures are exiled
        anyway.
      phrasings:
        - does indestructible protect from Farewell
        - can I respond to Farewell with Heroic Intervention
        - does hexproof stop exile all creatures
    fr:
      question: >-
        L'Intervention héroïque sauve-t-elle mes permanents d'Adieu ?
      verdict: >-
        L'Intervention héroïque et les autres sources d'indestructible n'arrêtent pas Adieu : il exile
        sans détruire ni cibler.
      explanation: >-
        L'indestructible ne sert que contre la destruction et les blessures mortelles, et la défense talismanique
        que contre le ciblage. Passer hors phase ou contrecarrer le sort fonctionne.
      example: >-
        Vous lancez l'Intervention héroïque en réponse à un Adieu qui exile les créatures. Les vôtres
        sont exilées quand même.
      phrasings:
        - indestructible protège d'Adieu
        - je peux répondre à Farewell avec Heroic Intervention
        - hexproof empêche d'exiler toutes les créatures
    concepts: [indestructible, exile]
    cards:
      - name: Heroic Intervention
        fr: Intervention héroïque
        fingerprint: 6ed644bb96
      - name: Farewell
        fr: Adieu
        fingerprint: 41ebd0b5b0
    about_cards:
      - Heroic Intervention|Flawless Maneuver|Boros Charm|Avacyn, Angel of Hope
      - Farewell
    cites:
      - rule: cr@2026-08-07:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
      - rule: cr@2026-08-07:702.11b
        heading: Hexproof
        fingerprint: d87d7b9a3f
      - rule: cr@2026-08-07:115.10a
        heading: Targets
        fingerprint: be90050a89
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: heroic-intervention-and-wraths
    en:
      question: >-
        Does Heroic Intervention save my creatures from Blasphemous Act or Wrath of God?
      verdict: >-
        Heroic Intervention or Flawless Maneuver cast in response saves your creatures from Blasphemous
        Act, Wrath of God and other wipes that damage or destroy.
      explanation: >-
        Indestructible stops both destruction and lethal damage, even from a spell that forbids regeneration.
        The damage is removed at the very moment the effect ends, so nothing dies later.
      example: >-
        You answer Blasphemous Act with Heroic Intervention. Your Llanowar Elves is dealt 13 damage and
        survives the turn.
      phrasings:
        - does Heroic Intervention stop a board wipe that doesn't target
        - do my creatures die to the 13 damage when indestructible wears off
        - can I wrath and keep my own creatures
    fr:
      question: >-
        L'Intervention héroïque sauve-t-elle mes créatures de l'Acte blasphématoire ou de la Colère de
        Dieu ?
      verdict: >-
        L'Intervention héroïque ou la Manœuvre irréprochable, en réponse, sauve vos créatures de l'Acte
        blasphématoire, de la Colère de Dieu et des nettoyages qui blessent ou détruisent.
      explanation: >-
        L'indestructible arrête la destruction et les blessures mortelles, même si le sort interdit la
        régénération. Les blessures sont retirées au moment même où l'effet cesse : rien ne meurt ensuite.
      example: >-
        Vous répondez à l'Acte blasphématoire par l'Intervention héroïque. Vos Elfes de Llanowar subissent
        13 blessures et survivent au tour.
      phrasings:
        - Heroic Intervention protège d'une wrath qui ne cible pas
        - mes créas meurent des 13 dégâts quand l'indestructible s'arrête
        - je peux wrath et garder mes créatures
    concepts: [indestructible]
    cards:
      - name: Heroic Intervention
        fr: Intervention héroïque
        fingerprint: 6ed644bb96
      - name: Flawless Maneuver
        fr: Manœuvre irréprochable
        fingerprint: a9756fbfa7
      - name: Blasphemous Act
        fr: Acte blasphématoire
        fingerprint: 34b017398c
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
    about_cards:
      - Heroic Intervention|Flawless Maneuver
      - Blasphemous Act|Wrath of God|Damnation|Supreme Verdict|Austere Command
    cites:
      - rule: cr@2026-08-07:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
      - rule: cr@2026-08-07:611.2c
        heading: Continuous Effects
        fingerprint: 46eddcda1d
      - rule: cr@2026-08-07:514.2
        heading: Cleanup Step
        fingerprint: 33da13abe7
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: cyclonic-rift-and-hexproof
    en:
      question: >-
        Do Heroic Intervention, Lightning Greaves or Swiftfoot Boots stop Cyclonic Rift?
      verdict: >-
        Hexproof or shroud, as from Heroic Intervention or Lightning Greaves, doesn't stop an overloaded
        Cyclonic Rift. It stops only the targeted, two-mana version.
      explanation: >-
        Overloaded, the spell has no target. Indestructible is no help either, since nothing is destroyed.
      example: >-
        You answer an overloaded Cyclonic Rift with Heroic Intervention. All your nonland permanents still
        return to hand.
      phrasings:
        - does hexproof protect against overloaded Rift
        - my commander has Greaves on, does it get bounced
        - can Heroic Intervention save my board from Cyc Rift
    fr:
      question: >-
        L'Intervention héroïque, les Jambières d'éclair ou les Bottes de piedagile arrêtent-elles la Faille
        cyclonique ?
      verdict: >-
        La défense talismanique ou le linceul (Intervention héroïque, Jambières d'éclair…) n'arrête pas
        une Faille cyclonique surchargée, seulement sa version ciblée à deux manas.
      explanation: >-
        Surchargé, le sort n'a pas de cible. L'indestructible n'aide pas non plus, puisque rien n'est
        détruit.
      example: >-
        Vous répondez à une Faille cyclonique surchargée par l'Intervention héroïque. Tous vos permanents
        non-terrain retournent quand même en main.
      phrasings:
        - hexproof protège de la Faille surchargée
        - mon commandant a les Jambières, il est renvoyé en main
        - Heroic Intervention sauve mon board de Cyclonic Rift
    concepts: [overload|bounce, hexproof|shroud]
    cards:
      - name: Cyclonic Rift
        fr: Faille cyclonique
        fingerprint: a94b8237df
      - name: Heroic Intervention
        fr: Intervention héroïque
        fingerprint: 6ed644bb96
      - name: Lightning Greaves
        fr: Jambières d'éclair
        fingerprint: 033d98a3e2
      - name: Swiftfoot Boots
        fr: Bottes de piedagile
        fingerprint: e28986c704
    about_cards:
      - Cyclonic Rift
      - Heroic Intervention|Lightning Greaves|Swiftfoot Boots|Whispersilk Cloak|Veil of Summer
    cites:
      - rule: cr@2026-08-07:702.96b
        heading: Overload
        fingerprint: 3d1e71d60e
      - rule: cr@2026-08-07:702.11b
        heading: Hexproof
        fingerprint: d87d7b9a3f
      - rule: cr@2026-08-07:702.18a
        heading: Shroud
        fingerprint: d27e0a2a59
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: greaves-and-wipes
    en:
      question: >-
        Do Lightning Greaves or Swiftfoot Boots protect a creature from a board wipe?
      verdict: >-
        Lightning Greaves, Swiftfoot Boots and Whispersilk Cloak don't protect from Blasphemous Act, Toxic
        Deluge, Farewell or Wrath of God: board wipes like these don't target.
      explanation: >-
        Shroud and hexproof only stop a creature from being chosen as a target.
      example: >-
        Your commander wears Lightning Greaves. Blasphemous Act deals it 13 damage like any other creature.
      phrasings:
        - does shroud save my commander from a wrath
        - my creature has Boots on, does it die to the wipe
        - can it be hit if it can't be targeted
    fr:
      question: >-
        Les Jambières d'éclair ou les Bottes de piedagile protègent-elles une créature d'un nettoyage
        ?
      verdict: >-
        Jambières d'éclair, Bottes de piedagile et Cape de frémisoie ne protègent pas de l'Acte blasphématoire,
        du Déluge toxique, d'Adieu ou d'une Colère de Dieu : ces sorts ne ciblent pas.
      explanation: >-
        Le linceul et la défense talismanique empêchent seulement de choisir la créature comme cible.
      example: >-
        Votre commandant porte les Jambières d'éclair. L'Acte blasphématoire lui inflige 13 blessures
        comme à toute autre créature.
      phrasings:
        - le linceul sauve mon commandant d'une wrath
        - ma créa a les Bottes, elle meurt quand même
        - elle est touchée alors qu'on ne peut pas la cibler
    concepts: [hexproof|shroud]
    cards:
      - name: Lightning Greaves
        fr: Jambières d'éclair
        fingerprint: 033d98a3e2
      - name: Swiftfoot Boots
        fr: Bottes de piedagile
        fingerprint: e28986c704
      - name: Whispersilk Cloak
        fr: Cape de frémisoie
        fingerprint: 125b3f9972
      - name: Blasphemous Act
        fr: Acte blasphématoire
        fingerprint: 34b017398c
      - name: Toxic Deluge
        fr: Déluge toxique
        fingerprint: 4072b8eed7
      - name: Farewell
        fr: Adieu
        fingerprint: 41ebd0b5b0
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
    about_cards:
      - Lightning Greaves|Swiftfoot Boots|Whispersilk Cloak
      - Blasphemous Act|Toxic Deluge|Farewell|Wrath of God|Damnation|Supreme Verdict|Austere Command
    cites:
      - rule: cr@2026-08-07:115.10a
        heading: Targets
        fingerprint: be90050a89
      - rule: cr@2026-08-07:702.18a
        heading: Shroud
        fingerprint: d27e0a2a59
      - rule: cr@2026-08-07:702.11b
        heading: Hexproof
        fingerprint: d87d7b9a3f
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: greaves-respond-to-equip
    en:
      question: >-
        Can a creature be killed in response to equipping Lightning Greaves, and can I equip in response
        to removal?
      verdict: >-
        Opponents can target the creature in response to equipping Lightning Greaves or Swiftfoot Boots.
        You can't equip in response to their spell: equip is at sorcery timing.
      explanation: >-
        Equip uses the stack, even for {0}, and the creature has shroud or hexproof only once it resolves.
      example: >-
        You activate Lightning Greaves' equip on your commander. In response, Swords to Plowshares exiles
        it, and the Greaves stay where they were.
      phrasings:
        - can they kill my commander in response to Greaves
        - can I move the Boots at instant speed to save a creature
        - equip costs 0, can they still respond
    fr:
      question: >-
        Peut-on tuer une créature en réponse à l'équipement des Jambières d'éclair, et puis-je équiper
        en réponse à un sort ?
      verdict: >-
        Les adversaires peuvent cibler la créature en réponse à l'équipement des Jambières d'éclair ou
        des Bottes de piedagile. Vous n'équipez qu'en rituel, jamais en réponse à leur sort.
      explanation: >-
        Équiper utilise la pile, même pour {0}, et la créature n'a le linceul ou la défense talismanique
        qu'après la résolution.
      example: >-
        Vous activez l'équipement des Jambières d'éclair sur votre commandant. En réponse, Retour au pays
        l'exile, et les Jambières restent où elles étaient.
      phrasings:
        - il peut tuer mon commandant en réponse aux Jambières
        - je peux déplacer les Bottes en instant pour sauver une créa
        - équiper coûte 0, il peut quand même répondre
    concepts: [respond, equip]
    cards:
      - name: Lightning Greaves
        fr: Jambières d'éclair
        fingerprint: 033d98a3e2
      - name: Swiftfoot Boots
        fr: Bottes de piedagile
        fingerprint: e28986c704
      - name: Swords to Plowshares
        fr: Retour au pays
        fingerprint: e0e4b9d592
    about_cards:
      - Lightning Greaves|Swiftfoot Boots
    cites:
      - rule: cr@2026-08-07:702.6a
        heading: Equip
        fingerprint: ec3174c885
      - rule: cr@2026-08-07:405.5
        heading: Stack
        fingerprint: 590ee8b630
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: greaves-and-boots-together
    en:
      question: >-
        How do Lightning Greaves and Swiftfoot Boots differ, and can one creature wear both?
      verdict: >-
        Lightning Greaves stop even your own spells and equip abilities from targeting the creature; Swiftfoot
        Boots stop only opponents. To wear both, equip the Boots first.
      explanation: >-
        The Greaves give shroud and the Boots hexproof. With both, shroud still applies to you; what is
        already attached stays.
      example: >-
        You can cast Rancor on a creature wearing Swiftfoot Boots, but must first move Lightning Greaves
        to another creature.
      phrasings:
        - what's the difference between Greaves and Boots
        - can I put Boots on a creature that has Greaves
        - can I target my own creature with both equipped
    fr:
      question: >-
        Quelle différence entre les Jambières d'éclair et les Bottes de piedagile, et une créature peut-elle
        porter les deux ?
      verdict: >-
        Les Jambières d'éclair bloquent même vos sorts et équipements ciblés ; les Bottes de piedagile,
        seulement ceux des adversaires. Pour porter les deux, attachez d'abord les Bottes.
      explanation: >-
        Les Jambières donnent le linceul, les Bottes la défense talismanique. Avec les deux, le linceul
        s'applique toujours à vous ; ce qui est déjà attaché le reste.
      example: >-
        Vous pouvez lancer Rancœur sur une créature qui porte les Bottes, mais il faut d'abord déplacer
        les Jambières sur une autre créature.
      phrasings:
        - quelle différence entre Jambières et Bottes
        - je peux mettre les Bottes sur une créa qui a les Jambières
        - je peux cibler ma créature avec les deux équipées
    concepts: [equip|shroud|hexproof]
    cards:
      - name: Lightning Greaves
        fr: Jambières d'éclair
        fingerprint: 033d98a3e2
      - name: Swiftfoot Boots
        fr: Bottes de piedagile
        fingerprint: e28986c704
      - name: Rancor
        fr: Rancœur
        fingerprint: '2314357716'
    about_cards:
      - Lightning Greaves
      - Swiftfoot Boots
    cites:
      - rule: cr@2026-08-07:702.18a
        heading: Shroud
        fingerprint: d27e0a2a59
      - rule: cr@2026-08-07:702.11b
        heading: Hexproof
        fingerprint: d87d7b9a3f
      - rule: cr@2026-08-07:702.6a
        heading: Equip
        fingerprint: ec3174c885
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: beast-within-and-indestructible
    en:
      question: >-
        Is the 3/3 token created if the target of Beast Within, Generous Gift or Pongify isn't destroyed?
      verdict: >-
        Beast Within, Generous Gift, Pongify and Rapid Hybridization give the 3/3 even if the target is
        indestructible, but not if it is gone or has become an illegal target.
      explanation: >-
        The token doesn't depend on the destruction succeeding. A spell whose only target is illegal does
        nothing at all.
      example: >-
        Beast Within on your Darksteel Citadel leaves you the land and a Beast. Had you sacrificed the
        target in response, you would get no Beast.
      phrasings:
        - do I still get the 3/3 if my permanent is indestructible
        - I sac it in response, do I get the token
        - I gave it hexproof, does the token still get made
    fr:
      question: >-
        Le jeton 3/3 est-il créé si la cible de Réveiller la bête, de Cadeau généreux ou de Pongidification
        n'est pas détruite ?
      verdict: >-
        Réveiller la bête, Cadeau généreux, Pongidification et Hybridation rapide donnent le 3/3 même
        si la cible est indestructible, mais pas si elle est partie ou devenue illégale.
      explanation: >-
        Le jeton ne dépend pas de la réussite de la destruction. Un sort dont l'unique cible est illégale
        ne fait rien du tout.
      example: >-
        Réveiller la bête sur votre Citadelle de sombracier vous laisse le terrain et une bête. Si vous
        aviez sacrifié la cible en réponse, vous n'auriez pas de bête.
      phrasings:
        - j'ai quand même le 3/3 si mon permanent est indestructible
        - je le sacrifie en réponse, j'ai le jeton
        - je lui donne hexproof, le jeton est créé quand même
    concepts: [indestructible|illegal-target|sacrifice|hexproof, token|create]
    cards:
      - name: Beast Within
        fr: Réveiller la bête
        fingerprint: e9355554ed
      - name: Generous Gift
        fr: Cadeau généreux
        fingerprint: 62d513babd
      - name: Pongify
        fr: Pongidification
        fingerprint: 57309581d4
      - name: Rapid Hybridization
        fr: Hybridation rapide
        fingerprint: 3972d7a382
      - name: Darksteel Citadel
        fr: Citadelle de sombracier
        fingerprint: ea8c824d6b
    about_cards:
      - Beast Within|Generous Gift|Pongify|Rapid Hybridization
    cites:
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
      - rule: cr@2026-08-07:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: elk-keeps-counters
    en:
      question: >-
        Do counters and Equipment still count on a creature hit by Oko, Kenrith's Transformation, Darksteel
        Mutation or Humility?
      verdict: >-
        Oko, Kenrith's Transformation, Darksteel Mutation and Humility set only base power and toughness:
        +1/+1 counters and bonuses from Equipment or spells still apply on top.
      explanation: >-
        Bonuses are applied after the base values, whenever they began. Abilities differ: those granted
        earlier are lost, and those granted later are kept.
      example: >-
        Oko, Thief of Crowns targets a Walking Ballista with two +1/+1 counters. It is a 5/5 Elk with
        no abilities.
      phrasings:
        - does the Elk keep its +1/+1 counters
        - how big is my creature with its Equipment after the Mutation
        - does a pump spell still work under Humility
    fr:
      question: >-
        Les marqueurs et équipements comptent-ils encore sur une créature touchée par Oko, Transformation
        de Kenrith, Mutation de sombracier ou Humilité ?
      verdict: >-
        Oko, Transformation de Kenrith, Mutation de sombracier et Humilité ne fixent que la force et l'endurance
        de base : marqueurs +1/+1 et bonus d'équipements ou de sorts s'y ajoutent.
      explanation: >-
        Les bonus s'appliquent après les valeurs de base, quelle que soit leur date. Il en va autrement
        des capacités : celles accordées avant sont perdues, celles accordées après restent.
      example: >-
        Oko, voleur de couronnes cible une Baliste ambulante avec deux marqueurs +1/+1. C'est un élan
        5/5 sans capacités.
      phrasings:
        - l'élan garde ses marqueurs +1/+1
        - ma créature équipée fait combien après la Mutation
        - un sort de boost marche sous Humilité
    concepts: [plus-counter|counters|equipment|pump, set-power-toughness]
    cards:
      - name: Oko, Thief of Crowns
        fr: Oko, voleur de couronnes
        fingerprint: 84ecdd29dd
      - name: Kenrith's Transformation
        fr: Transformation de Kenrith
        fingerprint: 5ed86d2036
      - name: Darksteel Mutation
        fr: Mutation de sombracier
        fingerprint: cc461a1d68
      - name: Humility
        fr: Humilité
        fingerprint: b0863cf7a6
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
    about_cards:
      - Oko, Thief of Crowns|Kenrith's Transformation|Darksteel Mutation|Humility
    cites:
      - rule: cr@2026-08-07:613.4b
        heading: Interaction of Continuous Effects
        fingerprint: ade32005d6
      - rule: cr@2026-08-07:613.4c
        heading: Interaction of Continuous Effects
        fingerprint: bdbf66dbd7
      - rule: cr@2026-08-07:613.7
        heading: Interaction of Continuous Effects
        fingerprint: 221266f06e
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: oko-elk-is-permanent
    en:
      question: >-
        Does a permanent that Oko turned into an Elk change back at end of turn, or when Oko leaves?
      verdict: >-
        A permanent that Oko, Thief of Crowns turns into an Elk stays one for as long as it is on the
        battlefield, even after Oko is gone.
      explanation: >-
        The effect has no duration. It ends for that card only when it changes zones, by being blinked
        for instance. The Elk keeps its name and stays legendary if it was, but is no longer an artifact.
      example: >-
        Oko makes your Sol Ring an Elk, and you then kill Oko. The Sol Ring remains a 3/3 that makes no
        mana.
      phrasings:
        - if Oko dies do my Elks turn back
        - is the Elk thing only until end of turn
        - how do I un-Elk my creature
    fr:
      question: >-
        Un permanent changé en élan par Oko redevient-il normal à la fin du tour, ou quand Oko s'en va
        ?
      verdict: >-
        Un permanent changé en élan par Oko, voleur de couronnes le reste tant qu'il est sur le champ
        de bataille, même après le départ d'Oko.
      explanation: >-
        L'effet n'a pas de durée. Il ne cesse pour cette carte que si elle change de zone, par exemple
        si elle est exilée puis renvoyée. L'élan garde son nom et reste légendaire s'il l'était, mais
        n'est plus un artefact.
      example: >-
        Oko change votre Anneau solaire en élan, puis vous tuez Oko. L'Anneau reste un 3/3 qui ne produit
        pas de mana.
      phrasings:
        - si Oko meurt mes élans redeviennent normaux
        - l'élan c'est jusqu'à la fin du tour
        - comment annuler la transformation en élan
    concepts: [leaves-battlefield|dies|until-end-of-turn|continuous-effect, lose-abilities]
    cards:
      - name: Oko, Thief of Crowns
        fr: Oko, voleur de couronnes
        fingerprint: 84ecdd29dd
      - name: Sol Ring
        fr: Anneau solaire
        fingerprint: c6e8ec4ecf
    about_cards:
      - Oko, Thief of Crowns
    cites:
      - rule: cr@2026-08-07:611.2a
        heading: Continuous Effects
        fingerprint: a36e6eab49
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:205.1a
        heading: Type Line
        fingerprint: 43e952b877
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: imprisoned-commander
    en:
      question: >-
        My commander is enchanted by Imprisoned in the Moon or Song of the Dryads. Can I put it in the
        command zone?
      verdict: >-
        A commander under Imprisoned in the Moon or Song of the Dryads stays on the battlefield as a land.
        It can go to the command zone only if something makes it leave.
      explanation: >-
        It is still your commander, so you still control one for Fierce Guardianship. It is no longer
        a creature, so creature removal and creature sacrifices can't free it: remove the Aura, or destroy
        or bounce the land.
      example: >-
        Wrath of God misses your imprisoned commander. Beast Within on the Aura restores it; on the land,
        it lets you use the command zone.
      phrasings:
        - can I send my commander to the command zone when it becomes a land
        - how do I get my commander out of the Moon
        - is it still my commander as a Forest
    fr:
      question: >-
        Mon commandant est enchanté par Prisonnier de la lune ou le Chant des dryades. Puis-je le mettre
        en zone de commandement ?
      verdict: >-
        Un commandant sous Prisonnier de la lune ou le Chant des dryades reste sur le champ de bataille
        comme terrain. Il ne rejoint la zone de commandement que si un effet le fait partir.
      explanation: >-
        C'est toujours votre commandant : vous en contrôlez donc un pour Tutelle féroce. Ce n'est plus
        une créature, donc tuer ou sacrifier des créatures ne le libère pas : retirez l'aura, ou détruisez
        ou renvoyez le terrain.
      example: >-
        La Colère de Dieu épargne votre commandant prisonnier. Réveiller la bête sur l'aura le rétablit
        ; sur le terrain, elle vous ouvre la zone de commandement.
      phrasings:
        - je peux renvoyer mon commandant en zone de commandement quand il devient un terrain
        - comment libérer mon commandant de la lune
        - c'est encore mon commandant en forêt
    concepts: [commander|command-zone]
    cards:
      - name: Imprisoned in the Moon
        fr: Prisonnier de la lune
        fingerprint: f87fe33bdd
      - name: Song of the Dryads
        fr: Chant des dryades
        fingerprint: 2f298a18ac
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
      - name: Beast Within
        fr: Réveiller la bête
        fingerprint: e9355554ed
      - name: Fierce Guardianship
        fr: Tutelle féroce
        fingerprint: b7c9f4133d
    about_cards:
      - Imprisoned in the Moon|Song of the Dryads
    cites:
      - rule: cr@2026-08-07:903.3
        heading: Commander
        fingerprint: d30439c05a
      - rule: cr@2026-08-07:903.9a
        heading: Commander
        fingerprint: 844c82c0db
      - rule: cr@2026-08-07:205.1a
        heading: Type Line
        fingerprint: 43e952b877
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: darksteel-mutation-and-wipes
    en:
      question: >-
        How can a creature enchanted by Darksteel Mutation be killed?
      verdict: >-
        A creature under Darksteel Mutation survives damage and “destroy” effects, but can be sacrificed,
        exiled, bounced or killed by lowering its toughness to 0.
      explanation: >-
        It is an indestructible 0/1. If it is a commander, it can go to the command zone once it leaves.
        The Aura itself is not indestructible, and removing it restores the creature.
      example: >-
        Your mutated commander survives Wrath of God, but Toxic Deluge for X = 1 kills it, and you may
        put it in the command zone.
      phrasings:
        - does a wrath kill my Mutated commander
        - can I sacrifice the Insect to get my commander back
        - can I block with it so that it dies
    fr:
      question: >-
        Comment tuer une créature enchantée par la Mutation de sombracier ?
      verdict: >-
        Une créature sous Mutation de sombracier survit aux blessures et à la destruction, mais peut être
        sacrifiée, exilée, renvoyée en main ou tuée en réduisant son endurance à 0.
      explanation: >-
        C'est une 0/1 indestructible. Si c'est un commandant, il peut rejoindre la zone de commandement
        une fois parti. L'aura elle-même n'est pas indestructible, et la retirer rétablit la créature.
      example: >-
        Votre commandant muté survit à la Colère de Dieu, mais un Déluge toxique pour X = 1 le tue, et
        vous pouvez le mettre en zone de commandement.
      phrasings:
        - une wrath tue mon commandant muté
        - je peux sacrifier l'insecte pour récupérer mon commandant
        - je peux bloquer avec pour qu'il meure
    concepts: [mass-removal|destroy|sacrifice|shrink|dies, indestructible]
    cards:
      - name: Darksteel Mutation
        fr: Mutation de sombracier
        fingerprint: cc461a1d68
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
      - name: Toxic Deluge
        fr: Déluge toxique
        fingerprint: 4072b8eed7
    about_cards:
      - Darksteel Mutation
    cites:
      - rule: cr@2026-08-07:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
      - rule: cr@2026-08-07:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
      - rule: cr@2026-08-07:903.9a
        heading: Commander
        fingerprint: 844c82c0db
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: platinum-angel-and-other-losses
    en:
      question: >-
        Does Platinum Angel stop commander damage, poison, an empty library and “you win the game” effects?
      verdict: >-
        With Platinum Angel you don't lose to commander damage, poison or an empty library, and opponents
        can't win by an effect. You can still concede.
      explanation: >-
        Damage and poison still add up: if the Angel leaves while you have 21 commander damage or ten
        poison counters, you lose at once. A past failed draw or a win effect that already resolved doesn't
        come back.
      example: >-
        Your opponent's Thassa's Oracle trigger resolves with their library empty while you control Platinum
        Angel. The game goes on, even if the Angel dies later.
      phrasings:
        - does 21 commander damage kill me through Platinum Angel
        - can I lose to ten poison with the Angel out
        - does Thassa's Oracle win through it
        - what if I can't draw from my empty deck
    fr:
      question: >-
        L'Ange de platine protège-t-il des blessures de commandant, du poison, d'une bibliothèque vide
        et des effets « vous gagnez la partie » ?
      verdict: >-
        Avec l'Ange de platine, ni blessures de commandant, ni poison, ni bibliothèque vide ne vous font
        perdre, et aucun effet ne fait gagner un adversaire. Vous pouvez concéder.
      explanation: >-
        Blessures et poison s'accumulent : si l'Ange part alors que vous avez 21 blessures de commandant
        ou dix marqueurs « poison », vous perdez aussitôt. Une pioche ratée ou un effet de victoire déjà
        résolu ne revient pas.
      example: >-
        La capacité de l'Oracle de Thassa adverse se résout, bibliothèque vide, alors que vous contrôlez
        l'Ange de platine. La partie continue, même si l'Ange meurt ensuite.
      phrasings:
        - 21 dégâts de commandant me tuent malgré l'Ange de platine
        - je perds à dix poisons avec l'Ange
        - l'Oracle de Thassa gagne quand même
        - et si je ne peux plus piocher
    concepts: [commander-damage|poison|infect|empty-library|win-game, cant-lose]
    cards:
      - name: Platinum Angel
        fr: Ange de platine
        fingerprint: 8da7f7b088
      - name: Thassa's Oracle
        fr: Oracle de Thassa
        fingerprint: c5b14b015a
    about_cards:
      - Platinum Angel
    cites:
      - rule: cr@2026-08-07:101.2
        heading: The Magic Golden Rules
        fingerprint: b04088a7e6
      - rule: cr@2026-08-07:704.6c
        heading: State-Based Actions
        fingerprint: de88574c7e
      - rule: cr@2026-08-07:704.5c
        heading: State-Based Actions
        fingerprint: e14387709f
      - rule: cr@2026-08-07:104.3a
        heading: Ending the Game
        fingerprint: cff49262df
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
