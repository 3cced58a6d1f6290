title:
  en: A manifested card exiled and returned
  fr: Carte manifestée exilée puis renvoyée
rulings:
  - id: blink-returns-face-up
    en:
      question: >-
        A manifested permanent is exiled and then returned to the battlefield. Does it come back face
        up?
      verdict: >-
        A manifested permanent that is exiled and returned comes back face up, except that an instant,
        a sorcery or an Aura with nothing to enchant stays in exile.
      explanation: >-
        It returns as a new object that is no longer manifested, and permanents enter face up by default.
        You don't pay its mana cost.
      example: >-
        You cast Cloudshift on your manifested Colossal Dreadmaw and get the face-up 6/6.
      phrasings:
        - what happens if I blink a manifest
        - flicker a face-down creature, does it come back face down
        - Cloudshift on my manifested fatty
        - exile and return a manifested land or artifact
        - is it still a 2/2 after Ephemerate on a manifest
        - manifest blink combo
        - do I get the real card for free by flickering my manifest
        - my manifested dragon is exiled for a moment, which way up does it come back
        - I make my manifest leave and come back, is it still hidden
        - Restoration Angel on a manifested artifact, do I get the artifact
        - do I pay anything when my manifested creature returns from exile
        - flicker my manifest to cheat the fatty in?
    fr:
      question: >-
        Un permanent manifesté est exilé puis renvoyé sur le champ de bataille. Revient-il face visible
        ?
      verdict: >-
        Un permanent manifesté exilé puis renvoyé revient face visible, sauf un éphémère, un rituel ou
        une aura sans rien à enchanter, qui restent en exil.
      explanation: >-
        Il revient comme un nouvel objet, qui n'est plus manifesté, et un permanent arrive face visible
        par défaut. Vous ne payez pas son coût de mana.
      example: >-
        Vous lancez Changenuage sur votre Gueuleffroi colossal manifesté et obtenez la 6/6 face visible.
      phrasings:
        - il se passe quoi si je blink un manifest
        - flicker une créature face cachée, elle revient face cachée ?
        - Changenuage sur mon gros thon manifesté
        - exiler puis renvoyer un terrain ou un artefact manifesté
        - c'est encore une 2/2 après Ephemerate sur une manifestation ?
        - combo manifest blink
        - j'ai la vraie carte gratuitement en blinkant ma manifestation ?
        - mon dragon manifesté est exilé un instant, il revient dans quel sens ?
        - je fais sortir puis revenir ma manifestation, elle est toujours cachée ?
        - Ange de la restauration sur un artefact manifesté, j'obtiens l'artefact ?
        - dois-je payer quelque chose quand ma créature manifestée revient de l'exil ?
        - je flicker mon manifest, il revient à l'endroit ou à l'envers ?
        - ma carte manifestée fait un aller-retour en exil, elle redevient une 2/2 ou la vraie créature
          ?
    concepts: [face-down, blink]
    twins: [blink-instant-sorcery]
    cards:
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
      - name: Colossal Dreadmaw
        fr: Gueuleffroi colossal
        fingerprint: 6d8920936a
    cites:
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:110.5b
        heading: Permanents
        fingerprint: 08fda45cca
      - rule: cr@2026-08-07:400.4a
        heading: General
        fingerprint: 76656eb03e
      - rule: cr@2026-08-07:303.4g
        heading: Enchantments
        fingerprint: facc2ec26e
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: blink-not-turned-face-up
    en:
      question: >-
        A blinked manifest comes back face up. Does that count as being turned face up?
      verdict: >-
        A blinked manifest that comes back face up is a new object and wasn't turned face up, so “turned
        face up” abilities don't trigger or apply.
      explanation: >-
        The face-down permanent left the battlefield and a different, face-up one arrived. No permanent
        went from face down to face up.
      example: >-
        You control Secret Plans and cast Cloudshift on a manifested Grizzly Bears. You don't draw a card.
      phrasings:
        - does flickering a manifest trigger turned face up abilities
        - blink a face-down guy with Secret Plans out, do I draw
        - is Cloudshift the same as unmorphing
        - blink counts as turn face up?
        - when this is turned face up trigger after Ephemerate
        - Trail of Mystery bonus on a flickered manifest
        - exiled and returned face up, was it turned up
        - my manifested card has a bonus for being turned face up, do I get it by making it leave and
          come back
        - is returning from exile face up the same as being turned over
        - does my unmorph trigger go off if I flicker the creature
        - I have an enchantment that rewards turning things face up, does a blinked manifest count
        - Resto my face-down guy, do I get the flip trigger
    fr:
      question: >-
        Une carte manifestée blinkée revient face visible. Considère-t-on qu'elle a été retournée face
        visible ?
      verdict: >-
        Une carte manifestée blinkée qui revient face visible est un nouvel objet et n'a pas été retournée
        : les capacités liées au retournement ne se déclenchent ni ne s'appliquent.
      explanation: >-
        Le permanent face cachée a quitté le champ de bataille et un autre est arrivé, face visible. Aucun
        permanent n'est passé de face cachée à face visible.
      example: >-
        Vous contrôlez Plans secrets et lancez Changenuage sur des Grizzlis manifestés. Vous ne piochez
        pas.
      phrasings:
        - flicker un manifest déclenche-t-il les capacités « retournée face visible »
        - je blink une bête face cachée avec Plans secrets, je pioche ?
        - Changenuage c'est pareil que démorpher ?
        - un blink compte comme un retournement ?
        - trigger quand elle est retournée face visible après Ephemerate
        - bonus de Piste de mystère sur une manifestation blinkée
        - exilée puis renvoyée face visible, a-t-elle été retournée
        - ma carte manifestée a un effet quand elle est retournée face visible, je l'ai en la faisant
          sortir puis revenir ?
        - revenir de l'exil face visible, c'est pareil qu'être retournée face visible ?
        - mon trigger de démorph part si je flicker la créature ?
        - mon enchantement récompense les retournements, une manifestation blinkée compte ?
        - Changenuage sur ma créature face cachée déclenche-t-il sa capacité de retournement ?
        - exilée puis ramenée, ma carte manifestée est-elle considérée comme remise à l'endroit ?
    concepts: [face-down, blink, turn-face-up]
    twins: [manifest-turn-up-mana-cost]
    cards:
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
      - name: Secret Plans
        fr: Plans secrets
        fingerprint: 633d1935ee
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:110.5b
        heading: Permanents
        fingerprint: 08fda45cca
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: blink-planeswalker
    en:
      question: >-
        A manifested planeswalker card is exiled and returned to the battlefield. Does it get loyalty
        counters?
      verdict: >-
        A manifested planeswalker card that is exiled and returned to the battlefield comes back face
        up with its starting loyalty.
      explanation: >-
        This time it really enters the battlefield as a planeswalker, so it gets as many loyalty counters
        as its printed loyalty.
      example: >-
        You cast Cloudshift on your manifested Ajani Goldmane. He comes back with four loyalty counters.
      phrasings:
        - Cloudshift on a manifested PW
        - blink a face-down walker, how much loyalty
        - does a flickered manifest planeswalker die
        - manifest planeswalker blink
        - I exile and return my 2/2 and it's a Jace
        - can I cheat a walker into play with manifest and Ephemerate
        - loyalty counters after flickering a manifest
        - there's a Liliana under my manifest and I make it leave and come back, does she survive
        - my manifested planeswalker returns from exile, with counters or at zero
        - Restoration Angel on a manifest that's really a walker
        - does a manifested Chandra come back usable after a flicker
        - blinked my face-down Ugin, full loyalty?
    fr:
      question: >-
        Une carte de planeswalker manifestée est exilée puis renvoyée sur le champ de bataille. Reçoit-elle
        des marqueurs « loyauté » ?
      verdict: >-
        Une carte de planeswalker manifestée, exilée puis renvoyée sur le champ de bataille, revient face
        visible avec sa loyauté de départ.
      explanation: >-
        Cette fois, elle arrive réellement sur le champ de bataille comme planeswalker : elle reçoit donc
        autant de marqueurs que sa loyauté imprimée.
      example: >-
        Vous lancez Changenuage sur votre Ajani Crinièredor manifesté. Il revient avec quatre marqueurs
        « loyauté ».
      phrasings:
        - Changenuage sur un PW manifesté
        - blink un arpenteur face cachée, combien de loyauté
        - un planeswalker manifesté meurt-il si je le flicker
        - manifest planeswalker blink
        - j'exile puis renvoie ma 2/2 et c'est un Jace
        - je peux tricher un walker avec manifest et Ephemerate ?
        - marqueurs loyauté après le blink d'une manifestation
        - il y a Liliana sous ma manifestation et je la fais sortir puis revenir, elle survit ?
        - mon planeswalker manifesté revient de l'exil, avec ses marqueurs ou à zéro ?
        - Ange de la restauration sur un manifest qui est en fait un arpenteur
        - une Chandra manifestée revient-elle utilisable après un flicker ?
        - je blink mon Ugin face cachée, il a toute sa loyauté ?
        - 'ma carte manifestée est un planeswalker, je l''exile et elle revient aussitôt : combien de
          points a-t-il ?'
    concepts: [face-down, blink, planeswalker|loyalty]
    twins: [turn-up-planeswalker]
    cards:
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
      - name: Ajani Goldmane
        fr: Ajani Crinièredor
        fingerprint: ac7beeddff
    cites:
      - rule: cr@2026-08-07:306.5b
        heading: Planeswalkers
        fingerprint: 2aa9862c05
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:110.5b
        heading: Permanents
        fingerprint: 08fda45cca
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: blink-aura
    en:
      question: >-
        A manifested Aura card is exiled and returned to the battlefield. What does it enchant?
      verdict: >-
        A manifested Aura card that is exiled and returned comes back face up, attached to something it
        can legally enchant, chosen by the player who will control it.
      explanation: >-
        An Aura that enters without being cast has its host chosen as it enters, within the limits of
        its enchant ability. If there is no legal choice, it stays in exile.
      example: >-
        You cast Cloudshift on your manifested Pacifism and have it return on your opponent's Serra Angel.
      phrasings:
        - Cloudshift on a manifested Aura
        - blink a face-down enchant creature, who picks what it goes on
        - can I attach my manifested Rancor by flickering it
        - manifest aura blink
        - I exile and return my 2/2 and it's a Pacifism
        - does a flickered manifest aura come back attached
        - Ephemerate a manifested Curse onto a player
        - my manifest is really an Aura and it leaves and comes back, can I stick it on their creature
        - a manifested Aura returns from exile, who decides what wears it
        - Restoration Angel on a manifested creature enchantment with other creatures around
        - can a flickered face-down Aura go on a hexproof guy
        - blinked my manifest and it's an aura, do I pick where it goes
    fr:
      question: >-
        Une carte d'aura manifestée est exilée puis renvoyée sur le champ de bataille. Qu'enchante-t-elle
        ?
      verdict: >-
        Une carte d'aura manifestée, exilée puis renvoyée, revient face visible, attachée à ce qu'elle
        peut légalement enchanter, au choix du joueur qui la contrôlera.
      explanation: >-
        Quand une aura arrive sans être lancée, on choisit son hôte à son arrivée, dans les limites de
        sa capacité d'enchanter. Faute de choix légal, elle reste en exil.
      example: >-
        Vous lancez Changenuage sur votre Pacifisme manifesté et le faites revenir sur l'Ange de Serra
        adverse.
      phrasings:
        - Changenuage sur une aura manifestée
        - blink un enchantement de créature face cachée, qui choisit où il va
        - je peux attacher ma Rancœur manifestée en la flickant ?
        - manifest aura blink
        - j'exile puis renvoie ma 2/2 et c'est un Pacifisme
        - une aura manifestée blinkée revient-elle attachée
        - Ephemerate sur une malédiction manifestée pour la mettre sur un joueur
        - 'ma manifestation est en fait une aura, elle sort puis revient : je peux la coller sur sa créature
          ?'
        - une aura manifestée revient de l'exil, qui décide de son porteur ?
        - Ange de la restauration sur une aura manifestée avec d'autres créatures en jeu
        - une aura face cachée flickée peut aller sur une créa hexproof ?
        - je blink mon manifest et c'est une aura, je la pose où je veux ?
        - j'exile et ramène mon enchantement de créature manifesté, sur qui arrive-t-il ?
    concepts: [face-down, blink, aura]
    twins: [turn-up-aura, blink-aura-no-legal-host]
    cards:
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
      - name: Pacifism
        fr: Pacifisme
        fingerprint: 3b1c408a8a
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
    cites:
      - rule: cr@2026-08-07:303.4f
        heading: Enchantments
        fingerprint: 080259cbbb
      - rule: cr@2026-08-07:303.4g
        heading: Enchantments
        fingerprint: facc2ec26e
      - rule: cr@2026-08-07:110.5b
        heading: Permanents
        fingerprint: 08fda45cca
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: blink-aura-no-legal-host
    en:
      question: >-
        A manifested Aura card is exiled and should return, but there is nothing it could legally enchant.
        Where does it go?
      verdict: >-
        A manifested Aura card that is exiled and should return stays in exile if there is nothing it
        could legally enchant.
      explanation: >-
        An Aura with no legal host doesn't enter at all and remains where it is. It doesn't go to the
        graveyard, and it doesn't come back face down.
      example: >-
        Your manifested Pacifism is the only creature on the battlefield, and you cast Cloudshift on it.
        Pacifism remains exiled.
      phrasings:
        - blink a manifested Aura with nothing to enchant
        - flickered my face-down Pacifism and there's no other creature
        - manifest aura blink no legal host
        - Cloudshift a manifested aura on an empty board, graveyard or exile
        - the returning face-down aura can't attach to anything
        - exile and return a manifested enchant artifact with no artifacts around
        - does a blinked manifest aura with no valid host stay exiled
        - my manifested Aura was the only creature in play and I flicker it, where does it end up
        - a face-down Aura should come back from exile but there is nobody to enchant
        - no creatures on the battlefield when my blinked manifested Aura returns
        - my manifested Aura leaves and comes back with nowhere to go, bin or exile
        - blinked manifest is an aura and no one is left to carry it
    fr:
      question: >-
        Une carte d'aura manifestée est exilée et doit revenir, mais il n'y a rien qu'elle puisse légalement
        enchanter. Où va-t-elle ?
      verdict: >-
        Une carte d'aura manifestée qui est exilée et doit revenir reste en exil s'il n'y a rien qu'elle
        puisse légalement enchanter.
      explanation: >-
        Une aura sans hôte légal n'arrive pas du tout et demeure où elle est. Elle ne va pas au cimetière
        et ne revient pas face cachée.
      example: >-
        Votre Pacifisme manifesté est la seule créature sur le champ de bataille, et vous lancez Changenuage
        dessus. Le Pacifisme reste exilé.
      phrasings:
        - blink une aura manifestée sans rien à enchanter
        - j'ai flické mon Pacifisme face cachée et il n'y a aucune autre créature
        - manifest aura blink aucun hôte légal
        - Changenuage sur une aura manifestée avec un board vide, cimetière ou exil
        - l'aura face cachée qui revient ne peut rien enchanter
        - exiler puis renvoyer une aura d'artefact manifestée sans artefact en jeu
        - une aura manifestée blinkée sans hôte reste-t-elle exilée
        - mon aura manifestée était la seule créature en jeu et je la flicker, elle finit où ?
        - une aura face cachée doit revenir de l'exil mais il n'y a personne à enchanter
        - aucune créature en jeu au retour de mon aura manifestée blinkée
        - mon aura manifestée sort puis revient sans porteur possible, cimetière ou exil ?
        - blink d'un manifest qui est une aura alors que la table est vide, elle va au grave ?
        - Changenuage sur ma Rancœur manifestée et je n'ai pas d'autre créature, lui non plus
    concepts: [face-down, blink, aura, nothing-to-enchant]
    twins: [turn-up-aura, blink-aura]
    cards:
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
      - name: Pacifism
        fr: Pacifisme
        fingerprint: 3b1c408a8a
    cites:
      - rule: cr@2026-08-07:303.4g
        heading: Enchantments
        fingerprint: facc2ec26e
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: blink-dfc
    en:
      question: >-
        A manifested double-faced card is exiled and returned to the battlefield. Which face is up?
      verdict: >-
        A manifested double-faced card that is exiled and returned comes back front face up, untransformed;
        if that face is an instant or sorcery, it stays in exile.
      explanation: >-
        A double-faced card put onto the battlefield uses its front face unless the effect says “transformed”.
        You can't pick the back of a modal one, so Bala Ged Recovery would remain exiled.
      example: >-
        You cast Cloudshift on your manifested Screeching Bat. It returns as the Bat, not as Stalking
        Vampire.
      phrasings:
        - Cloudshift on a manifested DFC
        - blink a face-down werewolf, which side comes back
        - does a flickered two-sided manifest return transformed
        - manifest double-faced blink
        - can I get the land side by blinking a manifested MDFC
        - I exile and return my 2/2 and it's a Delver
        - front or back after Ephemerate on a double-faced manifest
        - my manifest has two faces and it leaves and comes back, day side or night side
        - a manifested werewolf returns from exile, human or wolf
        - may I choose the back when my flickered manifest is double-sided
        - Restoration Angel on a manifested transform card, which face do I get
        - blinked my face-down Delver of Secrets, flipped or not
    fr:
      question: >-
        Une carte recto-verso manifestée est exilée puis renvoyée sur le champ de bataille. Quelle face
        est visible ?
      verdict: >-
        Une carte recto-verso manifestée, exilée puis renvoyée, revient sur son recto, non transformée
        ; si ce recto est un éphémère ou un rituel, elle reste en exil.
      explanation: >-
        Une carte recto-verso mise sur le champ de bataille présente son recto, sauf si l'effet dit «
        transformée ». Vous ne pouvez pas choisir le verso d'une carte modale : la Récupération de Bala
        Ged resterait donc exilée.
      example: >-
        Vous lancez Changenuage sur votre Chauve-souris grinçante manifestée. Elle revient en Chauve-souris,
        pas en Vampire en chasse.
      phrasings:
        - Changenuage sur une DFC manifestée
        - blink un loup-garou face cachée, quel côté revient
        - une recto-verso manifestée flickée revient-elle transformée
        - manifest double face blink
        - je peux avoir le côté terrain en blinkant une MDFC manifestée ?
        - j'exile puis renvoie ma 2/2 et c'est un Delver
        - recto ou verso après Ephemerate sur une manifestation double face
        - 'ma manifestation a deux faces, elle sort puis revient : côté jour ou côté nuit ?'
        - un loup-garou manifesté revient de l'exil, en humain ou en loup ?
        - puis-je choisir le verso quand mon manifest flické est une double face ?
        - Ange de la restauration sur une carte recto-verso manifestée, j'obtiens quelle face ?
        - je blink mon Delver face cachée, il revient déjà transformé ou en 1/1 ?
        - j'exile et ramène une carte manifestée imprimée des deux côtés, lequel est visible ?
    concepts: [face-down, blink, double-faced]
    twins: [turn-up-dfc]
    cards:
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
      - name: Screeching Bat // Stalking Vampire
        fr: Chauve-souris grinçante // Vampire en chasse
        fingerprint: 33780c7bc3
      - name: Bala Ged Recovery // Bala Ged Sanctuary
        fr: Récupération de Bala Ged // Sanctuaire de Bala Ged
        fingerprint: 29c1a22e8d
    cites:
      - rule: cr@2026-08-07:712.14
        heading: Double-Faced Cards
        fingerprint: a34f14d877
      - rule: cr@2026-08-07:712.14b
        heading: Double-Faced Cards
        fingerprint: 42526c6fef
      - rule: cr@2026-08-07:400.4a
        heading: General
        fingerprint: 76656eb03e
      - rule: cr@2026-08-07:712.14a
        heading: Double-Faced Cards
        fingerprint: 11691990c3
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: blink-instant-sorcery
    en:
      question: >-
        A manifested instant or sorcery card is exiled and should return to the battlefield. What happens?
      verdict: >-
        A manifested instant or sorcery card that is exiled and should return stays in exile: such a card
        can't enter the battlefield.
      explanation: >-
        In exile it is no longer a face-down creature, just the card itself. It isn't cast and doesn't
        come back face down, even if a continuous effect would remove its card type once on the battlefield.
      example: >-
        You cast Cloudshift on your manifested Lightning Bolt. The Bolt remains exiled and deals no damage.
      phrasings:
        - Cloudshift on a manifested sorcery
        - blink a face-down card that's an instant
        - do I get to cast my manifested Bolt if I flicker it
        - manifest instant blink
        - I exile and return my 2/2 and it's a Wrath
        - does a flickered manifested sorcery go to the graveyard or stay exiled
        - an effect would change its type in play, does the blinked instant return then
        - I try to save my manifest with a flicker but there's a sorcery underneath, does it come back
        - a manifested instant is exiled for a moment, is it lost for good
        - Restoration Angel on a manifest that's really a Counterspell
        - my face-down card leaves and comes back but it's not a permanent card
        - blinked my manifest and it's a burn spell, what now
    fr:
      question: >-
        Une carte d'éphémère ou de rituel manifestée est exilée et doit revenir sur le champ de bataille.
        Que se passe-t-il ?
      verdict: >-
        Une carte d'éphémère ou de rituel manifestée qui est exilée et doit revenir reste en exil : une
        telle carte ne peut pas arriver sur le champ de bataille.
      explanation: >-
        En exil, ce n'est plus une créature face cachée, mais la carte elle-même. Elle n'est pas lancée
        et ne revient pas face cachée, même si un effet continu devait lui ôter son type après son arrivée.
      example: >-
        Vous lancez Changenuage sur votre Foudre manifestée. La Foudre reste exilée et n'inflige aucune
        blessure.
      phrasings:
        - Changenuage sur un rituel manifesté
        - blink une carte face cachée qui est un éphémère
        - je lance ma Foudre manifestée si je la flicker ?
        - manifest instant blink
        - j'exile puis renvoie ma 2/2 et c'est une Colère de Dieu
        - un rituel manifesté blinké va au cimetière ou reste exilé
        - un effet changerait son type en jeu, l'éphémère blinké revient-il alors
        - je veux sauver ma manifestation avec un blink mais c'est un rituel en dessous, elle revient
          ?
        - un éphémère manifesté est exilé un instant, il est perdu pour de bon ?
        - Ange de la restauration sur un manifest qui est en fait un Contresort
        - ma carte face cachée doit sortir puis revenir mais ce n'est pas une carte de permanent
        - je flicker mon manifest et c'est un sorcery, il se passe quoi ?
        - j'exile ma 2/2 manifestée pour la ramener et la carte dessous est un éphémère, elle reste en
          exil ?
    concepts: [face-down, blink, instant-sorcery]
    twins: [turn-up-instant-sorcery, blink-returns-face-up]
    cards:
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-08-07:400.4a
        heading: General
        fingerprint: 76656eb03e
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model
