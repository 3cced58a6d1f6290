title:
  en: Bolster
  fr: Renforcement
rulings:
  - id: bolster-on-resolution
    en:
      question: >-
        When is bolster carried out, and when is the creature chosen?
      verdict: >-
        You bolster as the spell or ability that says to do so resolves; no creature is chosen before
        then.
      explanation: >-
        Bolster is a keyword action, an instruction followed during resolution. Toughness is compared
        at that moment, so anything done in response can change which creature gets the counters.
      example: >-
        You cast Cached Defenses with Llanowar Elves and Grizzly Bears out. Lightning Bolt kills the Elves
        in response, so the Bears get the three counters.
      phrasings:
        - when do I pick the creature for bolster
        - is bolster locked in on cast or on resolution
        - they kill my smallest guy in response to bolster, what now
        - do I have to announce who gets bolstered when I cast the spell
        - bolster timing
        - at what point is toughness checked for bolster
        - is bolster a keyword action that happens on resolution
        - 'I cast a bolster spell, then flash in a 1/1 before it finishes: can the newcomer get the counters'
        - they pump my weakest creature while my bolster waits, does it go somewhere else
        - the guy I meant to bolster got bounced, is the effect wasted or does the next one get it
        - do I decide up front who grows with bolster or only at the end
        - opp shrinks my fatty in resp to bolster, is toughness rechecked
    fr:
      question: >-
        Quand effectue-t-on le renforcement, et quand choisit-on la créature ?
      verdict: >-
        Le renforcement s'effectue à la résolution du sort ou de la capacité qui le demande ; aucune créature
        n'est choisie avant.
      explanation: >-
        Le renforcement est une action mot-clé, que l'on exécute pendant la résolution. Les endurances
        sont comparées à cet instant : ce qui est joué en réponse peut donc changer la créature qui reçoit
        les marqueurs.
      example: >-
        Vous lancez Défenses en réserve avec des Elfes de Llanowar et des Grizzlis. La Foudre tue les
        Elfes en réponse : les Grizzlis reçoivent les trois marqueurs.
      phrasings:
        - à quel moment je choisis la créature pour le renforcement
        - le bolster se décide au lancement ou à la résolution
        - il tue ma petite bête en réponse au renforcement, il se passe quoi
        - faut-il annoncer qui est renforcé en lançant le sort
        - timing renforcement
        - quand est-ce qu'on regarde l'endurance pour bolster
        - le renforcement est-il une action mot-clé faite à la résolution
        - j'annonce un renforcement puis je pose une 1/1 avec le flash avant qu'il se fasse, elle peut
          en profiter ?
        - il booste ma créature la plus faible pendant que mon renforcement attend, ça change de destinataire
          ?
        - la bête que je voulais renforcer a été détruite entre-temps, c'est perdu ou ça passe à la suivante
          ?
        - 'renforcement : je désigne la créature tout de suite ou plus tard, quand l''effet s''applique
          ?'
        - l'oppo bounce mon token en rép au bolster, on recompare les endurances ?
        - pour le renforcement, c'est l'état de la table au départ ou à la fin qui compte ?
    concepts: [bolster, when-chosen|resolve|respond]
    cards:
      - name: Cached Defenses
        fr: Défenses en réserve
        fingerprint: ddb450f9fd
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-08-07:701.39a
        heading: Bolster
        fingerprint: 6f6d796c09
      - rule: cr@2026-08-07:608.2d
        heading: Resolving Spells and Abilities
        fingerprint: 67ac178597
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: bolster-lowest-toughness
    en:
      question: >-
        What does bolster X do, and which creature gets the counters?
      verdict: >-
        Bolster X puts X +1/+1 counters on the creature you control with the least toughness; they all
        go on that one creature.
      explanation: >-
        Only your own creatures are compared, by their toughness at that moment. You can't spread the
        counters or give them to a tougher creature. With no creature, nothing happens.
      example: >-
        You control Llanowar Elves and Serra Angel. Cached Defenses puts all three counters on the Elves.
      phrasings:
        - how does bolster work
        - what does bolster 2 mean
        - I have a 1/1 and a 4/4 and bolster 3, who gets the counters
        - can I split bolster counters between my guys
        - can I bolster my big flier instead of my weakest creature
        - bolster lowest toughness
        - explain the bolster keyword
        - I control a 5/2 and a 1/4, which one grows when I bolster
        - does bolster go by power or by toughness
        - my opponent's creature is smaller than all of mine, does my bolster make it bigger
        - what's the number after bolster for
        - bolster 3 with a bear and a dragon out, where do the +1/+1s land
    fr:
      question: >-
        Que fait « renforcement X », et quelle créature reçoit les marqueurs ?
      verdict: >-
        « Renforcement X » met X marqueurs +1/+1 sur votre créature de plus faible endurance ; ils vont
        tous sur elle.
      explanation: >-
        On ne compare que vos créatures, d'après leur endurance du moment. Vous ne pouvez ni répartir
        les marqueurs ni les donner à une créature plus endurante. Sans créature, il ne se passe rien.
      example: >-
        Vous contrôlez des Elfes de Llanowar et l'Ange de Serra. Défenses en réserve met ses trois marqueurs
        sur les Elfes.
      phrasings:
        - comment marche le renforcement
        - ça veut dire quoi renforcement 2
        - j'ai une 1/1 et une 4/4 et je bolster 3, qui reçoit les marqueurs
        - je peux répartir les marqueurs du renforcement entre mes bêtes
        - puis-je renforcer mon gros volant plutôt que ma plus petite créature
        - renforcement endurance la plus faible
        - c'est quoi bolster
        - j'ai une 5/2 et une 1/4, laquelle grossit avec le renforcement ?
        - le renforcement se base sur la force ou sur l'endurance ?
        - la créature d'en face est plus petite que les miennes, mon renforcement va sur elle ?
        - à quoi correspond le chiffre après renforcement sur ma carte ?
        - bolster 3 avec un ours et un dragon, les +1/+1 vont sur qui ?
        - ma carte dit renforcement 1, je mets le marqueur où je veux ou sur la plus fragile ?
    concepts: [bolster, meaning|least-toughness|plus-counter|counters|divide]
    twins: [bolster-tie]
    cards:
      - name: Cached Defenses
        fr: Défenses en réserve
        fingerprint: ddb450f9fd
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
    cites:
      - rule: cr@2026-08-07:701.39a
        heading: Bolster
        fingerprint: 6f6d796c09
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: bolster-tie
    en:
      question: >-
        I bolster while several of my creatures are tied for least toughness. Which one gets the counters?
      verdict: >-
        When you bolster with several creatures tied for least toughness, you choose exactly one of them,
        and it gets all the counters.
      explanation: >-
        The player who bolsters breaks the tie as the spell or ability resolves. Power plays no part,
        and the counters can't be shared among the tied creatures.
      example: >-
        With Llanowar Elves and Gladecover Scout, both 1/1, Cached Defenses puts three counters on whichever
        one you pick.
      phrasings:
        - bolster with two creatures of the same toughness
        - I have three 1/1 tokens and bolster, do they all get counters
        - who breaks a bolster tie
        - bolster tiebreak
        - my 3/2 and my 1/2 have equal toughness, which is bolstered
        - can I split bolster among tied creatures
        - two 2/2s are my smallest guys, do I get to pick for bolster
        - my creatures are all 2/2, who benefits from bolster
        - two equally small guys and one bolster, one counter each?
        - bolster with a pair of identical tokens, do I or my opponent decide
        - a 4/1 and a 1/1 are both lowest, does power settle the bolster
        - no single weakest creature when I bolster, is it random
    fr:
      question: >-
        J'effectue un renforcement alors que plusieurs de mes créatures sont à égalité pour l'endurance
        la plus faible. Laquelle reçoit les marqueurs ?
      verdict: >-
        Lors d'un renforcement, si plusieurs de vos créatures sont à égalité pour la plus faible endurance,
        vous en choisissez une seule, qui reçoit tous les marqueurs.
      explanation: >-
        Le joueur qui effectue le renforcement tranche pendant la résolution. La force n'entre pas en
        compte, et les marqueurs ne se partagent pas entre les ex æquo.
      example: >-
        Avec des Elfes de Llanowar et l'Éclaireuse des clairières, toutes deux 1/1, Défenses en réserve
        met trois marqueurs sur la créature de votre choix.
      phrasings:
        - renforcement avec deux créatures de même endurance
        - j'ai trois jetons 1/1 et je bolster, ils ont tous des marqueurs ?
        - qui départage en cas d'égalité pour le renforcement
        - bolster ex aequo
        - ma 3/2 et ma 1/2 ont une endurance identique, laquelle est renforcée
        - partager le renforcement entre les créatures à égalité
        - deux 2/2 sont mes plus petites bêtes, je choisis pour le bolster ?
        - mes créatures sont toutes des 2/2, qui profite du renforcement ?
        - deux bêtes aussi fragiles l'une que l'autre, le renforcement met un marqueur sur chacune ?
        - renforcement avec des jetons identiques, c'est moi ou l'adversaire qui tranche ?
        - une 4/1 et une 1/1 ont la même endu, la force départage pour le bolster ?
        - plusieurs créatures se valent pour le renforcement, on tire au sort ?
        - j'ai deux tokens pareils, je peux faire moitié-moitié avec mon bolster ?
    concepts: [bolster, tie]
    twins: [bolster-lowest-toughness]
    cards:
      - name: Cached Defenses
        fr: Défenses en réserve
        fingerprint: ddb450f9fd
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
      - name: Gladecover Scout
        fr: Éclaireuse des clairières
        fingerprint: 114e1a0579
    cites:
      - rule: cr@2026-08-07:701.39a
        heading: Bolster
        fingerprint: 6f6d796c09
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: bolster-no-target
    en:
      question: >-
        Can bolster put counters on a creature with protection, shroud or hexproof?
      verdict: >-
        Bolster doesn't target, so a creature can get the counters despite protection, shroud or hexproof.
      explanation: >-
        Bolster has you choose a creature without using the word “target”, so limits on targeting don't
        apply. If that creature alone has the least toughness, it has to get the counters.
      example: >-
        Abzan Skycaptain dies, and your creature with the least toughness has protection from white. It
        gets the two counters.
      phrasings:
        - does bolster target
        - my smallest guy has shroud, can it be bolstered
        - bolster on a pro white creature
        - bolster hexproof
        - does bolster skip a creature that can't be targeted
        - does protection from green stop a green bolster spell
        - is bolster an untargeted effect
        - my weakest creature wears Lightning Greaves, does bolster still make it bigger
        - nothing can aim at my little guy, do the bolster counters go to the next one
        - does being bolstered count as being targeted
        - my smallest creature is protected from the color of my bolster card
        - opp gave my 1/1 shroud to stop bolster, does that work
    fr:
      question: >-
        Le renforcement peut-il mettre des marqueurs sur une créature qui a le linceul, la défense talismanique
        ou une protection ?
      verdict: >-
        Le renforcement ne cible pas : une créature peut recevoir les marqueurs malgré protection, linceul
        ou défense talismanique.
      explanation: >-
        Le renforcement fait choisir une créature sans employer le mot « cible » : les limites au ciblage
        ne jouent pas. Si cette créature est seule à avoir la plus faible endurance, elle reçoit forcément
        les marqueurs.
      example: >-
        La Capitaine céleste abzane meurt, et votre créature la moins endurante a la protection contre
        le blanc. Elle reçoit les deux marqueurs.
      phrasings:
        - est-ce que le renforcement cible
        - ma plus petite bête a le linceul, je peux la renforcer ?
        - bolster sur une créature pro blanc
        - renforcement défense talismanique
        - le bolster saute-t-il une créature inciblable
        - la protection contre le vert empêche-t-elle un renforcement vert
        - bolster marche sur hexproof ou shroud ?
        - ma créature la plus faible porte des Jambières d'éclair, le renforcement la fait grossir ?
        - on ne peut pas viser ma petite créature, les marqueurs du renforcement vont à la suivante ?
        - recevoir un renforcement, ça compte comme être ciblé ?
        - ma plus petite créature est protégée contre la couleur de ma carte de renforcement
        - l'oppo donne shroud à ma 1/1 pour bloquer le bolster, ça marche ?
        - ma bête intouchable peut-elle recevoir les marqueurs d'un renforcement ?
    concepts: [bolster, hexproof|shroud|protection|target|no-target]
    cards:
      - name: Abzan Skycaptain
        fr: Capitaine céleste abzane
        fingerprint: 338da2cdfd
    cites:
      - rule: cr@2026-08-07:701.39a
        heading: Bolster
        fingerprint: 6f6d796c09
      - rule: cr@2026-08-07:115.10a
        heading: Targets
        fingerprint: be90050a89
      - rule: cr@2026-08-07:702.18a
        heading: Shroud
        fingerprint: d27e0a2a59
      - rule: cr@2026-08-07:702.16b
        heading: Protection
        fingerprint: 6052ba3fea
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model
