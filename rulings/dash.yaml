title:
  en: Dash
  fr: Précipitation
rulings:
  - id: dash-alt-cost-haste
    en:
      question: >-
        How does dash work when I cast a creature that has it?
      verdict: >-
        You may pay the dash cost instead of the mana cost; if you do, the creature has haste and returns
        to hand at the next end step.
      explanation: >-
        Dash is an optional alternative cost, printed after the keyword. You are still casting the creature
        spell. If you pay the normal mana cost, dash gives no haste and the creature stays.
      example: >-
        Cast Mardu Scout for {1}{R} and it can attack at once; cast it for {R}{R} and it is an ordinary
        3/1.
      phrasings:
        - what does dash do
        - does a dashed creature have haste
        - do I pay the dash cost on top of the mana cost
        - can I hard cast a dash guy without dashing it
        - is dash an alternative cost
        - can I swing right away after dashing Ragavan
        - dash keyword explained
        - 'my goblin shows two prices, a normal one and a dash one: what''s the difference'
        - what do I gain by paying dash rather than the regular cost
        - is a dashed guy summoning sick
        - am I forced to use dash when I play the card
        - I paid full price for a creature with dash, can it attack this turn
    fr:
      question: >-
        Comment fonctionne la précipitation quand je lance une créature qui l'a ?
      verdict: >-
        Si vous payez le coût de précipitation au lieu du coût de mana, la créature a la célérité et revient
        en main à la prochaine étape de fin.
      explanation: >-
        La précipitation est un coût alternatif facultatif, indiqué après le mot-clé. Vous lancez bel
        et bien le sort de créature. Si vous payez le coût de mana normal, la précipitation ne donne pas
        la célérité et la créature reste.
      example: >-
        Lancé pour {1}{R}, l'Éclaireur marduen peut attaquer aussitôt ; lancé pour {R}{R}, c'est une 3/1
        ordinaire.
      phrasings:
        - ça fait quoi la précipitation
        - une créature dashée a-t-elle la célérité
        - le coût de précipitation se paie en plus du coût de mana ?
        - je peux jouer ma bête normalement sans le dash
        - le dash est-il un coût alternatif
        - je peux attaquer direct après avoir dash Ragavan
        - explication mot-clé précipitation
        - 'mon gobelin a deux prix, le normal et celui de précipitation : quelle différence ?'
        - quel intérêt de payer la précipitation plutôt que le coût habituel ?
        - une créa dashée a le mal d'invoc ?
        - suis-je obligé d'utiliser la précipitation quand je pose la carte ?
        - j'ai payé plein tarif une créature avec la précipitation, elle peut attaquer ce tour ?
        - précipitation, ça veut dire quoi et ça donne quoi à la créature ?
    concepts: [dash, meaning|haste|alternative-cost|cost|summoning-sickness|attack]
    cards:
      - name: Mardu Scout
        fr: Éclaireur marduen
        fingerprint: bfd9ca4aa2
    cites:
      - rule: cr@2026-08-07:702.109a
        heading: Dash
        fingerprint: 3b2fe4b3c8
      - rule: cr@2026-08-07:702.10b
        heading: Haste
        fingerprint: 94865b1cbf
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: dash-return-end-step
    en:
      question: >-
        My dashed creature is still on the battlefield when the next end step begins. What happens to
        it?
      verdict: >-
        A dashed creature that is still on the battlefield when the next end step begins returns to its
        owner's hand.
      explanation: >-
        Paying the dash cost sets up a delayed triggered ability for the beginning of the next end step.
        The return is mandatory, whether or not the creature attacked, and it goes to the owner even if
        someone else now controls it.
      example: >-
        You dash Goblin Heelcutter and it survives combat. In your end step it goes back to your hand,
        ready to be cast again.
      phrasings:
        - when does a dashed creature go back to hand
        - do I have to pick up my dash guy at end of turn
        - dash bounce EOT
        - can I keep a dashed creature on the board past the end step
        - is a dashed creature sacrificed or returned at the end of the turn
        - whose hand does a dashed creature go to
        - my dasher didn't attack, does it still bounce
        - 'I dashed my orc, it attacked and survived: what happens as the turn wraps up'
        - can I leave my dashed guy out to block on their turn
        - at what moment do I take back a creature played for its dash cost
        - is the dash self-bounce optional
    fr:
      question: >-
        Ma créature lancée avec la précipitation est toujours sur le champ de bataille au début de la
        prochaine étape de fin. Que devient-elle ?
      verdict: >-
        Une créature lancée avec la précipitation qui est encore sur le champ de bataille au début de
        la prochaine étape de fin retourne dans la main de son propriétaire.
      explanation: >-
        Payer le coût de précipitation crée une capacité déclenchée à retardement pour la prochaine étape
        de fin. Le retour est obligatoire, que la créature ait attaqué ou non, et se fait chez son propriétaire
        même si un autre joueur la contrôle.
      example: >-
        Vous lancez le Tranchetalon gobelin avec la précipitation et il survit au combat. À votre étape
        de fin, il revient dans votre main, prêt à être relancé.
      phrasings:
        - quand est-ce qu'une créature dashée remonte en main
        - suis-je obligé de reprendre ma bête précipitée en fin de tour
        - dash bounce fin de tour
        - puis-je garder la créature en jeu après l'étape de fin avec la précipitation
        - 'précipitation : sacrifiée ou renvoyée à la fin du tour'
        - dans la main de qui revient une créature dashée
        - elle n'a pas attaqué, le dash la remonte quand même ?
        - mon orque précipité a attaqué et il est toujours là, que devient-il quand le tour se termine
          ?
        - combien de temps une créature lancée en précipitation reste-t-elle sur la table ?
        - je peux laisser ma créa dashée pour bloquer au tour adverse ?
        - à quel moment je reprends en main la créature jouée pour son coût de précipitation ?
        - le retour en main du dash est facultatif ?
        - ma créature précipitée revient en main quand, juste après le combat ou en fin de tour ?
    concepts: [dash, end-step|bounce|hand|delayed-trigger]
    twins: [dash-left-battlefield, dash-copy]
    cards:
      - name: Goblin Heelcutter
        fr: Tranchetalon gobelin
        fingerprint: 743b3ddf52
    cites:
      - rule: cr@2026-08-07:702.109a
        heading: Dash
        fingerprint: 3b2fe4b3c8
      - rule: cr@2026-08-07:603.7c
        heading: Handling Triggered Abilities
        fingerprint: 1472eb71de
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: dash-any-zone
    en:
      question: >-
        Can I use dash to cast a creature from somewhere other than my hand?
      verdict: >-
        Dash works from any zone, but outside your hand only if something else already lets you cast the
        card from there.
      explanation: >-
        Dash changes what you pay and gives no permission to cast from another zone. As it is an alternative
        cost, it can't be combined with another one, such as casting the card without paying its mana
        cost.
      example: >-
        Future Sight lets you cast Mardu Scout from the top of your library, and you may pay its dash
        cost to do so.
      phrasings:
        - can I dash from the graveyard
        - dash Ragavan from the command zone
        - I may cast the exiled card this turn, can I dash it
        - does dash only work from hand
        - dash off the top of my library
        - which zones can I dash from
        - does dash by itself let me cast a card out of my yard
        - a card I exiled is playable until end of turn, is its dash cost an option
        - can you dash a creature sitting in the yard or in exile
        - may my commander be dashed straight out of the command zone
        - does the card have to be in my hand for me to dash it
    fr:
      question: >-
        Puis-je utiliser la précipitation pour lancer une créature depuis une autre zone que ma main ?
      verdict: >-
        La précipitation s'utilise depuis n'importe quelle zone, mais, hors de votre main, seulement si
        autre chose vous permet déjà de lancer la carte depuis cette zone.
      explanation: >-
        La précipitation change ce que vous payez, sans autoriser à lancer depuis une autre zone. Étant
        un coût alternatif, elle ne se cumule pas avec un autre, comme lancer la carte sans payer son
        coût de mana.
      example: >-
        Vision de l'avenir vous permet de lancer l'Éclaireur marduen du dessus de votre bibliothèque,
        et vous pouvez le faire pour son coût de précipitation.
      phrasings:
        - je peux dash depuis le cimetière ?
        - précipitation de Ragavan depuis la zone de commandement
        - j'ai le droit de lancer la carte exilée ce tour, je peux la dasher ?
        - la précipitation marche seulement depuis la main ?
        - dash du dessus de la bibliothèque
        - depuis quelles zones peut-on utiliser la précipitation
        - le dash suffit-il pour jouer une carte de mon grave
        - une carte m'autorise à lancer les créatures de mon cimetière, j'ai droit au tarif de précipitation
          ?
        - j'ai une carte exilée jouable ce tour, son coût de précipitation est une option ?
        - on peut dash une créa qui est au grave ou en exil ?
        - mon général peut partir en précipitation de la zone de commandement ?
        - la carte doit-elle être dans ma main pour être lancée en précipitation ?
        - un effet me permet de jouer le dessus de mon paquet, la précipitation est utilisable de cet
          endroit ?
    concepts: [dash, cast-from-elsewhere|which-zone|command-zone|commander|graveyard|library|exile]
    cards:
      - name: Future Sight
        fr: Vision de l'avenir
        fingerprint: 1ebee365fb
      - name: Mardu Scout
        fr: Éclaireur marduen
        fingerprint: bfd9ca4aa2
    cites:
      - rule: cr@2026-08-07:702.109a
        heading: Dash
        fingerprint: 3b2fe4b3c8
      - rule: cr@2026-08-07:601.3
        heading: Casting Spells
        fingerprint: fb406667fe
      - rule: cr@2026-08-07:118.9a
        heading: Costs
        fingerprint: 80a5c5ba0b
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: dash-no-longer-creature
    en:
      question: >-
        My dashed permanent is no longer a creature when the end step comes. Does it still return?
      verdict: >-
        A dashed permanent returns to its owner's hand at the end step even if it is no longer a creature.
      explanation: >-
        The delayed trigger follows that permanent whatever its types have become. A change of characteristics
        doesn't make it a different object.
      example: >-
        Song of the Dryads turns your dashed Mardu Scout into a Forest. It still goes back to your hand
        in the end step.
      phrasings:
        - my dashed guy got turned into a land, does it bounce
        - dash return if it stopped being a creature
        - dashed permanent is not a creature anymore at EOT
        - does changing its type keep a dasher on the battlefield
        - Song of the Dryads on a dashed creature
        - dash noncreature end step
        - does dash care that it's still a creature when it goes back to hand
        - they made my dashed warrior a plain enchantment, do I take it back anyway
        - my dashed creature is now just a land, does it stay in play
        - Imprisoned in the Moon on my dasher, back to hand at end of turn?
        - opp turned my dashed goblin into a Treasure, still bounces?
        - my dashed card lost the creature type but never left the table
    fr:
      question: >-
        Mon permanent lancé avec la précipitation n'est plus une créature à l'étape de fin. Revient-il
        quand même ?
      verdict: >-
        Un permanent lancé avec la précipitation retourne dans la main de son propriétaire à l'étape de
        fin, même s'il n'est plus une créature.
      explanation: >-
        La capacité à retardement suit ce permanent, quels que soient ses types. Changer de caractéristiques
        n'en fait pas un autre objet.
      example: >-
        Le Chant des dryades change en forêt votre Éclaireur marduen précipité. Il revient tout de même
        dans votre main à l'étape de fin.
      phrasings:
        - ma bête dashée est devenue un terrain, elle remonte ?
        - retour de la précipitation si elle cesse d'être une créature
        - le permanent dashé n'est plus une créature en fin de tour
        - changer son type permet-il de garder une créature précipitée
        - Chant des dryades sur une créature dashée
        - précipitation non-créature étape de fin
        - faut-il que ce soit encore une créature pour le bounce du dash
        - il a transformé mon guerrier précipité en enchantement, je le reprends malgré tout ?
        - ma créature précipitée est devenue une forêt, elle reste sur la table ?
        - Emprisonnement dans la lune sur ma créa dashée, retour en main en fin de tour ?
        - l'oppo change mon gobelin dashé en land, il remonte à l'eot ?
        - ma carte précipitée a perdu le type créature sans quitter la table
        - après la précipitation ce n'est plus qu'un artefact, il retourne dans ma main ?
    concepts: [dash, stops-being-creature|type-change]
    twins: [dash-left-battlefield]
    cards:
      - name: Mardu Scout
        fr: Éclaireur marduen
        fingerprint: bfd9ca4aa2
      - name: Song of the Dryads
        fr: Chant des dryades
        fingerprint: 2f298a18ac
    cites:
      - rule: cr@2026-08-07:603.7c
        heading: Handling Triggered Abilities
        fingerprint: 1472eb71de
      - rule: cr@2026-08-07:702.109a
        heading: Dash
        fingerprint: 3b2fe4b3c8
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: dash-left-battlefield
    en:
      question: >-
        My dashed creature died, was exiled or was blinked before the end step. Does dash return it to
        my hand?
      verdict: >-
        If a dashed creature dies, is exiled or is blinked before the end step, dash doesn't return it
        to hand; the card stays where it is.
      explanation: >-
        The delayed trigger can only return that permanent from the battlefield. A blinked creature is
        a new object: it stays for good, and no longer has haste from dash.
      example: >-
        You cast Cloudshift on your dashed Mardu Scout. It comes back without haste and remains on the
        battlefield after the end step.
      phrasings:
        - my dashed guy died in combat, do I get it back
        - flicker a dash creature to keep it
        - does dash return the card from the graveyard
        - dashed Ragavan got exiled, does it come back at end of turn
        - sac a dashed creature before EOT
        - dash blink
        - dasher left the battlefield and came back, does it still bounce
        - they destroyed my dashed orc, do I still pick it up when the turn ends
        - my dasher traded with a blocker, does it stay dead
        - Cloudshift on a dashed creature, is it mine for good
        - I sacrificed the guy I dashed, can I fish it out of the bin at end step
        - my dashed goblin ate a removal spell, back to hand anyway?
    fr:
      question: >-
        Ma créature lancée avec la précipitation est morte, a été exilée ou a été blinkée avant l'étape
        de fin. Revient-elle dans ma main ?
      verdict: >-
        Si une créature lancée avec la précipitation meurt, est exilée ou est blinkée avant l'étape de
        fin, la précipitation ne la renvoie pas en main : la carte reste où elle est.
      explanation: >-
        La capacité à retardement ne peut renvoyer ce permanent que depuis le champ de bataille. Une créature
        blinkée est un nouvel objet : elle reste pour de bon, et la précipitation ne lui donne plus la
        célérité.
      example: >-
        Vous lancez Changenuage sur votre Éclaireur marduen précipité. Il revient sans la célérité et
        reste sur le champ de bataille après l'étape de fin.
      phrasings:
        - ma bête dashée est morte au combat, je la récupère ?
        - flicker une créature précipitée pour la garder
        - la précipitation ramène-t-elle la carte du cimetière
        - Ragavan dashé s'est fait exiler, il revient en fin de tour ?
        - sacrifier une créature dashée avant la fin du tour
        - précipitation blink
        - elle a quitté le jeu puis est revenue, le dash la remonte encore ?
        - il a détruit mon orque précipité, je le reprends quand même à la fin du tour ?
        - ma créature précipitée s'est fait tuer par un bloqueur, elle reste au cimetière ?
        - Changenuage sur une créature précipitée, elle reste pour de bon ?
        - j'ai sacrifié la créa que j'avais dash, je la repêche à l'eot ?
        - mon gobelin dashé a pris un removal, il rentre en main malgré tout ?
        - ma créature précipitée n'est plus là à l'étape de fin, je la récupère d'où elle est ?
    concepts: [dash, leaves-battlefield|dies|blink|exile|sacrifice|destroy]
    twins: [dash-return-end-step, dash-no-longer-creature]
    cards:
      - name: Mardu Scout
        fr: Éclaireur marduen
        fingerprint: bfd9ca4aa2
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
    cites:
      - rule: cr@2026-08-07:603.7c
        heading: Handling Triggered Abilities
        fingerprint: 1472eb71de
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:702.109a
        heading: Dash
        fingerprint: 3b2fe4b3c8
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: dash-copy
    en:
      question: >-
        A permanent becomes, or enters as, a copy of a dashed creature. Does it have haste and return
        to hand?
      verdict: >-
        A permanent that copies a dashed creature gets no haste from dash and isn't returned at the end
        step.
      explanation: >-
        Both effects depend on the dash cost having been paid for that very object, and that is not something
        a permanent can copy. A copy of the dashed spell on the stack is different: it copies the choice
        to dash.
      example: >-
        Clone enters as a copy of a dashed Mardu Scout. It has no haste, and stays when the Scout goes
        back to hand.
      phrasings:
        - I clone a dashed creature, does my clone bounce
        - does a copy of a dasher get haste
        - my creature becomes a copy of a dashed Ragavan
        - token copy of a dashed creature at end of turn
        - is having been dashed copiable
        - dash clone
        - does the copy stay when the dashed original goes back to hand
        - my shapeshifter imitates their dashed orc, can it attack at once
        - I made a token duplicate of my dashed goblin, does it vanish at end of turn
        - must I pick up my Clone if it copied something that was dashed
        - does the dash drawback carry over to a copy
        - Phantasmal Image on a dasher, hasty or not
    fr:
      question: >-
        Un permanent devient une copie d'une créature précipitée, ou arrive comme telle. A-t-il la célérité
        et retourne-t-il en main ?
      verdict: >-
        Un permanent qui copie une créature précipitée n'en tire pas la célérité et n'est pas renvoyé
        à l'étape de fin.
      explanation: >-
        Ces deux effets supposent que le coût de précipitation a été payé pour cet objet-là, ce qu'un
        permanent ne peut pas copier. Une copie du sort sur la pile est un autre cas : elle reprend le
        choix de la précipitation.
      example: >-
        Le Clone arrive en copiant un Éclaireur marduen précipité. Il n'a pas la célérité, et reste quand
        l'Éclaireur retourne en main.
      phrasings:
        - je clone une créature dashée, mon clone remonte ?
        - la copie d'une créature précipitée a-t-elle la célérité
        - ma bête devient une copie d'un Ragavan dashé
        - jeton copie d'une créature dashée en fin de tour
        - la précipitation payée est-elle copiable
        - dash clone
        - la copie reste-t-elle quand l'original précipité retourne en main
        - mon changeforme imite son orque précipité, il peut attaquer tout de suite ?
        - j'ai créé un jeton qui duplique mon gobelin dashé, il disparaît en fin de tour ?
        - dois-je reprendre mon Clone s'il a copié une créature jouée en précipitation ?
        - l'inconvénient de la précipitation se transmet à une copie ?
        - Image phantasmatique sur une créa dashée, elle a haste ?
        - le double d'une créature précipitée hérite-t-il du retour en main ?
    concepts: [dash, copy|enters-as-copy|becomes-copy|copy-token]
    twins: [dash-return-end-step]
    cards:
      - name: Clone
        fr: Clone
        fingerprint: b02276bbaf
      - name: Mardu Scout
        fr: Éclaireur marduen
        fingerprint: bfd9ca4aa2
    cites:
      - rule: cr@2026-08-07:702.109a
        heading: Dash
        fingerprint: 3b2fe4b3c8
      - rule: cr@2026-08-07:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model
