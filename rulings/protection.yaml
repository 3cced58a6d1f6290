title:
  en: Protection, hexproof, ward and indestructible
  fr: Protection, défense talismanique, parade et indestructible
rulings:
  - id: protection-against-untargeted-removal
    en:
      question: >-
        Does protection save a creature from an effect that destroys, exiles or shrinks it without targeting?
      verdict: >-
        Protection does not stop a spell or ability that destroys, exiles or gives -X/-X without targeting.
      explanation: >-
        It stops only damage, being enchanted or equipped, being blocked and being targeted. Mass destruction,
        mass -X/-X and forced sacrifices are none of those.
      example: >-
        Black Knight has protection from white, yet Wrath of God destroys it.
      phrasings:
        - does pro-white survive a wrath
        - protection vs board wipe
        - all creatures get -2/-2 and mine has protection from black
        - does protection stop a sacrifice effect
    fr:
      question: >-
        La protection sauve-t-elle une créature d'un effet qui la détruit, l'exile ou l'affaiblit sans
        la cibler ?
      verdict: >-
        La protection n'arrête pas un sort ou une capacité qui détruit, exile ou donne -X/-X sans cibler.
      explanation: >-
        Elle empêche seulement de subir des blessures et d'être enchantée, équipée, bloquée ou ciblée.
        Une destruction de masse, un -X/-X global ou un sacrifice forcé ne sont rien de tout cela.
      example: >-
        Le Chevalier noir a la protection contre le blanc, mais la Colère de Dieu le détruit.
      phrasings:
        - une pro blanc survit à une wrath
        - protection contre un nettoyage de table
        - toutes les créatures gagnent -2/-2 et la mienne est protégée contre le noir
        - la protection empêche un effet de sacrifice
    concepts: [protection, destroy|exile|shrink|sacrifice, no-target]
    twins: [protection-against-mass-damage]
    cards:
      - name: Black Knight
        fr: Chevalier noir
        fingerprint: 6a460349ca
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
    cites:
      - rule: cr@2026-08-07:702.16b
        heading: Protection
        fingerprint: 6052ba3fea
      - rule: cr@2026-08-07:702.16e
        heading: Protection
        fingerprint: 0755070d7a
      - rule: cr@2026-08-07:115.10a
        heading: Targets
        fingerprint: be90050a89
      - rule: cr@2026-08-07:702.16c
        heading: Protection
        fingerprint: d1152a3401
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: protection-against-mass-damage
    en:
      question: >-
        Does protection save a creature from damage that doesn't target it?
      verdict: >-
        Protection prevents all damage to a creature from a source it is protected from, targeted or not,
        unless that damage can't be prevented.
      explanation: >-
        Preventing damage is a separate part of protection from the ban on targeting. An effect saying
        that damage can't be prevented gets round it.
      example: >-
        Pyroclasm deals no damage to Kor Firewalker, which has protection from red.
      phrasings:
        - pro-red against a red sweeper
        - damage to each creature and mine has protection
        - does protection stop untargeted burn
        - mass damage versus protection from the color
    fr:
      question: >-
        La protection sauve-t-elle une créature de blessures qui ne la ciblent pas ?
      verdict: >-
        La protection prévient toutes les blessures d'une source contre laquelle la créature est protégée,
        avec ou sans ciblage, sauf si elles ne peuvent pas être prévenues.
      explanation: >-
        La prévention des blessures est un volet de la protection distinct de l'interdiction de cibler.
        Un effet disant que les blessures ne peuvent pas être prévenues la contourne.
      example: >-
        Le Pyroclasme n'inflige aucune blessure au Marcheur de feu kor, qui a la protection contre le
        rouge.
      phrasings:
        - pro rouge contre un sweeper rouge
        - blessures à chaque créature et la mienne a la protection
        - la protection arrête les dégâts non ciblés
        - dégâts de masse contre protection de la couleur
    concepts: [protection, damage, no-target]
    twins: [protection-against-unpreventable-damage, protection-against-untargeted-removal, hexproof-against-untargeted-effects]
    cards:
      - name: Pyroclasm
        fr: Pyroclasme
        fingerprint: 924fb3e66c
      - name: Kor Firewalker
        fr: Marcheur de feu kor
        fingerprint: c0cbc06ba8
    cites:
      - rule: cr@2026-08-07:702.16e
        heading: Protection
        fingerprint: 0755070d7a
      - rule: cr@2026-08-07:615.12
        heading: Prevention Effects
        fingerprint: 49ea498a2b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: protection-against-unpreventable-damage
    en:
      question: >-
        Damage can't be prevented. Is a creature with protection dealt that damage?
      verdict: >-
        Protection stops damage by preventing it, so unpreventable damage gets through.
      explanation: >-
        The rest of protection still works: the creature can't be targeted or blocked by what it is protected
        from. The damage must reach it some other way, such as a sweeper or an attacker it blocks.
      example: >-
        Kor Firewalker blocks Hill Giant. The attacker's controller casts Skullcrack at the defending
        player, and the Giant's damage kills the Firewalker.
      phrasings:
        - can't be prevented vs pro-red
        - does unpreventable damage kill a protected blocker
        - is protection damage prevention
        - can I target the protection creature if damage can't be prevented
    fr:
      question: >-
        Les blessures ne peuvent pas être prévenues. Une créature avec la protection les subit-elle ?
      verdict: >-
        La protection arrête les blessures en les prévenant : celles qui ne peuvent pas être prévenues
        passent.
      explanation: >-
        Le reste de la protection fonctionne toujours : la créature ne peut être ni ciblée ni bloquée
        par ce contre quoi elle est protégée. Les blessures doivent l'atteindre autrement, par un sort
        de masse ou un attaquant qu'elle bloque.
      example: >-
        Le Marcheur de feu kor bloque le Géant des collines. Le joueur attaquant lance Défoncecrâne sur
        le joueur défenseur, et les blessures du Géant tuent le Marcheur.
      phrasings:
        - ne peuvent pas être prévenues contre pro rouge
        - des dégâts imprévenables tuent un bloqueur protégé
        - la protection est-elle une prévention
        - je peux cibler la créature protégée si les blessures ne peuvent pas être prévenues
    concepts: [protection, cant-be-prevented]
    twins: [protection-against-mass-damage]
    cards:
      - name: Kor Firewalker
        fr: Marcheur de feu kor
        fingerprint: c0cbc06ba8
      - name: Hill Giant
        fr: Géant des collines
        fingerprint: 33f3368bb3
      - name: Skullcrack
        fr: Défoncecrâne
        fingerprint: 782acd56cf
    cites:
      - rule: cr@2026-08-07:615.12
        heading: Prevention Effects
        fingerprint: 49ea498a2b
      - rule: cr@2026-08-07:702.16e
        heading: Protection
        fingerprint: 0755070d7a
      - rule: cr@2026-08-07:702.16b
        heading: Protection
        fingerprint: 6052ba3fea
      - rule: cr@2026-08-07:702.16f
        heading: Protection
        fingerprint: d1dfb9318c
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: protection-gained-with-attachments
    en:
      question: >-
        A creature gains protection from the color of an Aura or Equipment already on it. What happens?
      verdict: >-
        If a creature gains protection from the color of an Aura or Equipment on it, the Aura goes to
        its owner's graveyard; the Equipment only becomes unattached.
      explanation: >-
        This hits your own attachments as well as your opponents', and no new ones of that color can be
        put on. Colorless Equipment is unaffected by protection from a color, and some Auras say that
        the protection they grant doesn't remove them.
      example: >-
        Your creature wears Pacifism and Holy Strength. Gods Willing naming white sends both Auras to
        the graveyard.
      phrasings:
        - does giving protection knock off auras
        - pro-white to get rid of their enchantment on my guy
        - will my own equipment fall off with protection from artifacts
        - can I enchant my creature that has protection from that color
    fr:
      question: >-
        Une créature acquiert la protection contre la couleur d'une aura ou d'un équipement qu'elle porte.
        Que se passe-t-il ?
      verdict: >-
        Si une créature acquiert la protection contre la couleur de son aura ou de son équipement, l'aura
        va au cimetière de son propriétaire ; l'équipement est seulement détaché.
      explanation: >-
        Cela touche vos propres cartes comme celles des adversaires, et aucune autre de cette couleur
        ne peut lui être attachée. Un équipement incolore ignore la protection contre une couleur, et
        certaines auras précisent que la protection qu'elles donnent ne les retire pas.
      example: >-
        Votre créature porte Pacifisme et Force sacrée. À la grâce des dieux, en choisissant le blanc,
        envoie les deux auras au cimetière.
      phrasings:
        - donner la protection fait tomber les auras
        - pro blanc pour enlever son enchantement de ma créature
        - mon équipement tombe avec la protection contre les artefacts
        - je peux enchanter ma créature protégée contre cette couleur
    concepts: [protection, aura|equipment]
    twins: [hexproof-gained-with-aura]
    cards:
      - name: Pacifism
        fr: Pacifisme
        fingerprint: 3b1c408a8a
      - name: Holy Strength
        fr: Force sacrée
        fingerprint: 61a69bafb6
      - name: Gods Willing
        fr: À la grâce des dieux
        fingerprint: 9f4540c97d
    cites:
      - rule: cr@2026-08-07:702.16c
        heading: Protection
        fingerprint: d1152a3401
      - rule: cr@2026-08-07:702.16d
        heading: Protection
        fingerprint: 765b6ef021
      - rule: cr@2026-08-07:702.16n
        heading: Protection
        fingerprint: 936c1e0f50
      - rule: cr@2026-08-07:702.16b
        heading: Protection
        fingerprint: 6052ba3fea
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: protection-gained-after-block
    en:
      question: >-
        How does protection work with blocking, and what if it is gained after blocks?
      verdict: >-
        An attacker can't be blocked by what it has protection from. Protection gained later leaves the
        block in place but prevents the damage.
      explanation: >-
        The blocking restriction is checked only as blockers are declared, and only for an attacker with
        protection. A creature with protection may itself block what it is protected from, and takes no
        damage from it.
      example: >-
        Hill Giant blocks your Grizzly Bears, and you cast Gods Willing naming red. The Bears stay blocked,
        deal 2 to the Giant and take nothing.
      phrasings:
        - give protection after blockers, does it become unblocked
        - can my pro-black creature block a black attacker
        - can a red creature block something with protection from red
        - protection trick in response to a block
    fr:
      question: >-
        Comment la protection agit-elle sur les blocages, et si elle est acquise après ?
      verdict: >-
        Un attaquant n'est pas bloquable par ce dont il est protégé. Acquise après, la protection laisse
        le blocage mais prévient les blessures.
      explanation: >-
        La restriction de blocage n'est vérifiée qu'à la déclaration des bloqueurs, et seulement pour
        un attaquant protégé. Une créature avec la protection peut elle-même bloquer ce contre quoi elle
        est protégée, sans en subir de blessures.
      example: >-
        Le Géant des collines bloque vos Grizzlis, et vous lancez À la grâce des dieux en choisissant
        le rouge. Les Grizzlis restent bloqués, infligent 2 blessures au Géant et n'en subissent aucune.
      phrasings:
        - donner la protection après les bloqueurs la rend non bloquée
        - ma pro noir peut bloquer un attaquant noir
        - une créature rouge peut bloquer une protection contre le rouge
        - protection en réponse au bloc
    concepts: [protection, block]
    cards:
      - name: Hill Giant
        fr: Géant des collines
        fingerprint: 33f3368bb3
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Gods Willing
        fr: À la grâce des dieux
        fingerprint: 9f4540c97d
    cites:
      - rule: cr@2026-08-07:509.1b
        heading: Declare Blockers Step
        fingerprint: ceefafa857
      - rule: cr@2026-08-07:702.16f
        heading: Protection
        fingerprint: d1dfb9318c
      - rule: cr@2026-08-07:702.16e
        heading: Protection
        fingerprint: 0755070d7a
      - rule: cr@2026-08-07:509.1h
        heading: Declare Blockers Step
        fingerprint: 4f372c8335
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: protection-stops-your-own-spells
    en:
      question: >-
        Can I target my own creature when it has protection from my spell, or shroud?
      verdict: >-
        Your creature's shroud, or its protection from your spell or ability, stops you from targeting
        it too; only hexproof is limited to opponents.
      explanation: >-
        Neither ability asks who controls the spell, and you can't switch them off. Protection from a
        color also stops a multicolored spell that includes that color.
      example: >-
        You can't cast Holy Strength on your own Black Knight, but you can cast it on your Gladecover
        Scout.
      phrasings:
        - can I pump my own pro-green creature with a green spell
        - does protection apply to my spells
        - shroud vs hexproof for my own tricks
        - can I choose to ignore my creature's protection
    fr:
      question: >-
        Puis-je cibler ma propre créature si elle a la protection contre mon sort, ou le linceul ?
      verdict: >-
        Le linceul de votre créature, ou sa protection contre votre sort ou capacité, vous empêche aussi
        de la cibler ; seule la défense talismanique se limite aux adversaires.
      explanation: >-
        Aucune de ces deux capacités ne regarde qui contrôle le sort, et vous ne pouvez pas les désactiver.
        La protection contre une couleur arrête aussi un sort multicolore qui a cette couleur.
      example: >-
        Vous ne pouvez pas lancer Force sacrée sur votre Chevalier noir, mais vous le pouvez sur votre
        Éclaireuse des clairières.
      phrasings:
        - je peux booster ma pro vert avec un sort vert
        - la protection s'applique à mes propres sorts
        - linceul ou hexproof pour mes propres tricks
        - je peux ignorer la protection de ma créature
    concepts: [protection|shroud, target]
    cards:
      - name: Holy Strength
        fr: Force sacrée
        fingerprint: 61a69bafb6
      - name: Black Knight
        fr: Chevalier noir
        fingerprint: 6a460349ca
      - name: Gladecover Scout
        fr: Éclaireuse des clairières
        fingerprint: 114e1a0579
    cites:
      - rule: cr@2026-08-07:702.16b
        heading: Protection
        fingerprint: 6052ba3fea
      - rule: cr@2026-08-07:702.18a
        heading: Shroud
        fingerprint: d27e0a2a59
      - rule: cr@2026-08-07:702.11b
        heading: Hexproof
        fingerprint: d87d7b9a3f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: protection-not-on-the-stack
    en:
      question: >-
        Can a creature spell be countered if the creature has protection, hexproof or ward?
      verdict: >-
        A creature's protection, hexproof or ward works only on the battlefield, so the creature spell
        can be targeted and countered normally.
      explanation: >-
        On the stack it is a spell, not a permanent yet. For the same reason, these abilities don't shield
        the card in a hand or graveyard.
      example: >-
        Counterspell counters Progenitus despite its protection from everything, and counters Tolarian
        Terror with no ward to pay.
      phrasings:
        - can I counter a pro-blue creature
        - does hexproof stop counterspells
        - do I pay ward to counter the creature spell
        - does protection work while it's being cast
    fr:
      question: >-
        Un sort de créature peut-il être contrecarré si la créature a la protection, la défense talismanique
        ou la parade ?
      verdict: >-
        La protection, la défense talismanique ou la parade d'une créature ne fonctionne que sur le champ
        de bataille : le sort de créature peut être ciblé et contrecarré normalement.
      explanation: >-
        Sur la pile, c'est un sort, pas encore un permanent. Pour la même raison, ces capacités ne protègent
        pas la carte dans une main ou un cimetière.
      example: >-
        Un Contresort contrecarre Progénitus malgré sa protection contre tout, et contrecarre la Terreur
        tolariane sans parade à payer.
      phrasings:
        - je peux contrer une créature pro bleu
        - hexproof empêche les contresorts
        - faut-il payer ward pour contrer le sort de créature
        - la protection marche pendant qu'on la lance
    concepts: [protection|hexproof|shroud|ward, counter-spell, cast]
    cards:
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
      - name: Progenitus
        fr: Progénitus
        fingerprint: c99268dfbd
      - name: Tolarian Terror
        fr: Terreur tolariane
        fingerprint: c404e208bf
    cites:
      - rule: cr@2026-08-07:113.6
        heading: Abilities
        fingerprint: bc83040aad
      - rule: cr@2026-08-07:702.16b
        heading: Protection
        fingerprint: 6052ba3fea
      - rule: cr@2026-08-07:702.11b
        heading: Hexproof
        fingerprint: d87d7b9a3f
      - rule: cr@2026-08-07:702.21a
        heading: Ward
        fingerprint: 1ff080fe62
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: hexproof-against-untargeted-effects
    en:
      question: >-
        Do hexproof, shroud or ward help against an effect that doesn't target?
      verdict: >-
        Hexproof, shroud and ward only deal with targeting; sweepers and other untargeted effects work
        normally.
      explanation: >-
        An effect targets a creature only if its text, or the rule for its keyword, says “target”. Unlike
        protection, these abilities prevent no damage.
      example: >-
        Wrath of God and Pyroclasm both kill Gladecover Scout.
      phrasings:
        - does a board wipe kill hexproof creatures
        - damage to each creature vs hexproof
        - do I pay ward for a wrath
        - does “choose a creature” get around shroud
    fr:
      question: >-
        La défense talismanique, le linceul ou la parade servent-ils contre un effet qui ne cible pas
        ?
      verdict: >-
        La défense talismanique, le linceul et la parade ne concernent que le ciblage ; les effets de
        masse et autres effets sans cible agissent normalement.
      explanation: >-
        Un effet ne cible une créature que si son texte, ou la règle de son mot-clé, parle de cible. À
        la différence de la protection, ces capacités ne préviennent aucune blessure.
      example: >-
        La Colère de Dieu et le Pyroclasme tuent l'un comme l'autre l'Éclaireuse des clairières.
      phrasings:
        - une wrath tue les créatures hexproof
        - blessures à chaque créature contre défense talismanique
        - faut-il payer la parade pour un nettoyage de table
        - « choisissez une créature » contourne le linceul
    concepts: [hexproof|shroud|ward, no-target|mass-removal]
    twins: [protection-against-mass-damage]
    cards:
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
      - name: Pyroclasm
        fr: Pyroclasme
        fingerprint: 924fb3e66c
      - name: Gladecover Scout
        fr: Éclaireuse des clairières
        fingerprint: 114e1a0579
    cites:
      - rule: cr@2026-08-07:115.10a
        heading: Targets
        fingerprint: be90050a89
      - rule: cr@2026-08-07:702.11b
        heading: Hexproof
        fingerprint: d87d7b9a3f
      - rule: cr@2026-08-07:702.18a
        heading: Shroud
        fingerprint: d27e0a2a59
      - rule: cr@2026-08-07:702.21a
        heading: Ward
        fingerprint: 1ff080fe62
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: hexproof-against-edict
    en:
      question: >-
        Can an opponent make me sacrifice a creature that has hexproof?
      verdict: >-
        “Target player sacrifices a creature” targets the player, so a creature's hexproof or shroud doesn't
        save it from being sacrificed.
      explanation: >-
        You choose the creature as the effect resolves, and must sacrifice one if you can. If you have
        hexproof yourself, an opponent can't target you, but “each player sacrifices” still reaches you.
      example: >-
        Your only creature is Gladecover Scout. Diabolic Edict makes you sacrifice it.
      phrasings:
        - edict vs hexproof
        - my only creature can't be targeted, do I still sac it
        - does forced sacrifice target the creature
        - how to kill a shroud creature with sacrifice
    fr:
      question: >-
        Un adversaire peut-il me faire sacrifier une créature qui a la défense talismanique ?
      verdict: >-
        « Le joueur ciblé sacrifie une créature » cible le joueur : la défense talismanique ou le linceul
        d'une créature ne la sauve pas du sacrifice.
      explanation: >-
        Vous choisissez la créature à la résolution, et devez en sacrifier une si possible. Si vous avez
        vous-même la défense talismanique, un adversaire ne peut pas vous cibler, mais « chaque joueur
        sacrifie » vous atteint quand même.
      example: >-
        Votre seule créature est l'Éclaireuse des clairières. L'Édit diabolique vous oblige à la sacrifier.
      phrasings:
        - édit contre hexproof
        - ma seule créature ne peut pas être ciblée, je la sacrifie quand même
        - un sacrifice forcé cible-t-il la créature
        - tuer une créature avec linceul par sacrifice
    concepts: [hexproof|shroud, sacrifice]
    cards:
      - name: Gladecover Scout
        fr: Éclaireuse des clairières
        fingerprint: 114e1a0579
      - name: Diabolic Edict
        fr: Édit diabolique
        fingerprint: 42e5f574e0
    cites:
      - rule: cr@2026-08-07:115.10a
        heading: Targets
        fingerprint: be90050a89
      - rule: cr@2026-08-07:702.11b
        heading: Hexproof
        fingerprint: d87d7b9a3f
      - rule: cr@2026-08-07:702.11c
        heading: Hexproof
        fingerprint: cf3dba23d8
      - rule: cr@2026-08-07:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: hexproof-against-deathtouch
    en:
      question: >-
        Does hexproof protect a creature from being blocked, from combat damage or from deathtouch?
      verdict: >-
        Blocking, combat damage and deathtouch target nothing, so hexproof, shroud and ward don't apply
        to them.
      explanation: >-
        A creature with hexproof is blocked and damaged like any other, and any damage from a deathtouch
        source destroys it.
      example: >-
        Typhoid Rats block Carnage Tyrant and destroy it.
      phrasings:
        - does deathtouch kill a hexproof creature
        - can I block something with hexproof
        - does combat damage target
        - shroud guy blocked by a deathtoucher
    fr:
      question: >-
        La défense talismanique protège-t-elle une créature des blocages, des blessures de combat ou du
        contact mortel ?
      verdict: >-
        Blocage, blessures de combat et contact mortel ne ciblent rien : défense talismanique, linceul
        et parade sont sans effet contre eux.
      explanation: >-
        Une créature avec la défense talismanique est bloquée et blessée comme les autres, et toute blessure
        d'une source avec le contact mortel la détruit.
      example: >-
        Des Rats typhoïdiens bloquent le Tyran du carnage et le détruisent.
      phrasings:
        - le deathtouch tue une créature hexproof
        - je peux bloquer une créature avec défense talismanique
        - les blessures de combat ciblent-elles
        - créature avec linceul bloquée par un contact mortel
    concepts: [hexproof|shroud|ward, deathtouch|block|combat-damage]
    cards:
      - name: Typhoid Rats
        fr: Rats typhoïdiens
        fingerprint: 2912cd70df
      - name: Carnage Tyrant
        fr: Tyran du carnage
        fingerprint: b14837ce44
    cites:
      - rule: cr@2026-08-07:702.11b
        heading: Hexproof
        fingerprint: d87d7b9a3f
      - rule: cr@2026-08-07:702.2b
        heading: Deathtouch
        fingerprint: a15492f4e3
      - rule: cr@2026-08-07:115.10a
        heading: Targets
        fingerprint: be90050a89
      - rule: cr@2026-08-07:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: hexproof-gained-with-aura
    en:
      question: >-
        A creature gains hexproof or shroud while an Aura is on it. Does the Aura fall off?
      verdict: >-
        An Aura already on a creature stays when the creature gains hexproof or shroud: an Aura targets
        only while it is a spell.
      explanation: >-
        Hexproof or shroud gained while an opponent's Aura spell is still on the stack does stop it: the
        spell has an illegal target and goes to the graveyard.
      example: >-
        Your creature is under an opponent's Pacifism. Equipping it with Lightning Greaves does not remove
        the Aura.
      phrasings:
        - does hexproof remove enchantments already on my creature
        - does an attached aura keep targeting
        - give shroud to shake off their aura
        - do my auras stay when it gets shroud
    fr:
      question: >-
        Une créature acquiert la défense talismanique ou le linceul alors qu'elle porte une aura. L'aura
        tombe-t-elle ?
      verdict: >-
        Une aura déjà attachée à une créature reste quand celle-ci acquiert la défense talismanique ou
        le linceul : une aura ne cible que tant qu'elle est un sort.
      explanation: >-
        Acquis pendant que le sort d'aura adverse est encore sur la pile, la défense talismanique ou le
        linceul l'arrêtent bien : sa cible est illégale et il va au cimetière.
      example: >-
        Votre créature porte le Pacifisme d'un adversaire. L'équiper des Jambières d'éclair ne retire
        pas l'aura.
      phrasings:
        - hexproof enlève les enchantements déjà sur ma créature
        - une aura attachée continue de cibler
        - donner le linceul pour faire tomber son aura
        - mes auras restent quand elle gagne shroud
    concepts: [hexproof|shroud, aura]
    twins: [protection-gained-with-attachments]
    cards:
      - name: Pacifism
        fr: Pacifisme
        fingerprint: 3b1c408a8a
      - name: Lightning Greaves
        fr: Jambières d'éclair
        fingerprint: 033d98a3e2
    cites:
      - rule: cr@2026-08-07:115.1b
        heading: Targets
        fingerprint: 011e11f712
      - rule: cr@2026-08-07:702.11b
        heading: Hexproof
        fingerprint: d87d7b9a3f
      - rule: cr@2026-08-07:702.18a
        heading: Shroud
        fingerprint: d27e0a2a59
      - rule: cr@2026-08-07:608.3b
        heading: Resolving Spells and Abilities
        fingerprint: ae62fb8a08
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: ward-against-uncounterable
    en:
      question: >-
        A spell that can't be countered targets a permanent with ward. Must its controller pay?
      verdict: >-
        Ward triggers against a spell that can't be countered, but the spell resolves whether or not the
        ward cost is paid.
      explanation: >-
        Ward is not an extra cost to cast and does not forbid targeting. Its only threat is to counter
        the spell, and “can't” wins.
      example: >-
        Rending Volley targets Tolarian Terror. Its controller pays nothing for ward and it still deals
        4 damage.
      phrasings:
        - uncounterable removal vs ward
        - can I skip the ward cost if my spell can't be countered
        - does can't be countered get through ward
        - is ward an additional cost
    fr:
      question: >-
        Un sort qui ne peut pas être contrecarré cible un permanent avec la parade. Son contrôleur doit-il
        payer ?
      verdict: >-
        La parade se déclenche contre un sort qui ne peut pas être contrecarré, mais ce sort se résout
        que le coût de parade soit payé ou non.
      explanation: >-
        La parade n'est pas un coût supplémentaire de lancement et n'interdit pas de cibler. Sa seule
        menace est de contrecarrer le sort, et « ne peut pas » l'emporte.
      example: >-
        La Volée déchiqueteuse cible la Terreur tolariane. Son contrôleur ne paie rien pour la parade
        et elle inflige quand même 4 blessures.
      phrasings:
        - removal incontrable contre ward
        - je peux ignorer le coût de parade si mon sort ne peut pas être contrecarré
        - un sort incontrable passe la parade
        - la parade est-elle un coût supplémentaire
    concepts: [ward, cant-be-countered]
    cards:
      - name: Rending Volley
        fr: Volée déchiqueteuse
        fingerprint: 581a3c68e6
      - name: Tolarian Terror
        fr: Terreur tolariane
        fingerprint: c404e208bf
    cites:
      - rule: cr@2026-08-07:702.21a
        heading: Ward
        fingerprint: 1ff080fe62
      - rule: cr@2026-08-07:101.2
        heading: The Magic Golden Rules
        fingerprint: b04088a7e6
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: indestructible-against-shrink
    en:
      question: >-
        An indestructible creature's toughness is reduced to 0. Does it die?
      verdict: >-
        An indestructible creature with toughness 0 or less goes to the graveyard: that is not destruction,
        so indestructible doesn't help.
      explanation: >-
        Indestructible stops only “destroy” effects and death by damage. Both -X/-X effects and -1/-1
        counters get round it, provided the toughness itself reaches 0.
      example: >-
        Disfigure kills Darksteel Myr.
      phrasings:
        - does -X/-X kill indestructible
        - minus counters on an indestructible creature
        - indestructible with zero toughness
        - can I shrink a god to death
    fr:
      question: >-
        L'endurance d'une créature indestructible est réduite à 0. Meurt-elle ?
      verdict: >-
        Une créature indestructible dont l'endurance est de 0 ou moins va au cimetière : ce n'est pas
        une destruction, l'indestructible n'y peut rien.
      explanation: >-
        L'indestructible n'arrête que les effets « détruisez » et la mort par blessures. Les effets -X/-X
        comme les marqueurs -1/-1 le contournent, pourvu que l'endurance elle-même atteigne 0.
      example: >-
        La Défiguration tue le Myr de sombracier.
      phrasings:
        - un -X/-X tue une indestructible
        - marqueurs -1/-1 sur une créature indestructible
        - indestructible avec zéro d'endurance
        - tuer un dieu en baissant son endurance
    concepts: [indestructible, shrink|minus-counter|zero-toughness]
    twins: [indestructible-shrunk-after-damage, indestructible-against-deathtouch]
    cards:
      - name: Disfigure
        fr: Défiguration
        fingerprint: 0e64f7c628
      - name: Darksteel Myr
        fr: Myr de sombracier
        fingerprint: 6a58bc2c68
    cites:
      - rule: cr@2026-08-07:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
      - rule: cr@2026-08-07:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
      - rule: cr@2026-08-07:701.8b
        heading: Destroy
        fingerprint: 07fef7eda1
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: indestructible-shrunk-after-damage
    en:
      question: >-
        Can I kill an indestructible creature with some damage plus a -X/-X effect smaller than its toughness?
      verdict: >-
        Damage does not lower toughness: to kill an indestructible creature, a -X/-X effect has to bring
        its toughness to 0 on its own.
      explanation: >-
        The combination only makes the marked damage lethal, and an indestructible creature ignores lethal
        damage.
      example: >-
        Serra Angel, made indestructible by Heroic Intervention, takes 2 from Pyroclasm and gets -2/-2
        from an untargeted effect. It survives as a 2/2 with 2 damage.
      phrasings:
        - burn plus minus toughness on an indestructible creature
        - damaged indestructible blocker then gets -2/-2
        - does damage and shrink add up against indestructible
        - 4/4 indestructible takes 3 then -1/-1
    fr:
      question: >-
        Puis-je tuer une créature indestructible avec des blessures et un effet -X/-X inférieur à son
        endurance ?
      verdict: >-
        Les blessures ne réduisent pas l'endurance : pour tuer une créature indestructible, un effet -X/-X
        doit à lui seul amener son endurance à 0.
      explanation: >-
        La combinaison rend seulement mortelles les blessures marquées, et une créature indestructible
        ignore les blessures mortelles.
      example: >-
        L'Ange de Serra, rendu indestructible par l'Intervention héroïque, subit 2 blessures du Pyroclasme
        et gagne -2/-2 par un effet sans cible. Il survit : c'est un 2/2 avec 2 blessures.
      phrasings:
        - blast plus malus d'endurance sur une indestructible
        - bloqueur indestructible blessé puis -2/-2
        - dégâts et malus s'additionnent contre indestructible
        - une 4/4 indestructible prend 3 puis -1/-1
    concepts: [indestructible, shrink|minus-counter, damage]
    twins: [indestructible-against-shrink]
    cards:
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
      - name: Heroic Intervention
        fr: Intervention héroïque
        fingerprint: 6ed644bb96
      - name: Pyroclasm
        fr: Pyroclasme
        fingerprint: 924fb3e66c
    cites:
      - rule: cr@2026-08-07:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
      - rule: cr@2026-08-07:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
      - rule: cr@2026-08-07:120.3e
        heading: Damage
        fingerprint: a5613be6f2
      - rule: cr@2026-08-07:704.5g
        heading: State-Based Actions
        fingerprint: da1ae47b9b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: indestructible-against-deathtouch
    en:
      question: >-
        Does deathtouch kill an indestructible creature?
      verdict: >-
        Deathtouch doesn't kill an indestructible creature: deathtouch destroys, and that creature can't
        be destroyed.
      explanation: >-
        The damage is still dealt, so lifelink and damage triggers work as usual.
      example: >-
        Darksteel Myr blocks Typhoid Rats and survives.
      phrasings:
        - deathtouch vs indestructible
        - my indestructible blocker is hit by a deathtoucher
        - can a deathtouch snake kill a god
        - which wins, indestructible or deathtouch
    fr:
      question: >-
        Le contact mortel tue-t-il une créature indestructible ?
      verdict: >-
        Le contact mortel ne tue pas une créature indestructible : il détruit, et cette créature ne peut
        pas être détruite.
      explanation: >-
        Les blessures sont quand même infligées : le lien de vie et les déclenchements liés aux blessures
        fonctionnent normalement.
      example: >-
        Le Myr de sombracier bloque des Rats typhoïdiens et survit.
      phrasings:
        - deathtouch contre indestructible
        - mon bloqueur indestructible est touché par un contact mortel
        - un serpent deathtouch peut tuer un dieu
        - qui gagne, indestructible ou contact mortel
    concepts: [indestructible, deathtouch]
    twins: [indestructible-against-shrink]
    cards:
      - name: Darksteel Myr
        fr: Myr de sombracier
        fingerprint: 6a58bc2c68
      - name: Typhoid Rats
        fr: Rats typhoïdiens
        fingerprint: 2912cd70df
    cites:
      - rule: cr@2026-08-07:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
      - rule: cr@2026-08-07:702.2b
        heading: Deathtouch
        fingerprint: a15492f4e3
      - rule: cr@2026-08-07:701.8b
        heading: Destroy
        fingerprint: 07fef7eda1
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: indestructible-against-sacrifice-or-exile
    en:
      question: >-
        Can an indestructible permanent be sacrificed, exiled or returned to hand?
      verdict: >-
        Indestructible stops only destruction; sacrifice, exile, bounce and the legend rule all work.
      explanation: >-
        A permanent is destroyed only by an effect that says “destroy”, by lethal damage or by deathtouch.
        Every other way of leaving the battlefield ignores indestructible.
      example: >-
        Darksteel Myr survives Murder, but not Swords to Plowshares, nor Diabolic Edict if it is your
        only creature.
      phrasings:
        - does exile get around indestructible
        - edict on an indestructible creature
        - can I sac my own indestructible permanent for a cost
        - how do I get rid of something indestructible
    fr:
      question: >-
        Un permanent indestructible peut-il être sacrifié, exilé ou renvoyé en main ?
      verdict: >-
        L'indestructible n'empêche que la destruction ; sacrifice, exil, renvoi en main et règle de légende
        fonctionnent.
      explanation: >-
        Un permanent n'est détruit que par un effet qui dit « détruisez », par des blessures mortelles
        ou par le contact mortel. Toute autre façon de quitter le champ de bataille ignore l'indestructible.
      example: >-
        Le Myr de sombracier survit à Homicide, mais pas au Retour au pays, ni à l'Édit diabolique s'il
        est votre seule créature.
      phrasings:
        - l'exil contourne l'indestructible
        - édit sur une créature indestructible
        - je peux sacrifier mon permanent indestructible pour un coût
        - comment se débarrasser d'une indestructible
    concepts: [indestructible, sacrifice|exile|bounce|legend-rule]
    cards:
      - name: Darksteel Myr
        fr: Myr de sombracier
        fingerprint: 6a58bc2c68
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
      - name: Swords to Plowshares
        fr: Retour au pays
        fingerprint: e0e4b9d592
      - name: Diabolic Edict
        fr: Édit diabolique
        fingerprint: 42e5f574e0
    cites:
      - rule: cr@2026-08-07:701.8b
        heading: Destroy
        fingerprint: 07fef7eda1
      - rule: cr@2026-08-07:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
      - rule: cr@2026-08-07:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
      - rule: cr@2026-08-07:704.5j
        heading: State-Based Actions
        fingerprint: cc001c3c4d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: indestructible-lost-after-damage
    en:
      question: >-
        A creature took lethal damage while indestructible, then loses indestructible that turn. Does
        it die?
      verdict: >-
        A creature that loses indestructible dies if the damage marked on it is still at least its toughness.
        Indestructible never removed that damage.
      explanation: >-
        Indestructible granted “until end of turn” is safe, because it ends at the very moment damage
        is removed. Earlier deathtouch damage counts only for its amount: deathtouch is checked once,
        just after the damage.
      example: >-
        An opponent's Darksteel Myr takes 2 from Shock. You then activate Shadowspear to remove its indestructible,
        and it is destroyed.
      phrasings:
        - remove indestructible after combat damage
        - does damage stay marked on an indestructible creature
        - the thing giving indestructible dies later in the turn
        - bolt it then make it lose all abilities
    fr:
      question: >-
        Une créature a subi des blessures mortelles en étant indestructible, puis perd l'indestructible
        dans le tour. Meurt-elle ?
      verdict: >-
        Une créature qui perd l'indestructible meurt si les blessures marquées sur elle atteignent toujours
        son endurance. L'indestructible ne les a jamais retirées.
      explanation: >-
        L'indestructible accordé « jusqu'à la fin du tour » est sans risque, car il cesse au moment même
        où les blessures sont retirées. D'anciennes blessures de contact mortel ne comptent que pour leur
        montant : le contact mortel n'est vérifié qu'une fois, juste après les blessures.
      example: >-
        Le Myr de sombracier d'un adversaire subit 2 blessures d'un Choc. Vous activez ensuite l'Ombrelance
        pour lui retirer l'indestructible, et il est détruit.
      phrasings:
        - retirer l'indestructible après les dégâts de combat
        - les blessures restent marquées sur une indestructible
        - ce qui donnait l'indestructible meurt plus tard dans le tour
        - je la blaste puis elle perd toutes ses capacités
    concepts: [indestructible, lose-abilities, damage]
    cards:
      - name: Darksteel Myr
        fr: Myr de sombracier
        fingerprint: 6a58bc2c68
      - name: Shock
        fr: Choc
        fingerprint: 1830e7d5a4
      - name: Shadowspear
        fr: Ombrelance
        fingerprint: b5f9621e95
    cites:
      - rule: cr@2026-08-07:120.6
        heading: Damage
        fingerprint: 1e73d638f2
      - rule: cr@2026-08-07:704.5g
        heading: State-Based Actions
        fingerprint: da1ae47b9b
      - rule: cr@2026-08-07:514.2
        heading: Cleanup Step
        fingerprint: 33da13abe7
      - rule: cr@2026-08-07:704.5h
        heading: State-Based Actions
        fingerprint: 7b24dc19a6
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: player-hexproof-limits
    en:
      question: >-
        I have hexproof as a player. What does it stop?
      verdict: >-
        Hexproof on a player stops only opponents' spells and abilities that target that player; attacks
        and “each opponent” effects still get through.
      explanation: >-
        It doesn't extend to your permanents or to the cards in your graveyard, and you can still target
        yourself.
      example: >-
        With Leyline of Sanctity, your opponent can't aim Duress at you but can attack you.
      phrasings:
        - can I be attacked while I have hexproof
        - each opponent loses life through player hexproof
        - does my hexproof cover my creatures
        - targeted discard against a hexproof player
    fr:
      question: >-
        J'ai la défense talismanique en tant que joueur. Qu'arrête-t-elle ?
      verdict: >-
        La défense talismanique d'un joueur n'arrête que les sorts et capacités adverses qui le ciblent
        ; les attaques et les effets « chaque adversaire » l'atteignent.
      explanation: >-
        Elle ne s'étend ni à vos permanents ni aux cartes de votre cimetière, et vous pouvez toujours
        vous cibler.
      example: >-
        Avec la Ligne ley de vertu, votre adversaire ne peut pas vous viser avec Contrainte, mais peut
        vous attaquer.
      phrasings:
        - peut-on m'attaquer si j'ai hexproof
        - chaque adversaire perd des PV malgré ma défense talismanique
        - mon hexproof couvre mes créatures
        - défausse ciblée contre un joueur hexproof
    concepts: [hexproof, attack|discard|life-loss, target|no-target]
    cards:
      - name: Leyline of Sanctity
        fr: Ligne ley de vertu
        fingerprint: a2cdbfc086
      - name: Duress
        fr: Contrainte
        fingerprint: 5d488cb6f1
    cites:
      - rule: cr@2026-08-07:702.11c
        heading: Hexproof
        fingerprint: cf3dba23d8
      - rule: cr@2026-08-07:115.10a
        heading: Targets
        fingerprint: be90050a89
      - rule: cr@2026-08-07:508.1b
        heading: Declare Attackers Step
        fingerprint: 5f1b2c1036
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-hexproof
    en:
      question: >-
        How does hexproof work?
      verdict: >-
        Hexproof on you or on your permanent keeps your opponents' spells and abilities from targeting
        that player or permanent; yours still can.
      explanation: >-
        It does nothing against effects that do not target, such as “destroy all creatures”. Gained in
        response, it makes that target illegal for an opponent's spell already on the stack.
      phrasings:
        - what does hexproof mean
        - does hexproof save a creature from a board wipe
        - can I target my own hexproof creature
    fr:
      question: >-
        Comment fonctionne la défense talismanique ?
      verdict: >-
        La défense talismanique, sur vous ou sur votre permanent, empêche les sorts et capacités de vos
        adversaires de cibler ce joueur ou ce permanent ; les vôtres le peuvent toujours.
      explanation: >-
        Elle ne fait rien contre les effets qui ne ciblent pas, comme « détruisez toutes les créatures
        ». Acquise en réponse, elle rend cette cible illégale pour un sort adverse déjà sur la pile.
      phrasings:
        - la défense talismanique ça veut dire quoi
        - hexproof protège d'une wrath ?
        - je peux cibler ma propre créature avec défense talismanique ?
    concepts: [hexproof]
    cites:
      - rule: cr@2026-08-07:702.11b
        heading: Hexproof
        fingerprint: d87d7b9a3f
      - rule: cr@2026-08-07:702.11c
        heading: Hexproof
        fingerprint: cf3dba23d8
      - rule: cr@2026-08-07:115.10a
        heading: Targets
        fingerprint: be90050a89
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-indestructible
    en:
      question: >-
        How does indestructible work?
      verdict: >-
        A permanent with indestructible can't be destroyed, whether by damage or by an effect that says
        “destroy”.
      explanation: >-
        It can still be exiled, sacrificed or returned to hand. A creature whose toughness falls to 0
        or less goes to the graveyard too, as that is not destruction.
      example: >-
        Darksteel Myr survives Lightning Bolt, but the -2/-2 from Disfigure kills it.
      phrasings:
        - what does indestructible mean
        - how do I get rid of an indestructible creature
        - can an indestructible creature die at all
    fr:
      question: >-
        Comment fonctionne l'indestructible ?
      verdict: >-
        Un permanent avec l'indestructible ne peut pas être détruit, ni par des blessures ni par un effet
        qui dit « détruisez ».
      explanation: >-
        Il peut toujours être exilé, sacrifié ou renvoyé en main. Une créature dont l'endurance tombe
        à 0 ou moins va aussi au cimetière, car ce n'est pas une destruction.
      example: >-
        Le Myr de sombracier survit à la Foudre, mais le -2/-2 de la Défiguration le tue.
      phrasings:
        - indestructible ça veut dire quoi
        - comment se débarrasser d'une créature indestructible
        - une créature indestructible peut mourir ?
    concepts: [indestructible]
    cards:
      - name: Darksteel Myr
        fr: Myr de sombracier
        fingerprint: 6a58bc2c68
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
      - name: Disfigure
        fr: Défiguration
        fingerprint: 0e64f7c628
    cites:
      - rule: cr@2026-08-07:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
      - rule: cr@2026-08-07:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
      - rule: cr@2026-08-07:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
      - rule: cr@2026-08-07:701.8b
        heading: Destroy
        fingerprint: 07fef7eda1
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-protection
    en:
      question: >-
        How does protection work?
      verdict: >-
        Protection from a quality means things with that quality can't target, block, enchant or equip
        what is protected, and their damage to it is prevented.
      explanation: >-
        It also keeps off Fortifications, and that is all it does. An effect that neither targets nor
        deals damage, such as “destroy all creatures” or a -2/-2 for every creature, still works. It applies
        to your own cards too.
      example: >-
        White Knight has protection from black: Disfigure cannot target it, but Damnation destroys it.
      phrasings:
        - what does protection from a color do
        - does protection from black save it from a black board wipe
        - what does pro red actually stop
    fr:
      question: >-
        Comment fonctionne la protection ?
      verdict: >-
        La protection empêche ce qui a la qualité indiquée de cibler, bloquer, enchanter ou équiper ce
        qui est protégé, et prévient les blessures que cela lui infligerait.
      explanation: >-
        La protection écarte aussi les fortifications, et ne fait rien d'autre. Un effet qui ne cible
        pas et n'inflige pas de blessures, comme « détruisez toutes les créatures » ou un -2/-2 général,
        fonctionne toujours. Elle s'applique aussi à vos propres cartes.
      example: >-
        Le Chevalier blanc a la protection contre le noir : la Défiguration ne peut pas le cibler, mais
        la Damnation le détruit.
      phrasings:
        - la protection contre une couleur ça fait quoi
        - la protection contre le noir sauve d'une wrath noire ?
        - pro rouge ça empêche quoi exactement
    concepts: [protection]
    cards:
      - name: White Knight
        fr: Chevalier blanc
        fingerprint: 38acaa895e
      - name: Damnation
        fr: Damnation
        fingerprint: cac591c240
      - name: Disfigure
        fr: Défiguration
        fingerprint: 0e64f7c628
    cites:
      - rule: cr@2026-08-07:702.16b
        heading: Protection
        fingerprint: 6052ba3fea
      - rule: cr@2026-08-07:702.16e
        heading: Protection
        fingerprint: 0755070d7a
      - rule: cr@2026-08-07:702.16f
        heading: Protection
        fingerprint: d1dfb9318c
      - rule: cr@2026-08-07:702.16c
        heading: Protection
        fingerprint: d1152a3401
      - rule: cr@2026-08-07:702.16d
        heading: Protection
        fingerprint: 765b6ef021
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-shroud
    en:
      question: >-
        How does shroud work?
      verdict: >-
        A permanent or player with shroud can't be targeted by any spell or ability, not even that player's
        or the permanent's controller's.
      explanation: >-
        So you cannot cast an Aura on your own creature with shroud or use an equip ability on it, as
        both target. Effects that do not target still affect it.
      phrasings:
        - what does shroud mean
        - can I equip my own creature with shroud
        - does shroud stop my own spells too
    fr:
      question: >-
        Comment fonctionne le linceul ?
      verdict: >-
        Un permanent ou un joueur avec le linceul ne peut être ciblé par aucun sort ni aucune capacité,
        pas même ceux de ce joueur ou du contrôleur du permanent.
      explanation: >-
        Vous ne pouvez donc ni lancer une aura sur votre créature avec le linceul, ni activer une capacité
        d'équipement sur elle : les deux ciblent. Les effets qui ne ciblent pas l'affectent toujours.
      phrasings:
        - le linceul ça veut dire quoi
        - je peux équiper ma propre créature avec le linceul ?
        - shroud bloque aussi mes propres sorts ?
    concepts: [shroud]
    cites:
      - rule: cr@2026-08-07:702.18a
        heading: Shroud
        fingerprint: d27e0a2a59
      - rule: cr@2026-08-07:702.6a
        heading: Equip
        fingerprint: ec3174c885
      - rule: cr@2026-08-07:303.4a
        heading: Enchantments
        fingerprint: 75032b5111
      - rule: cr@2026-08-07:115.10a
        heading: Targets
        fingerprint: be90050a89
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-ward
    en:
      question: >-
        How does ward work?
      verdict: >-
        When an opponent's spell or ability targets a permanent with ward, that spell or ability is countered
        unless that opponent pays the ward cost.
      explanation: >-
        Ward is a trigger, not an extra casting cost: the targeting is legal, and payment comes when the
        trigger resolves. If they do not pay, what they spent on the spell is lost. With several warded
        targets, each ward must be paid or the whole spell is countered.
      phrasings:
        - what does ward 2 mean
        - what happens if I target it and can't pay ward
        - my spell targets two creatures with ward, do I pay both
    fr:
      question: >-
        Comment fonctionne la parade ?
      verdict: >-
        Un sort ou une capacité d'un adversaire qui cible un permanent avec la parade est contrecarré,
        sauf si cet adversaire paie le coût de parade.
      explanation: >-
        La parade est un déclenchement, pas un coût de lancement en plus : le ciblage est légal, et l'on
        paie à la résolution du déclenchement. Sans paiement, ce qui a été dépensé pour le sort est perdu.
        Avec plusieurs cibles ayant la parade, il faut payer chacune, sinon tout le sort est contrecarré.
      phrasings:
        - parade 2 ça veut dire quoi
        - il se passe quoi si je cible sans pouvoir payer ward
        - mon sort cible deux créatures avec la parade, je paie les deux ?
    concepts: [ward]
    cites:
      - rule: cr@2026-08-07:702.21a
        heading: Ward
        fingerprint: 1ff080fe62
      - rule: cr@2026-08-07:701.6b
        heading: Counter
        fingerprint: 930b5d2c6e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: indestructible-against-destroy-all
    en:
      question: >-
        Does an indestructible creature survive “destroy all creatures”, even with “can't be regenerated”?
      verdict: >-
        An indestructible creature survives “destroy all creatures”, even with “can't be regenerated”:
        it can't be destroyed, targeted or not.
      explanation: >-
        The spell still resolves and destroys the other creatures.
      example: >-
        Wrath of God leaves Darksteel Myr on the battlefield.
      phrasings:
        - wrath versus indestructible
        - board wipe kills my god?
        - can't be regenerated beats indestructible
        - give my team indestructible against a sweeper
    fr:
      question: >-
        Une créature indestructible survit-elle à « détruisez toutes les créatures », même avec « ne peuvent
        pas être régénérées » ?
      verdict: >-
        Une créature indestructible survit à « détruisez toutes les créatures », même avec « ne peuvent
        pas être régénérées » : elle ne peut pas être détruite, ciblée ou non.
      explanation: >-
        Le sort se résout quand même et détruit les autres créatures.
      example: >-
        La Colère de Dieu laisse le Myr de sombracier sur le champ de bataille.
      phrasings:
        - wrath contre indestructible
        - un board wipe tue mon dieu ?
        - ne peut pas être régénérée bat l'indestructible
        - rendre mon board indestructible contre une rase
    concepts: [indestructible, mass-removal, destroy|cant-regenerate|dies]
    cards:
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
      - name: Darksteel Myr
        fr: Myr de sombracier
        fingerprint: 6a58bc2c68
    cites:
      - rule: cr@2026-08-07:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: hexproof-in-response
    en:
      question: >-
        My creature is already targeted. Is it too late to give it hexproof?
      verdict: >-
        Giving a creature hexproof, shroud or the right protection in response to an opponent's spell
        that targets it works: that spell no longer affects it.
      explanation: >-
        Targets are checked again on resolution, for abilities too. If that was its only target, the spell
        does nothing and goes to the graveyard; its controller can't pick another.
      example: >-
        Your opponent casts Murder on your creature and you respond with Blossoming Defense. Murder doesn't
        resolve.
      phrasings:
        - does hexproof work if the creature was already targeted
        - give hexproof in response to removal
        - does the kill spell fizzle if I respond with protection
        - can he choose a new target after I give it hexproof
    fr:
      question: >-
        Ma créature est déjà ciblée. Est-il trop tard pour lui donner la défense talismanique ?
      verdict: >-
        Donner la défense talismanique, le linceul ou la bonne protection à une créature en réponse au
        sort adverse qui la cible fonctionne : il ne l'affecte plus.
      explanation: >-
        Les cibles sont revérifiées à la résolution, pour les capacités aussi. Si c'était sa seule cible,
        le sort ne fait rien et va au cimetière ; son contrôleur ne peut pas en choisir une autre.
      example: >-
        L'adversaire lance Homicide sur votre créature et vous répondez par Défense en essor. Homicide
        ne se résout pas.
      phrasings:
        - hexproof marche si la créa est déjà ciblée
        - donner la défense talismanique en réponse à un removal
        - le sort fizzle si je donne la protection en réponse
        - il peut changer de cible après mon hexproof
    concepts: [hexproof|shroud|protection, respond]
    twins: [ward-gained-in-response]
    cards:
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
      - name: Blossoming Defense
        fr: Défense en essor
        fingerprint: 423d83c222
    cites:
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
      - rule: cr@2026-08-07:702.11b
        heading: Hexproof
        fingerprint: d87d7b9a3f
      - rule: cr@2026-08-07:702.18a
        heading: Shroud
        fingerprint: d27e0a2a59
      - rule: cr@2026-08-07:702.16b
        heading: Protection
        fingerprint: 6052ba3fea
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ward-gained-in-response
    en:
      question: >-
        My creature gains ward after a spell has targeted it. Must the opponent pay?
      verdict: >-
        Ward gained after a spell or ability has targeted the permanent does nothing against it: ward
        triggers only at the moment of becoming a target.
      explanation: >-
        Unlike hexproof, ward never makes a target illegal. It will apply to later spells and abilities.
      example: >-
        Murder targets your creature and you give it ward {2} in response. Murder destroys it with nothing
        more to pay.
      phrasings:
        - give ward in response to removal
        - does ward work if it was already targeted
        - flash in something that grants ward to save my creature
        - is it too late to gain ward once the spell is on the stack
    fr:
      question: >-
        Ma créature acquiert la parade après avoir été ciblée par un sort. L'adversaire doit-il payer
        ?
      verdict: >-
        La parade acquise après qu'un sort ou une capacité a ciblé le permanent ne sert à rien contre
        lui : elle ne se déclenche qu'au moment où il devient une cible.
      explanation: >-
        Contrairement à la défense talismanique, la parade ne rend jamais une cible illégale. Elle vaudra
        pour les sorts et capacités suivants.
      example: >-
        Homicide cible votre créature et vous lui donnez parade {2} en réponse. Homicide la détruit sans
        rien à payer de plus.
      phrasings:
        - donner la parade en réponse à un removal
        - ward marche si la créa est déjà ciblée
        - flasher un truc qui donne ward pour sauver ma créa
        - trop tard pour gagner la parade quand le sort est sur la pile
    concepts: [ward, respond|gain-ability|after-the-fact]
    twins: [hexproof-in-response]
    cards:
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
    cites:
      - rule: cr@2026-08-07:702.21a
        heading: Ward
        fingerprint: 1ff080fe62
      - rule: cr@2026-08-07:603.2e
        heading: Handling Triggered Abilities
        fingerprint: 13ad000149
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ward-paid-every-time
    en:
      question: >-
        I paid a creature's ward cost once. Must I pay again for my next spell or ability?
      verdict: >-
        Ward triggers for every opposing spell or ability that targets the permanent, so it has to be
        paid each time, even in the same turn.
      explanation: >-
        Paying only saves that one spell or ability from being countered. The permanent's own controller
        never has to pay.
      example: >-
        You aim two Shocks at an opponent's Tolarian Terror. Each one is countered unless you pay {2}
        for it.
      phrasings:
        - is ward once per turn
        - does paying ward break it for the rest of the turn
        - do I pay ward for each spell
        - do I have to pay ward again for a second ability
    fr:
      question: >-
        J'ai payé une fois le coût de parade d'une créature. Dois-je le repayer pour mon sort ou ma capacité
        suivante ?
      verdict: >-
        La parade se déclenche pour chaque sort ou capacité adverse qui cible le permanent : il faut la
        payer à chaque fois, même dans le même tour.
      explanation: >-
        Payer évite seulement à ce sort ou à cette capacité d'être contrecarré. Le contrôleur du permanent
        n'a jamais à payer.
      example: >-
        Vous visez la Terreur tolariane adverse avec deux Chocs. Chacun est contrecarré à moins que vous
        ne payiez {2} pour lui.
      phrasings:
        - la parade c'est une fois par tour
        - payer ward la désactive pour le tour
        - je paie la parade pour chaque sort
        - faut repayer ward pour une deuxième capacité
    concepts: [ward, unless-pay|cost|trigger-count|once-or-each]
    cards:
      - name: Tolarian Terror
        fr: Terreur tolariane
        fingerprint: c404e208bf
      - name: Shock
        fr: Choc
        fingerprint: 1830e7d5a4
    cites:
      - rule: cr@2026-08-07:702.21a
        heading: Ward
        fingerprint: 1ff080fe62
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ward-counters-whole-spell
    en:
      question: >-
        My spell has several targets and one has ward. What happens if I don't pay?
      verdict: >-
        If any ward cost goes unpaid, the whole spell or ability is countered, and none of its targets
        is affected.
      explanation: >-
        Each opposing permanent with ward that it targets triggers separately, so every one of those costs
        must be paid.
      example: >-
        Frost Breath targets an opponent's Tolarian Terror and Grizzly Bears. If you don't pay {2}, neither
        is tapped.
      phrasings:
        - does ward counter the entire spell or just that target
        - targeting two creatures with ward, do I pay twice
        - if I don't pay ward do the other targets still get hit
        - ward against a spell with multiple targets
    fr:
      question: >-
        Mon sort a plusieurs cibles et l'une a la parade. Que se passe-t-il si je ne paie pas ?
      verdict: >-
        Si un seul coût de parade reste impayé, tout le sort ou toute la capacité est contrecarré, et
        aucune de ses cibles n'est affectée.
      explanation: >-
        Chaque permanent adverse avec la parade qu'il cible se déclenche séparément : il faut payer chacun
        de ces coûts.
      example: >-
        Souffle de givre cible la Terreur tolariane et les Grizzlis d'un adversaire. Si vous ne payez
        pas {2}, aucun n'est engagé.
      phrasings:
        - la parade contre tout le sort ou juste cette cible
        - je cible deux créas avec ward, je paie deux fois
        - si je ne paie pas la parade les autres cibles sont touchées
        - ward contre un sort à plusieurs cibles
    concepts: [ward, multiple-targets]
    twins: [one-of-several-targets-illegal]
    cards:
      - name: Frost Breath
        fr: Souffle de givre
        fingerprint: 642ecb10c3
      - name: Tolarian Terror
        fr: Terreur tolariane
        fingerprint: c404e208bf
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:702.21a
        heading: Ward
        fingerprint: 1ff080fe62
      - rule: cr@2026-08-07:701.6a
        heading: Counter
        fingerprint: 55b42811cd
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: hexproof-stops-abilities-too
    en:
      question: >-
        Do hexproof, shroud and ward work against abilities, or only against spells?
      verdict: >-
        Hexproof, shroud and ward apply to abilities that target just as they do to spells, enters abilities
        and loyalty abilities included.
      explanation: >-
        Look for the word “target” in the ability or in its keyword's definition. An ability that doesn't
        target ignores all three.
      example: >-
        An opponent's Ravenous Chupacabra can't target your Gladecover Scout with its enters ability.
      phrasings:
        - can an ETB target a hexproof creature
        - does ward trigger on abilities
        - can a planeswalker ability hit something with hexproof
        - does hexproof only stop instants and sorceries
    fr:
      question: >-
        La défense talismanique, le linceul et la parade valent-ils contre les capacités, ou seulement
        contre les sorts ?
      verdict: >-
        Défense talismanique, linceul et parade s'appliquent aux capacités qui ciblent comme aux sorts,
        y compris aux capacités d'arrivée et de loyauté.
      explanation: >-
        Cherchez le mot « ciblé » dans la capacité ou dans la définition de son mot-clé. Une capacité
        qui ne cible pas les ignore tous les trois.
      example: >-
        Le Chupacabra vorace adverse ne peut pas cibler votre Éclaireuse des clairières avec sa capacité
        d'arrivée.
      phrasings:
        - un ETB peut cibler une créa hexproof
        - la parade se déclenche sur les capacités
        - la capacité d'un planeswalker peut viser une créa avec défense talismanique
        - hexproof n'arrête que les éphémères et rituels
    concepts: [hexproof|shroud|ward, enters-trigger|activated-ability|triggered-ability|loyalty-ability,
      target]
    twins: [hexproof-against-untargeted-effects]
    cards:
      - name: Ravenous Chupacabra
        fr: Chupacabra vorace
        fingerprint: 277a25e7bb
      - name: Gladecover Scout
        fr: Éclaireuse des clairières
        fingerprint: 114e1a0579
    cites:
      - rule: cr@2026-08-07:702.11b
        heading: Hexproof
        fingerprint: d87d7b9a3f
      - rule: cr@2026-08-07:702.18a
        heading: Shroud
        fingerprint: d27e0a2a59
      - rule: cr@2026-08-07:702.21a
        heading: Ward
        fingerprint: 1ff080fe62
      - rule: cr@2026-08-07:115.1
        heading: Targets
        fingerprint: 167cb9ec05
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: indestructible-granter-in-wipe
    en:
      question: >-
        A creature gives my others indestructible but lacks it itself. Do they survive “destroy all creatures”?
      verdict: >-
        When “destroy all creatures” kills the creature that gives the others indestructible, those others
        survive: everything is destroyed at once.
      explanation: >-
        They still have indestructible at that moment. A damage sweeper is different: the damage stays
        marked, so those with lethal damage die right after losing indestructible.
      example: >-
        Your creature says “Other creatures you control have indestructible.” Wrath of God destroys it
        and none of your others.
      phrasings:
        - the thing giving indestructible dies in the wrath, do the rest die too
        - do creatures die one at a time in a board wipe
        - other creatures have indestructible and the source gets wiped
        - does the wipe kill the protector first and then my team
    fr:
      question: >-
        Une créature donne l'indestructible à mes autres créatures sans l'avoir. Survivent-elles à « détruisez
        toutes les créatures » ?
      verdict: >-
        Quand « détruisez toutes les créatures » tue celle qui donne l'indestructible aux autres, celles-ci
        survivent : tout est détruit en même temps.
      explanation: >-
        Elles ont encore l'indestructible à cet instant. Des blessures de masse, elles, restent marquées
        : les créatures mortellement blessées meurent juste après avoir perdu l'indestructible.
      example: >-
        Votre créature dit « Les autres créatures que vous contrôlez ont l'indestructible ». Colère de
        Dieu la détruit, et aucune de vos autres créatures.
      phrasings:
        - ce qui donne indestructible meurt dans la wrath, le reste meurt aussi
        - les créas meurent une par une dans un board wipe
        - les autres ont l'indestructible et la source se fait raser
        - la wrath tue d'abord le protecteur puis mes créas
    concepts: [indestructible, mass-removal, gain-ability|static-ability]
    twins: [indestructible-lost-after-damage]
    cards:
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
    cites:
      - rule: cr@2026-08-07:608.2f
        heading: Resolving Spells and Abilities
        fingerprint: 49e82963d8
      - rule: cr@2026-08-07:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
      - rule: cr@2026-08-07:611.3b
        heading: Continuous Effects
        fingerprint: d167569761
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: permanents-shield-not-player
    en:
      question: >-
        My permanents have hexproof or indestructible. Does that protect me as well?
      verdict: >-
        Hexproof or indestructible on your permanents does nothing for you: a player isn't a permanent,
        and can still be targeted and dealt damage.
      explanation: >-
        You are covered only by an effect that says “you” have hexproof or protection. Your spells and
        the cards in your hand or graveyard aren't permanents either.
      example: >-
        After Heroic Intervention, Diabolic Edict can still target you and make you sacrifice a creature.
      phrasings:
        - am I a permanent
        - does giving my board hexproof give me hexproof
        - can I be targeted if all my permanents have hexproof
        - do players count as permanents
    fr:
      question: >-
        Mes permanents ont la défense talismanique ou l'indestructible. Suis-je protégé moi aussi ?
      verdict: >-
        La défense talismanique ou l'indestructible de vos permanents ne vous protège pas : un joueur
        n'est pas un permanent, et peut toujours être ciblé et blessé.
      explanation: >-
        Seul un effet disant que « vous » avez la défense talismanique ou une protection vous couvre.
        Vos sorts et les cartes de votre main ou de votre cimetière ne sont pas non plus des permanents.
      example: >-
        Après Intervention héroïque, Édit diabolique peut encore vous cibler et vous faire sacrifier une
        créature.
      phrasings:
        - le joueur est un permanent
        - donner hexproof à mon board me donne hexproof
        - on peut me cibler si tous mes permanents ont la défense talismanique
        - je compte comme un permanent
    concepts: [hexproof|indestructible|protection, permanent, target]
    twins: [player-hexproof-limits]
    cards:
      - name: Heroic Intervention
        fr: Intervention héroïque
        fingerprint: 6ed644bb96
      - name: Diabolic Edict
        fr: Édit diabolique
        fingerprint: 42e5f574e0
    cites:
      - rule: cr@2026-08-07:702.11b
        heading: Hexproof
        fingerprint: d87d7b9a3f
      - rule: cr@2026-08-07:702.11c
        heading: Hexproof
        fingerprint: cf3dba23d8
      - rule: cr@2026-08-07:110.1
        heading: Permanents
        fingerprint: b3d64ffb4e
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: indestructible-can-be-countered
    en:
      question: >-
        Can an indestructible card be countered, discarded or milled?
      verdict: >-
        Indestructible matters only on the battlefield: the card can be countered, discarded or milled
        like any other.
      explanation: >-
        None of those actions destroys anything, although the card ends up in the graveyard.
      example: >-
        Counterspell counters Avacyn, Angel of Hope, and she goes to the graveyard.
      phrasings:
        - can you counter an indestructible creature
        - does indestructible stop counterspells
        - is countering the same as destroying
        - can a god with indestructible be countered
    fr:
      question: >-
        Une carte indestructible peut-elle être contrecarrée, défaussée ou meulée ?
      verdict: >-
        L'indestructible ne compte que sur le champ de bataille : la carte peut être contrecarrée, défaussée
        ou meulée comme une autre.
      explanation: >-
        Aucune de ces actions ne détruit quoi que ce soit, même si la carte finit au cimetière.
      example: >-
        Contresort contrecarre Avacyn, ange de l'espoir, qui va au cimetière.
      phrasings:
        - on peut contrer une créature indestructible
        - indestructible empêche les contresorts
        - contrer c'est pareil que détruire
        - un dieu indestructible peut être contré
    concepts: [indestructible, counter-spell]
    twins: [indestructible-against-destroy-all]
    cards:
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
      - name: Avacyn, Angel of Hope
        fr: Avacyn, ange de l'espoir
        fingerprint: 057b073277
    cites:
      - rule: cr@2026-08-07:113.6
        heading: Abilities
        fingerprint: bc83040aad
      - rule: cr@2026-08-07:701.6a
        heading: Counter
        fingerprint: 55b42811cd
      - rule: cr@2026-08-07:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: indestructible-against-damage
    en:
      question: >-
        Does an indestructible creature die if it is dealt more damage than its toughness?
      verdict: >-
        An indestructible creature survives any amount of ordinary damage, from combat, a fight or a spell.
        The damage is still dealt to it.
      explanation: >-
        Lethal damage kills by destroying. As the damage isn't prevented, lifelink and “is dealt damage”
        abilities work. Wither and infect give -1/-1 counters, which can kill it.
      example: >-
        Darksteel Myr is dealt 13 damage by Blasphemous Act and stays on the battlefield.
      phrasings:
        - can you kill an indestructible creature with enough damage
        - does indestructible survive a damage board wipe
        - does indestructible die in combat
        - do indestructible creatures still take damage
    fr:
      question: >-
        Une créature indestructible meurt-elle si elle subit plus de blessures que son endurance ?
      verdict: >-
        Une créature indestructible survit à n'importe quelle quantité de blessures ordinaires, au combat
        ou d'un sort. Ces blessures lui sont bien infligées.
      explanation: >-
        Les blessures mortelles tuent en détruisant. Comme elles ne sont pas prévenues, le lien de vie
        et les capacités « subit des blessures » fonctionnent. La flétrissure et l'infection donnent des
        marqueurs -1/-1, qui peuvent la tuer.
      example: >-
        Le Myr de sombracier subit 13 blessures d'Acte blasphématoire et reste sur le champ de bataille.
      phrasings:
        - on peut tuer une créa indestructible avec assez de dégâts
        - indestructible survit à une wrath de dégâts
        - une indestructible meurt au combat
        - les indestructibles prennent quand même les dégâts
    concepts: [indestructible, damage|combat-damage|fight]
    twins: [indestructible-against-shrink]
    cards:
      - name: Darksteel Myr
        fr: Myr de sombracier
        fingerprint: 6a58bc2c68
      - name: Blasphemous Act
        fr: Acte blasphématoire
        fingerprint: 34b017398c
    cites:
      - rule: cr@2026-08-07:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
      - rule: cr@2026-08-07:120.3e
        heading: Damage
        fingerprint: a5613be6f2
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: protection-from-colors-not-colorless
    en:
      question: >-
        Does protection from a color, or from all colors, stop colorless cards?
      verdict: >-
        Protection from a color, or from every color, does nothing against colorless sources, such as
        most artifacts and lands.
      explanation: >-
        What matters is the source's own color, not the mana spent on it or the mana it makes. A multicolored
        source is stopped if any one of its colors is covered.
      example: >-
        Walking Ballista can target and damage White Knight, even if it was cast with black mana.
      phrasings:
        - can a colorless creature block something with protection from all colors
        - does pro black stop an artifact cast with black mana
        - can I equip a creature with protection from each color
        - do eldrazi get around protection from colors
    fr:
      question: >-
        La protection contre une couleur, ou contre toutes, arrête-t-elle les cartes incolores ?
      verdict: >-
        La protection contre une couleur, ou contre toutes, ne fait rien contre les sources incolores,
        comme la plupart des artefacts et des terrains.
      explanation: >-
        Seule compte la couleur de la source, pas le mana dépensé pour elle ni celui qu'elle produit.
        Une source multicolore est arrêtée dès qu'une de ses couleurs est couverte.
      example: >-
        La Baliste ambulante peut cibler et blesser le Chevalier blanc, même si elle a été lancée avec
        du mana noir.
      phrasings:
        - une créa incolore peut bloquer une protection contre toutes les couleurs
        - pro noir arrête un artefact lancé avec du mana noir
        - équiper une créature protégée contre chaque couleur
        - les eldrazi passent la protection contre les couleurs
    concepts: [protection, colorless]
    cards:
      - name: White Knight
        fr: Chevalier blanc
        fingerprint: 38acaa895e
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
    cites:
      - rule: cr@2026-08-07:702.16a
        heading: Protection
        fingerprint: b0cd782765
      - rule: cr@2026-08-07:105.2c
        heading: Colors
        fingerprint: 3d9e02ad70
      - rule: cr@2026-08-07:105.4
        heading: Colors
        fingerprint: b76633874b
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
