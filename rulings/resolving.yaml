title:
  en: Resolving spells and abilities
  fr: La résolution des sorts et des capacités
rulings:
  - id: no-response-during-resolution
    en:
      question: >-
        Can a player act in the middle of a resolving spell, for instance between its draw and its discard?
      verdict: >-
        Nobody has priority while a spell is resolving: all its instructions are carried out in order
        first.
      explanation: >-
        You can cast a spell at that time only if the effect tells or allows you to, and use mana abilities
        only if a payment is asked for. Responses have to come before the spell starts resolving.
      example: >-
        With Faithless Looting, you cannot cast an instant you just drew before discarding two cards.
      phrasings:
        - can I cast the card I drew before I discard
        - respond between two parts of the same spell
        - can I interrupt a spell halfway through
        - is there a window between the sentences of an effect
    fr:
      question: >-
        Un joueur peut-il agir au milieu de la résolution d'un sort, par exemple entre sa pioche et sa
        défausse ?
      verdict: >-
        Personne n'a la priorité pendant la résolution d'un sort : toutes ses instructions sont d'abord
        suivies dans l'ordre.
      explanation: >-
        Vous ne pouvez alors lancer un sort que si l'effet le demande ou le permet, et utiliser des capacités
        de mana que si un paiement est demandé. Les réponses doivent venir avant le début de la résolution.
      example: >-
        Avec Pillage sans foi, vous ne pouvez pas lancer un éphémère tout juste pioché avant de vous défausser
        de deux cartes.
      phrasings:
        - puis-je jouer la carte piochée avant de me défausser
        - répondre entre deux parties du même sort
        - interrompre un sort en pleine résolution
        - y a-t-il une fenêtre entre deux phrases d'un effet
    concepts: [resolve|then-clause, respond|priority, choice|draw|then-clause]
    cards:
      - name: Faithless Looting
        fr: Pillage sans foi
        fingerprint: 1333e9fa24
    cites:
      - rule: cr@2026-08-07:117.2e
        heading: Timing and Priority
        fingerprint: bc1264bac0
      - rule: cr@2026-08-07:608.2g
        heading: Resolving Spells and Abilities
        fingerprint: 7c0a374465
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: name-or-color-chosen-on-resolution
    en:
      question: >-
        A spell has its controller choose a card name, a color or a creature type. Can I hear the choice
        and then respond?
      verdict: >-
        A card name, color or creature type that a spell's effect asks for is chosen during resolution,
        when it is too late to respond.
      explanation: >-
        Modes, targets, X and the way costs are paid are announced on casting. The other choices in the
        effect wait until it is applied, so you must decide whether to respond without knowing them.
      example: >-
        Once you let Cabal Therapy resolve and hear the name, you cannot cast that card to save it. The
        color for Gods Willing is also chosen on resolution.
      phrasings:
        - do I name the card on cast or on resolution
        - when do I pick the color
        - can I respond after they name a card
        - must my opponent announce the choice before I decide to counter
    fr:
      question: >-
        Un sort fait choisir à son contrôleur un nom de carte, une couleur ou un type de créature. Puis-je
        entendre le choix puis répondre ?
      verdict: >-
        Le nom de carte, la couleur ou le type de créature que demande l'effet d'un sort se choisit pendant
        la résolution, quand il est trop tard pour répondre.
      explanation: >-
        Les modes, les cibles, X et la façon de payer s'annoncent au lancement. Les autres choix de l'effet
        attendent son application : vous devez donc décider de répondre sans les connaître.
      example: >-
        Une fois que vous laissez Thérapie de la Coterie se résoudre et entendez le nom, vous ne pouvez
        plus lancer cette carte pour la sauver. La couleur d'À la grâce des dieux se choisit aussi à la
        résolution.
      phrasings:
        - on nomme la carte au lancement ou à la résolution
        - quand choisit-on la couleur
        - puis-je répondre après qu'il a nommé une carte
        - doit-il annoncer son choix avant que je décide de contrer
    concepts: [name-card|choice, respond|when-chosen]
    twins: [modes-chosen-on-casting]
    cards:
      - name: Cabal Therapy
        fr: Thérapie de la Coterie
        fingerprint: a8a50a15b8
      - name: Gods Willing
        fr: À la grâce des dieux
        fingerprint: 9f4540c97d
    cites:
      - rule: cr@2026-08-07:608.2d
        heading: Resolving Spells and Abilities
        fingerprint: 67ac178597
      - rule: cr@2026-08-07:117.2e
        heading: Timing and Priority
        fingerprint: bc1264bac0
      - rule: cr@2026-08-07:601.2b
        heading: Casting Spells
        fingerprint: 6ade8f132a
      - rule: cr@2026-08-07:601.2c
        heading: Casting Spells
        fingerprint: 160627ab27
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: modes-chosen-on-casting
    en:
      question: >-
        When do I pick the modes of a “choose one” or “choose two” spell, and which can I pick?
      verdict: >-
        You pick a spell's modes as you cast it, before any response. They cannot be changed later, and
        a mode lacking a legal target it needs cannot be picked.
      explanation: >-
        You cannot pick one mode twice unless the card allows it. A modal triggered ability gets its modes
        when it is put on the stack.
      example: >-
        You cast Abrade to destroy an artifact, which is sacrificed in response: you cannot switch to
        3 damage. Cryptic Command cannot draw you two cards.
      phrasings:
        - can I change the mode after my opponent responds
        - choose two, can I take the same option twice
        - does my opponent know the charm's mode before countering
        - pick a mode that has no target
    fr:
      question: >-
        Quand dois-je choisir les modes d'un sort « choisissez l'un » ou « choisissez deux », et lesquels
        puis-je prendre ?
      verdict: >-
        Les modes d'un sort se choisissent au lancement, avant toute réponse. Ils ne changent plus ensuite,
        et un mode privé de la cible légale qu'il exige ne peut pas être choisi.
      explanation: >-
        Vous ne pouvez pas prendre deux fois le même mode, sauf si la carte le permet. Une capacité déclenchée
        modale reçoit ses modes quand elle est mise sur la pile.
      example: >-
        Vous lancez Fissuration pour détruire un artefact, qui est sacrifié en réponse : vous ne pouvez
        pas passer aux 3 blessures. Commandement cryptique ne peut pas vous faire piocher deux cartes.
      phrasings:
        - puis-je changer de mode après la réponse adverse
        - choisissez deux, je peux prendre deux fois la même option ?
        - l'adversaire connaît-il le mode du charme avant de contrer
        - choisir un mode sans cible
    concepts: [modal]
    twins: [name-or-color-chosen-on-resolution, modal-spell-loses-its-target]
    cards:
      - name: Abrade
        fr: Fissuration
        fingerprint: 8267856dfd
      - name: Cryptic Command
        fr: Commandement cryptique
        fingerprint: 6850df49a8
    cites:
      - rule: cr@2026-08-07:700.2a
        heading: General
        fingerprint: a054b51950
      - rule: cr@2026-08-07:601.2b
        heading: Casting Spells
        fingerprint: 6ade8f132a
      - rule: cr@2026-08-07:700.2d
        heading: General
        fingerprint: 6e23d17f7c
      - rule: cr@2026-08-07:700.2b
        heading: General
        fingerprint: 5469271ae4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: modal-spell-loses-its-target
    en:
      question: >-
        I chose two modes, one with a target and one without, and the target becomes illegal. Does the
        other mode happen?
      verdict: >-
        If all of a modal spell's targets become illegal, none of its modes happens, even those without
        a target.
      explanation: >-
        The chosen modes form a single spell, whose targets are checked together. Had another chosen mode
        kept a legal target, the spell would resolve and do what it could.
      example: >-
        You cast Cryptic Command to return a creature and draw a card. The creature is sacrificed in response:
        you do not draw.
      phrasings:
        - bounce and draw command, target is gone, do I draw
        - does the untargeted mode still work if the other fizzles
        - do modes resolve separately
        - fizzle a choose two spell by removing its one target
    fr:
      question: >-
        J'ai choisi deux modes, l'un avec cible et l'autre sans, et la cible devient illégale. L'autre
        mode a-t-il lieu ?
      verdict: >-
        Si toutes les cibles d'un sort modal deviennent illégales, aucun de ses modes n'a lieu, même ceux
        sans cible.
      explanation: >-
        Les modes choisis forment un seul sort, dont les cibles sont vérifiées ensemble. Si un autre mode
        choisi avait gardé une cible légale, le sort se résoudrait et ferait ce qu'il peut.
      example: >-
        Vous lancez Commandement cryptique pour renvoyer une créature et piocher. La créature est sacrifiée
        en réponse : vous ne piochez pas.
      phrasings:
        - commandement bounce et pioche, la cible a disparu, je pioche ?
        - le mode sans cible marche-t-il si l'autre fizzle
        - les modes se résolvent-ils séparément
        - faire fizzle un sort modal en retirant sa seule cible
    concepts: [modal, illegal-target]
    twins: [modes-chosen-on-casting]
    cards:
      - name: Cryptic Command
        fr: Commandement cryptique
        fingerprint: 6850df49a8
    cites:
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
      - rule: cr@2026-08-07:700.2c
        heading: General
        fingerprint: 7472ecac63
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: do-as-much-as-possible
    en:
      question: >-
        An effect tells a player to do more than they can, such as discard two cards with only one in
        hand. What happens?
      verdict: >-
        A player told by an effect to do more than they can does as much as possible. The impossible part
        is ignored and the rest of the effect still happens.
      explanation: >-
        Only a part that the text makes conditional is lost. When the effect offers a choice instead of
        an order, a player cannot pick an option that they are unable to carry out.
      example: >-
        Mind Rot makes a player with one card discard that card. Diabolic Edict can target a player with
        no creatures, and does nothing.
      phrasings:
        - discard two with one card in hand
        - told to sacrifice a creature but I have none
        - do I still draw if I have nothing to discard
        - part of the spell can't be done
    fr:
      question: >-
        Un effet demande à un joueur plus qu'il ne peut, comme se défausser de deux cartes avec une seule
        en main. Que se passe-t-il ?
      verdict: >-
        Si un effet demande à un joueur plus qu'il ne peut faire, ce joueur en fait le plus possible.
        La partie impossible est ignorée et le reste de l'effet a lieu.
      explanation: >-
        Seule une partie que le texte rend conditionnelle est perdue. Quand l'effet offre un choix au
        lieu d'un ordre, un joueur ne peut pas prendre une option qu'il est incapable de réaliser.
      example: >-
        Pourrissement cérébral fait défausser son unique carte à un joueur qui n'en a qu'une. Édit diabolique
        peut cibler un joueur sans créature, et ne fait rien.
      phrasings:
        - défausser deux cartes avec une seule en main
        - je dois sacrifier une créature mais je n'en ai pas
        - je pioche quand même si je n'ai rien à défausser ?
        - une partie du sort est irréalisable
    concepts: [impossible-action]
    twins: [if-you-do-not-done]
    cards:
      - name: Mind Rot
        fr: Pourrissement cérébral
        fingerprint: d7e6f51412
      - name: Diabolic Edict
        fr: Édit diabolique
        fingerprint: 42e5f574e0
    cites:
      - rule: cr@2026-08-07:101.3
        heading: The Magic Golden Rules
        fingerprint: de03cdffc0
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
      - rule: cr@2026-08-07:608.2d
        heading: Resolving Spells and Abilities
        fingerprint: 67ac178597
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: if-you-do-not-done
    en:
      question: >-
        An effect says to pay or do something, then “if you do”. How does that work?
      verdict: >-
        With “if you do”, you pay or act once, during resolution, and get the result only if you did.
        Nobody can respond between the two.
      explanation: >-
        The action is a cost: if you cannot perform it in full, you do not get what follows. Paying several
        times over is not an option unless the text offers it.
      example: >-
        With Nihil Spellbomb's trigger you may pay {B} for one card, not {B}{B} for two. If Standstill
        is exiled with its trigger on the stack, it cannot be sacrificed and nobody draws.
      phrasings:
        - you may pay, can I pay several times
        - do I get the if you do effect when I can't sacrifice
        - can they respond after I pay for the trigger
        - when do I pay for a may pay ability
    fr:
      question: >-
        Un effet dit de payer ou de faire quelque chose, puis « si vous faites ainsi ». Comment cela marche-t-il
        ?
      verdict: >-
        Avec « si vous faites ainsi », vous payez ou agissez une fois, à la résolution, et n'obtenez le
        résultat que si vous l'avez fait. Personne ne peut répondre entre les deux.
      explanation: >-
        L'action est un coût : si vous ne pouvez pas l'accomplir en entier, vous n'obtenez pas la suite.
        Payer plusieurs fois n'est possible que si le texte le propose.
      example: >-
        Avec la capacité de la Bombe à sortilèges d'annihilation, vous pouvez payer {B} pour une carte,
        pas {B}{B} pour deux. Si Immobilisation est exilée alors que sa capacité est sur la pile, elle
        ne peut pas être sacrifiée et personne ne pioche.
      phrasings:
        - vous pouvez payer, je peux payer plusieurs fois ?
        - ai-je l'effet si vous faites ainsi quand je ne peux pas sacrifier
        - il peut répondre après que j'ai payé le trigger ?
        - quand paie-t-on une capacité vous pouvez payer
    concepts: [if-you-do]
    twins: [reflexive-trigger-can-be-answered, do-as-much-as-possible]
    cards:
      - name: Nihil Spellbomb
        fr: Bombe à sortilèges d'annihilation
        fingerprint: 03999310e7
      - name: Standstill
        fr: Immobilisation
        fingerprint: f7217a114e
    cites:
      - rule: cr@2026-08-07:118.12
        heading: Costs
        fingerprint: a11ea62aa2
      - rule: cr@2026-08-07:118.3
        heading: Costs
        fingerprint: 6937f074bd
      - rule: cr@2026-08-07:117.2e
        heading: Timing and Priority
        fingerprint: bc1264bac0
      - rule: cr@2026-08-07:608.2d
        heading: Resolving Spells and Abilities
        fingerprint: 67ac178597
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: unless-pays-on-resolution
    en:
      question: >-
        A spell counters mine unless I pay some mana. When do I pay, and must I?
      verdict: >-
        If a spell counters yours unless you pay, you choose as it resolves and may tap lands then. Paying
        is optional, but only full payment saves your spell.
      explanation: >-
        The payment is an optional cost asked for during resolution, and mana abilities can be activated
        at that moment. Having spare mana does not pay it automatically.
      example: >-
        Mana Leak resolves while you have three untapped lands. You may tap them and keep your spell,
        or decline and let it be countered.
      phrasings:
        - can I tap lands to pay for a soft counter
        - am I forced to pay the 3 if I have it
        - counter unless its controller pays, when
        - can I pay only part of the leak
    fr:
      question: >-
        Un sort contrecarre le mien à moins que je ne paie du mana. Quand dois-je payer, et y suis-je
        obligé ?
      verdict: >-
        Face à un contresort « à moins de payer », vous choisissez à sa résolution et pouvez alors engager
        des terrains. Payer est facultatif, mais il faut tout payer pour sauver le sort.
      explanation: >-
        Ce paiement est un coût facultatif demandé pendant la résolution, et les capacités de mana peuvent
        être activées à ce moment-là. Avoir du mana disponible ne le paie pas automatiquement.
      example: >-
        Fuite de mana se résout alors que vous avez trois terrains dégagés. Vous pouvez les engager et
        garder votre sort, ou refuser et le laisser être contrecarré.
      phrasings:
        - puis-je engager mes terrains pour payer un contre à taxe
        - suis-je forcé de payer les 3 si je les ai
        - contrecarrez à moins que son contrôleur ne paie, quand
        - payer une partie seulement du leak
    concepts: [counter-spell, choice|when-chosen, cost|mana]
    cards:
      - name: Mana Leak
        fr: Fuite de mana
        fingerprint: 2ef03a3015
    cites:
      - rule: cr@2026-08-07:118.12a
        heading: Costs
        fingerprint: 2c78ff66d7
      - rule: cr@2026-08-07:608.2g
        heading: Resolving Spells and Abilities
        fingerprint: 7c0a374465
      - rule: cr@2026-08-07:118.12
        heading: Costs
        fingerprint: a11ea62aa2
      - rule: cr@2026-08-07:118.3c
        heading: Costs
        fingerprint: da77ccc61c
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: amount-counted-on-resolution
    en:
      question: >-
        An effect depends on a count, such as the number of creatures I control. When is it counted?
      verdict: >-
        A resolving spell or ability that needs a count makes it once, when the effect is applied. Changes
        made in response count; later ones do not.
      explanation: >-
        The number is not fixed when the spell is cast or the ability triggers, unless the text says so.
        Opponents can therefore lower it by responding.
      example: >-
        Gray Merchant of Asphodel is your only black permanent and is destroyed in response to its trigger.
        Your devotion is then 0 and nobody loses life.
      phrasings:
        - they kill a creature in response, does X go down
        - for each creature, counted on cast or on resolution
        - does the bonus update if I get more creatures later
        - when is where X is the number of locked in
    fr:
      question: >-
        Un effet dépend d'un décompte, comme le nombre de créatures que je contrôle. Quand compte-t-on
        ?
      verdict: >-
        Un sort ou une capacité qui se résout fait son décompte une seule fois, quand l'effet s'applique.
        Les changements faits en réponse comptent, pas ceux d'après.
      explanation: >-
        Le nombre n'est pas fixé au lancement du sort ni au déclenchement de la capacité, sauf si le texte
        le dit. Les adversaires peuvent donc le faire baisser en répondant.
      example: >-
        Le Marchand gris d'Asphodèle est votre seul permanent noir et il est détruit en réponse à sa capacité.
        Votre dévotion vaut alors 0 et personne ne perd de points de vie.
      phrasings:
        - il tue une créature en réponse, X diminue ?
        - pour chaque créature, compté au lancement ou à la résolution
        - le bonus évolue-t-il si j'ai plus de créatures ensuite
        - quand est fixé X étant le nombre de
    concepts: [for-each, respond|resolve|when-chosen]
    cards:
      - name: Gray Merchant of Asphodel
        fr: Marchand gris d'Asphodèle
        fingerprint: 817478167b
    cites:
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
      - rule: cr@2026-08-07:107.3c
        heading: Numbers and Symbols
        fingerprint: ea87aa5b30
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: departed-source-last-known-power
    en:
      question: >-
        An ability uses the power of a creature that it does not target, and that creature has left the
        battlefield. What value is used?
      verdict: >-
        If an ability needs the power of an untargeted creature that has left the battlefield, it uses
        the power it last had there, bonuses and penalties included.
      explanation: >-
        The ability resolves using last known information, and the departed creature can still deal the
        damage. It is different for a creature that is a target: once illegal, it gives no information.
      example: >-
        Colossal Dreadmaw enters while you control Warstorm Surge and is hit by Murder in response. It
        still deals 6 damage.
      phrasings:
        - creature dies with its damage trigger on the stack, how much damage
        - last known information for power
        - do pumps count once the creature is gone
        - equal to its power but it was killed in response
    fr:
      question: >-
        Une capacité utilise la force d'une créature qu'elle ne cible pas, et cette créature a quitté
        le champ de bataille. Quelle valeur prend-on ?
      verdict: >-
        Si une capacité utilise la force d'une créature non ciblée qui a quitté le champ de bataille,
        on prend sa force juste avant son départ, bonus et malus compris.
      explanation: >-
        La capacité se résout avec les dernières informations connues, et la créature partie peut encore
        infliger les blessures. Il en va autrement d'une créature ciblée : devenue illégale, elle ne fournit
        aucune information.
      example: >-
        Le Gueuleffroi colossal arrive alors que vous contrôlez Déferlement de l'orage de guerre, et subit
        Homicide en réponse. Il inflige quand même 6 blessures.
      phrasings:
        - la créature meurt avec son trigger sur la pile, combien de dégâts
        - dernières informations connues pour la force
        - les boosts comptent-ils une fois la créature partie
        - égal à sa force mais elle est tuée en réponse
    concepts: [last-known-information|source-removed, power-toughness]
    twins: [bite-creature-removed]
    cards:
      - name: Warstorm Surge
        fr: Déferlement de l'orage de guerre
        fingerprint: 0b875100cc
      - name: Colossal Dreadmaw
        fr: Gueuleffroi colossal
        fingerprint: 6d8920936a
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
    cites:
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: cast-during-resolution
    en:
      question: >-
        A resolving spell or ability says that I may cast a card, with no duration. Do I cast it now,
        even if it is a sorcery?
      verdict: >-
        When a resolving spell or ability lets you cast a card with no duration given, you cast it right
        then, whatever its type. You cannot save it for later.
      explanation: >-
        The effect itself gives the permission, so the usual timing of sorceries and creatures does not
        matter. The new spell goes on the stack and can be responded to once the resolution ends. Effects
        that forbid casting still apply.
      example: >-
        As the trigger of Goblin Dark-Dwellers resolves, you cast Divination from your graveyard, although
        the stack is not empty.
      phrasings:
        - can I wait to cast the free card later in the turn
        - you may cast it, does that ignore timing
        - free sorcery off a trigger during combat
        - do I have to cast it immediately
    fr:
      question: >-
        Un sort ou une capacité qui se résout dit que je peux lancer une carte, sans durée. Dois-je la
        lancer maintenant, même si c'est un rituel ?
      verdict: >-
        Si un sort ou une capacité qui se résout vous permet de lancer une carte sans donner de durée,
        c'est tout de suite, quel que soit son type. Vous ne pouvez pas attendre.
      explanation: >-
        C'est l'effet qui donne la permission : le moment habituel des rituels et des créatures n'importe
        pas. Le nouveau sort va sur la pile et on peut y répondre une fois la résolution finie. Les effets
        qui interdisent de lancer s'appliquent toujours.
      example: >-
        À la résolution de la capacité des Gobelins sciaphiles, vous lancez Divination depuis votre cimetière,
        bien que la pile ne soit pas vide.
      phrasings:
        - puis-je attendre pour lancer la carte gratuite plus tard
        - vous pouvez la lancer, ça ignore le timing ?
        - rituel gratuit grâce à un trigger pendant le combat
        - faut-il la lancer immédiatement
    concepts: [cast-free|cast-from-elsewhere, resolve|cast-during-resolution, cast-timing]
    twins: [permission-to-play-keeps-timing]
    cards:
      - name: Goblin Dark-Dwellers
        fr: Gobelins sciaphiles
        fingerprint: 62c5064d72
      - name: Divination
        fr: Divination
        fingerprint: 8db9e98694
    cites:
      - rule: cr@2026-08-07:608.2g
        heading: Resolving Spells and Abilities
        fingerprint: 7c0a374465
      - rule: cr@2026-08-07:601.3
        heading: Casting Spells
        fingerprint: fb406667fe
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: permission-to-play-keeps-timing
    en:
      question: >-
        An effect exiles cards and lets me play them for a while, such as until end of turn. Do timing
        and costs still apply?
      verdict: >-
        When you may play exiled cards for a while, costs and normal timing still apply, and a land uses
        up your land play, unless the effect says otherwise.
      explanation: >-
        The effect only changes where you may play the card from. “Play” covers lands and spells, whereas
        “cast” covers only spells.
      example: >-
        Light Up the Stage exiles Grizzly Bears and a land. You can cast the Bears for {1}{G} in your
        main phase, and play the land if you still have a land play.
      phrasings:
        - is the exiled card free with you may play it this turn
        - impulse draw, can I cast a creature at instant speed
        - can I play a land exiled from the top of my library
        - difference between play and cast for exiled cards
    fr:
      question: >-
        Un effet exile des cartes et me permet de les jouer un certain temps, par exemple jusqu'à la fin
        du tour. Le moment et les coûts s'appliquent-ils ?
      verdict: >-
        Si vous pouvez jouer des cartes exilées un certain temps, les coûts et le moment normal s'appliquent,
        et un terrain compte comme votre terrain du tour, sauf mention contraire.
      explanation: >-
        L'effet change seulement l'endroit d'où vous pouvez jouer la carte. « Jouer » couvre les terrains
        et les sorts, tandis que « lancer » ne couvre que les sorts.
      example: >-
        Éclairer la piste exile les Grizzlis et un terrain. Vous pouvez lancer les Grizzlis pour {1}{G}
        à votre phase principale, et jouer le terrain s'il vous reste un terrain à jouer.
      phrasings:
        - la carte exilée est-elle gratuite avec vous pouvez la jouer ce tour-ci
        - impulse draw, je peux lancer une créature en instant ?
        - puis-je jouer un terrain exilé du dessus de ma bibliothèque
        - différence entre jouer et lancer pour les cartes exilées
    concepts: [cast-from-elsewhere|play, exile, until-end-of-turn|until-next-turn|cast-timing|cost]
    twins: [cast-during-resolution]
    cards:
      - name: Light Up the Stage
        fr: Éclairer la piste
        fingerprint: 4836202c4f
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-08-07:701.18b
        heading: Play
        fingerprint: 72bc48173f
      - rule: cr@2026-08-07:305.2b
        heading: Lands
        fingerprint: 2683f15c82
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: spell-reaches-graveyard-last
    en:
      question: >-
        When does an instant or sorcery go to the graveyard? Does it count itself there while it resolves?
      verdict: >-
        An instant or sorcery goes to the graveyard as the last step of its resolution, so it is not there
        while its instructions are followed.
      explanation: >-
        From the start of casting until then, the card is on the stack. It is therefore counted neither
        among the cards in your hand nor among those in your graveyard.
      example: >-
        While you draw your two cards for Divination, it is still on the stack. It goes to the graveyard
        afterwards.
      phrasings:
        - does a spell count itself in the graveyard
        - is my sorcery in the yard as soon as I cast it
        - does the spell I'm casting count as a card in hand
        - number of instants in your graveyard, including this one?
    fr:
      question: >-
        Quand un éphémère ou un rituel va-t-il au cimetière ? S'y compte-t-il lui-même pendant sa résolution
        ?
      verdict: >-
        Un éphémère ou un rituel va au cimetière à la toute fin de sa résolution : il n'y est donc pas
        pendant qu'on suit ses instructions.
      explanation: >-
        Du début du lancement jusque-là, la carte est sur la pile. Elle ne compte donc ni parmi les cartes
        de votre main ni parmi celles de votre cimetière.
      example: >-
        Pendant que vous piochez les deux cartes de Divination, elle est encore sur la pile. Elle va au
        cimetière ensuite.
      phrasings:
        - un sort se compte-t-il lui-même dans le cimetière
        - mon rituel est-il au cimetière dès que je le lance
        - le sort que je lance compte-t-il comme carte en main
        - nombre d'éphémères dans votre cimetière, y compris celui-ci ?
    concepts: [instant-sorcery, graveyard, resolve|includes-itself|which-first]
    cards:
      - name: Divination
        fr: Divination
        fingerprint: 8db9e98694
    cites:
      - rule: cr@2026-08-07:608.2n
        heading: Resolving Spells and Abilities
        fingerprint: a3915074f2
      - rule: cr@2026-08-07:601.2a
        heading: Casting Spells
        fingerprint: f0e58a869e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: each-player-chooses-in-turn-order
    en:
      question: >-
        An effect makes each player sacrifice or discard something. Who chooses first?
      verdict: >-
        When each player must sacrifice or discard, the active player chooses first, then the others in
        turn order. Then all the chosen actions happen at once.
      explanation: >-
        Later players know the earlier choices, except for cards chosen in a hidden zone such as a hand,
        which may stay face down until everyone has chosen.
      example: >-
        You cast Innocent Blood and pick your creature first. Your opponent picks knowing your choice,
        and both are sacrificed together.
      phrasings:
        - each player sacrifices a creature, in what order
        - do I see what they discard before I choose
        - who picks first on a symmetrical edict
        - APNAP for choices
    fr:
      question: >-
        Un effet fait sacrifier ou défausser quelque chose à chaque joueur. Qui choisit en premier ?
      verdict: >-
        Quand chaque joueur doit sacrifier ou se défausser, le joueur actif choisit d'abord, puis les
        autres dans l'ordre du tour. Ensuite, toutes ces actions ont lieu en même temps.
      explanation: >-
        Les joueurs suivants connaissent les choix précédents, sauf pour les cartes choisies dans une
        zone cachée comme la main, qui peuvent rester face cachée jusqu'à ce que tous aient choisi.
      example: >-
        Vous lancez Sang des innocents et désignez votre créature en premier. L'adversaire choisit en
        connaissant votre choix, et les deux sont sacrifiées ensemble.
      phrasings:
        - chaque joueur sacrifie une créature, dans quel ordre
        - je vois ce qu'il défausse avant de choisir ?
        - qui choisit d'abord sur un édit symétrique
        - APNAP pour les choix
    concepts: [turn-order|each-player, sacrifice|discard|choice,
      turn-order|which-first|simultaneous]
    cards:
      - name: Innocent Blood
        fr: Sang des innocents
        fingerprint: 7bc438650a
    cites:
      - rule: cr@2026-08-07:101.4
        heading: The Magic Golden Rules
        fingerprint: 6db96ad618
      - rule: cr@2026-08-07:101.4b
        heading: The Magic Golden Rules
        fingerprint: a2b0362877
      - rule: cr@2026-08-07:101.4a
        heading: The Magic Golden Rules
        fingerprint: 53ef826f9c
      - rule: cr@2026-08-07:608.2e
        heading: Resolving Spells and Abilities
        fingerprint: 3f0d2aa8eb
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: adventure-spell-fails
    en:
      question: >-
        My Adventure spell is countered or loses its only target. Does the card still go into exile?
      verdict: >-
        An Adventure spell that is countered or loses its only target goes to the graveyard, not into
        exile, and you cannot cast the creature from there.
      explanation: >-
        An Adventure is exiled only as it resolves. If it never resolves, you get neither the exile nor
        the permission to play the card later.
      example: >-
        You cast Stomp, the Adventure of Bonecrusher Giant, at a creature that is sacrificed in response.
        The card goes to your graveyard.
      phrasings:
        - adventure fizzles, can I still cast the creature
        - countered adventure, exile or graveyard
        - does it go on an adventure if the target is gone
        - they countered the instant half of my adventurer
    fr:
      question: >-
        Mon sort d'aventure est contrecarré ou perd son unique cible. La carte va-t-elle quand même en
        exil ?
      verdict: >-
        Un sort d'aventure contrecarré ou privé de son unique cible va au cimetière, pas en exil, et vous
        ne pouvez pas lancer la créature depuis le cimetière.
      explanation: >-
        Une aventure n'est exilée qu'en se résolvant. Si elle ne se résout pas, vous n'avez ni l'exil
        ni la permission de jouer la carte plus tard.
      example: >-
        Vous lancez Piétineur, l'aventure du Géant craque-os, sur une créature qui est sacrifiée en réponse.
        La carte va dans votre cimetière.
      phrasings:
        - l'aventure fizzle, puis-je encore lancer la créature
        - aventure contrée, exil ou cimetière
        - la carte part-elle en aventure si la cible a disparu
        - il contre la partie éphémère de mon aventurier
    concepts: [adventure, counter-spell|illegal-target]
    cards:
      - name: Bonecrusher Giant // Stomp
        fr: Géant craque-os // Piétineur
        fingerprint: d85ffd993a
    cites:
      - rule: cr@2026-08-07:715.3d
        heading: Adventurer Cards
        fingerprint: 0fcd2dd1b0
      - rule: cr@2026-08-07:701.6a
        heading: Counter
        fingerprint: 55b42811cd
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: instructions-in-written-order
    en:
      question: >-
        A spell says to draw and then discard. Can I discard a card I just drew, or swap the order?
      verdict: >-
        When a spell says to draw and then discard, you must draw first, and may discard any card then
        in your hand, new ones included.
      explanation: >-
        You can't rearrange a spell's instructions. If the discard is written first, you discard before
        seeing the new cards.
      phrasings:
        - looting, pitch the card I drew
        - discard first then draw instead
        - do spell effects happen top to bottom
        - draw two discard two order
    fr:
      question: >-
        Un sort dit de piocher puis de se défausser. Puis-je jeter une carte tout juste piochée, ou inverser
        l'ordre ?
      verdict: >-
        Si un sort dit de piocher puis de se défausser, vous piochez d'abord, puis vous vous défaussez
        de n'importe quelle carte de votre main, même tout juste piochée.
      explanation: >-
        Vous ne pouvez pas réordonner les instructions d'un sort. Si la défausse est écrite en premier,
        elle a lieu avant de voir les nouvelles cartes.
      phrasings:
        - loot, jeter la carte piochée
        - défausser d'abord et piocher ensuite
        - les effets d'un sort se font de haut en bas
        - ordre de pioche deux défausse deux
    concepts: [draw, discard, resolve|which-first]
    cites:
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
      - rule: cr@2026-08-07:121.2
        heading: Drawing a Card
        fingerprint: 1cd162a92b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: wipe-hits-your-own
    en:
      question: >-
        Does my own “destroy all creatures” or “each creature” spell hit my creatures too?
      verdict: >-
        “All creatures” and “each creature” include your own, tokens and commander too. You can't leave
        any out.
      explanation: >-
        A sweeper is one-sided only if it says so, with words such as “you don't control”. It reaches
        only the battlefield, not cards in hands or the command zone.
      example: >-
        Your Wrath of God destroys your creatures along with everyone else's, and your Pyroclasm deals
        2 damage to each of yours.
      phrasings:
        - does my board wipe kill my own creatures
        - does destroy all include mine
        - does a wrath hit my side too
        - does damage to each creature hit my own guys
    fr:
      question: >-
        Mon propre sort « détruisez toutes les créatures » ou « chaque créature » touche-t-il aussi les
        miennes ?
      verdict: >-
        « Toutes les créatures » et « chaque créature » incluent les vôtres, jetons et commandant compris.
        Vous ne pouvez en épargner aucune.
      explanation: >-
        Un sort de masse n'est à sens unique que s'il le dit, par exemple avec « que vous ne contrôlez
        pas ». Il ne touche que le champ de bataille, pas les cartes en main ni la zone de commandement.
      example: >-
        Votre Colère de Dieu détruit vos créatures avec celles des autres, et votre Pyroclasme inflige
        2 blessures à chacune des vôtres.
      phrasings:
        - ma wrath tue mes propres créatures
        - détruire toutes les créatures ça inclut les miennes
        - un board wipe touche mon côté aussi
        - les blessures à chaque créature touchent mes créas
    concepts: [mass-removal, controller|whose-things]
    cards:
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
      - name: Pyroclasm
        fr: Pyroclasme
        fingerprint: 924fb3e66c
    cites:
      - rule: cr@2026-08-07:109.2
        heading: Objects
        fingerprint: 2f6fec664a
      - rule: cr@2026-08-07:608.2f
        heading: Resolving Spells and Abilities
        fingerprint: 49e82963d8
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: sacrificed-creature-value-as-it-was
    en:
      question: >-
        An effect uses the power of a creature that was sacrificed or died. Do its counters and bonuses
        count?
      verdict: >-
        An effect that uses the power or toughness of a creature that died or was sacrificed takes its
        last value on the battlefield, with counters, Equipment and bonuses.
      explanation: >-
        Penalties count as well. Text that refers to a creature card in a graveyard reads the card as
        it is there instead.
      example: >-
        A Grizzly Bears boosted by Giant Growth and sacrificed to Fling deals 5 damage.
      phrasings:
        - sacrificed creature's power, does it include +1/+1 counters
        - when it dies, equal to its power, is that printed or buffed
        - can I pump it and then fling it
        - does equipment count for the power of the creature I sac
    fr:
      question: >-
        Un effet utilise la force d'une créature sacrifiée ou morte. Ses marqueurs et ses bonus comptent-ils
        ?
      verdict: >-
        Un effet qui utilise la force ou l'endurance d'une créature morte ou sacrifiée prend sa dernière
        valeur sur le champ de bataille, marqueurs, équipements et bonus compris.
      explanation: >-
        Les malus comptent aussi. Un texte qui parle d'une carte de créature dans un cimetière lit au
        contraire la carte telle qu'elle y est.
      example: >-
        Des Grizzlis renforcés par la Croissance gigantesque puis sacrifiés à Jet font infliger 5 blessures.
      phrasings:
        - la force de la créature sacrifiée inclut les marqueurs +1/+1 ?
        - quand elle meurt, égal à sa force, c'est l'imprimée ou la boostée
        - je peux la booster puis la jeter ?
        - l'équipement compte dans la force de la créa sacrifiée ?
    concepts: [sacrifice|dies-trigger, reads-power, plus-counter|pump|anthem|equipment]
    cards:
      - name: Fling
        fr: Jet
        fingerprint: 02e24760ae
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Giant Growth
        fr: Croissance gigantesque
        fingerprint: 32a3969be3
    cites:
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: unplayed-exiled-cards-stay
    en:
      question: >-
        What happens to exiled cards that I may play but don't?
      verdict: >-
        You don't have to play them. When the permission ends, cards that you haven't played stay in exile,
        unless the effect says where they go.
      explanation: >-
        They were never in your hand, so you don't discard them and they don't return to the library.
      example: >-
        A card left over from Light Up the Stage stays exiled after your next turn. So does the card that
        Ragavan, Nimble Pilferer exiled, if you don't cast it that turn.
      phrasings:
        - do I have to play the exiled card
        - what happens if I don't cast it this turn
        - do the exiled cards go back on top
        - do I lose the card if I can't pay for it
        - do they go to my hand or graveyard afterwards
        - can I still play it on a later turn
    fr:
      question: >-
        Que deviennent les cartes exilées que je peux jouer, si je ne les joue pas ?
      verdict: >-
        Vous n'êtes pas obligé de les jouer. Quand la permission prend fin, celles qui n'ont pas été jouées
        restent en exil, sauf si l'effet dit où elles vont.
      explanation: >-
        Elles n'ont jamais été dans votre main : vous ne vous en défaussez pas et elles ne retournent
        pas dans la bibliothèque.
      example: >-
        Une carte restante d'Éclairer la piste demeure exilée après votre prochain tour. De même pour
        celle exilée par Ragavan, habile chapardeur, si vous ne la lancez pas ce tour-là.
      phrasings:
        - suis-je obligé de jouer la carte exilée
        - que se passe-t-il si je ne la lance pas ce tour-ci
        - les cartes exilées retournent-elles sur la bibliothèque
        - je perds la carte si je ne peux pas la payer
        - vont-elles ensuite en main ou au cimetière
        - puis-je encore la jouer à un autre tour
    concepts: [cast-from-elsewhere|play, exile, must-or-may|until-end-of-turn|until-next-turn]
    cards:
      - name: Light Up the Stage
        fr: Éclairer la piste
        fingerprint: 4836202c4f
      - name: Ragavan, Nimble Pilferer
        fr: Ragavan, habile chapardeur
        fingerprint: 8f13bb2e0a
    cites:
      - rule: cr@2026-08-07:406.2
        heading: Exile
        fingerprint: 1d841d422b
      - rule: cr@2026-08-07:611.2a
        heading: Continuous Effects
        fingerprint: a36e6eab49
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: controller-makes-the-choices
    en:
      question: >-
        Who chooses the targets and makes the choices for a spell or ability?
      verdict: >-
        The controller of the spell or ability chooses its targets and modes and makes its other choices,
        unless the text has another player choose or act.
      explanation: >-
        A trigger is controlled by whoever controlled its source, whichever player caused it to trigger.
      example: >-
        You pick what your Ravenous Chupacabra destroys, and aim your Mayhem Devil even when an opponent
        sacrificed. With Fleshbag Marauder, each player picks their own creature.
      phrasings:
        - who picks the target me or my opponent
        - do I get to choose which creature is destroyed
        - who chooses if my opponent set off my trigger
        - does the owner of the creature pick
        - who decides the mode
        - whose choice is it when it says target creature an opponent controls
    fr:
      question: >-
        Qui choisit les cibles et fait les choix d'un sort ou d'une capacité ?
      verdict: >-
        Le contrôleur du sort ou de la capacité en choisit les cibles et les modes et fait les autres
        choix, sauf si le texte fait choisir ou agir un autre joueur.
      explanation: >-
        Une capacité déclenchée revient à celui qui contrôlait sa source, quel que soit le joueur qui
        l'a provoquée.
      example: >-
        Vous choisissez ce que détruit votre Chupacabra vorace, et la cible de votre Diable du carnage
        même si c'est un adversaire qui a sacrifié. Avec le Maraudeur sacpeau, chacun choisit sa propre
        créature.
      phrasings:
        - qui choisit la cible moi ou l'adversaire
        - c'est moi qui choisis la créature détruite
        - qui choisit si l'adversaire a déclenché ma capacité
        - le propriétaire de la créature choisit-il
        - qui décide du mode
        - à qui de choisir pour une créature ciblée qu'un adversaire contrôle
    concepts: [who-chooses, target|modal|triggered-ability]
    twins: [instructed-player-chooses]
    cards:
      - name: Ravenous Chupacabra
        fr: Chupacabra vorace
        fingerprint: 277a25e7bb
      - name: Mayhem Devil
        fr: Diable du carnage
        fingerprint: 0aa68d1778
      - name: Fleshbag Marauder
        fr: Maraudeur sacpeau
        fingerprint: 67f14dfdbe
    cites:
      - rule: cr@2026-08-07:601.2c
        heading: Casting Spells
        fingerprint: 160627ab27
      - rule: cr@2026-08-07:603.3d
        heading: Handling Triggered Abilities
        fingerprint: 8c4d51c158
      - rule: cr@2026-08-07:608.2d
        heading: Resolving Spells and Abilities
        fingerprint: 67ac178597
      - rule: cr@2026-08-07:109.5
        heading: Objects
        fingerprint: 9dc191e22d
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: untargeted-choice-made-on-resolution
    en:
      question: >-
        When do I choose what an effect applies to, if it doesn't say “target”?
      verdict: >-
        An effect that doesn't target has you pick the card or permanent as it resolves, among those there
        at that moment. Nobody can respond once you have picked.
      explanation: >-
        Only modes and costs are settled beforehand, so opponents must respond without knowing your
        pick. A card that an earlier instruction just gave you can be picked.
      example: >-
        You name what Kor Skyfisher returns, or what Sneak Attack puts in, only on resolution. With Growth
        Spiral, you may put in the land that you have just drawn.
      phrasings:
        - do I have to say which one before they respond
        - can they kill it after I choose it
        - when do I pick if it doesn't target
        - can I use the card I just drew for the second part
        - do I have to show the creature when I activate it
        - can I pick something that arrived in response
    fr:
      question: >-
        Quand est-ce que je choisis ce qu'un effet affecte, s'il ne dit pas « ciblé » ?
      verdict: >-
        Un effet sans cible vous fait choisir la carte ou le permanent à la résolution, parmi ceux présents
        à ce moment. Personne ne peut répondre une fois le choix fait.
      explanation: >-
        Seuls les modes et les coûts sont fixés avant, et les adversaires répondent sans connaître votre
        choix. Une carte qu'une instruction précédente vient de vous donner peut être choisie.
      example: >-
        Vous ne désignez ce que renvoie la Pêcheuse céleste kor, ou ce que pose l'Attaque furtive, qu'à
        la résolution. Avec la Spirale de croissance, vous pouvez poser le terrain tout juste pioché.
      phrasings:
        - dois-je dire lequel avant qu'il réponde
        - peut-il la tuer après mon choix
        - à quel moment je choisis si ça ne cible pas
        - puis-je utiliser la carte que je viens de piocher pour la suite
        - dois-je montrer la créature à l'activation
        - puis-je choisir quelque chose arrivé en réponse
    concepts: [when-chosen|respond, no-target|choice, sacrifice|bounce|put-onto-battlefield|search-library]
    twins: [when-targets-are-chosen]
    cards:
      - name: Kor Skyfisher
        fr: Pêcheuse céleste kor
        fingerprint: 16447a49ec
      - name: Sneak Attack
        fr: Attaque furtive
        fingerprint: 22227b5f1e
      - name: Growth Spiral
        fr: Spirale de croissance
        fingerprint: 32de829a11
    cites:
      - rule: cr@2026-08-07:608.2d
        heading: Resolving Spells and Abilities
        fingerprint: 67ac178597
      - rule: cr@2026-08-07:115.10a
        heading: Targets
        fingerprint: be90050a89
      - rule: cr@2026-08-07:117.2e
        heading: Timing and Priority
        fingerprint: bc1264bac0
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: replaced-part-rest-still-happens
    en:
      question: >-
        If one part of an effect is replaced or can't happen, does the rest still happen?
      verdict: >-
        When one instruction is replaced, prevented or forbidden, the others still happen, unless they
        depend on it through words such as “this way” or “that many”.
      explanation: >-
        You follow each instruction in turn, as far as you can.
      example: >-
        If your draws are replaced, you still discard two cards to Faithless Looting and lose 1 life to
        Phyrexian Arena.
      phrasings:
        - do I still discard if the draw was replaced
        - do I still lose the life if I can't draw
        - do they still lose life if I can't gain life
        - does the rest of the spell happen if the damage is prevented
    fr:
      question: >-
        Si une partie d'un effet est remplacée ou impossible, le reste se produit-il ?
      verdict: >-
        Quand une instruction est remplacée, prévenue ou interdite, les autres se produisent quand même,
        sauf si elles en dépendent par des mots comme « de cette manière » ou « autant ».
      explanation: >-
        Vous suivez chaque instruction à son tour, dans la mesure du possible.
      example: >-
        Si vos pioches sont remplacées, vous vous défaussez quand même de deux cartes pour le Pillage
        sans foi et perdez 1 point de vie pour l'Arène phyrexiane.
      phrasings:
        - je me défausse quand même si la pioche est remplacée
        - je perds quand même le point de vie si je ne peux pas piocher
        - il perd quand même des points de vie si je ne peux pas en gagner
        - le reste du sort se fait si les blessures sont prévenues
    concepts: [draw-replacement|cant-draw|cant-gain-life|prevention, still-happens]
    cards:
      - name: Faithless Looting
        fr: Pillage sans foi
        fingerprint: 1333e9fa24
      - name: Phyrexian Arena
        fr: Arène phyrexiane
        fingerprint: 3bff882f44
    cites:
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
      - rule: cr@2026-08-07:614.6
        heading: Replacement Effects
        fingerprint: a8f0618825
      - rule: cr@2026-08-07:101.3
        heading: The Magic Golden Rules
        fingerprint: de03cdffc0
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: times-resolved-counts-per-object
    en:
      question: >-
        How is “the second time this ability has resolved this turn” counted?
      verdict: >-
        “The second time this ability has resolved this turn” counts for that one permanent. Another
        with the same name has its own count, and one that leaves and returns starts from zero.
      explanation: >-
        Only resolutions count: not an instance that is countered or loses all its targets. A copy of
        the ability on the stack does count. The count restarts each turn.
      example: >-
        Omnath, Locus of Creation gives you 4 life for a land, then is blinked. The next land gives 4
        life again, not mana.
      phrasings:
        - do two of them share the number of times this ability has resolved
        - does blinking reset the times it has resolved this turn
        - does a countered trigger count as the first time this ability has resolved
        - does a copy count as the second time this ability has resolved
    fr:
      question: >-
        Comment compter « la deuxième fois que cette capacité s'est résolue ce tour-ci » ?
      verdict: >-
        « La deuxième fois que cette capacité s'est résolue ce tour-ci » se compte pour ce seul permanent.
        Un autre du même nom a son propre compte, et celui qui part puis revient repart de zéro.
      explanation: >-
        Seules les résolutions comptent : pas une capacité contrecarrée ou privée de toutes ses cibles.
        Une copie de la capacité sur la pile compte. Le compte recommence à chaque tour.
      example: >-
        Omnath, Locus de création vous donne 4 points de vie pour un terrain, puis est exilé et renvoyé.
        Le terrain suivant redonne 4 points de vie, pas du mana.
      phrasings:
        - deux exemplaires partagent le nombre de fois que cette capacité se résout
        - un blink remet à zéro le nombre de résolutions
        - un trigger contré compte comme la première fois que cette capacité se résout
        - une copie compte dans le nombre de résolutions
    concepts: [times-resolved]
    cards:
      - name: Omnath, Locus of Creation
        fr: Omnath, Locus de création
        fingerprint: a66dee084a
    cites:
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:707.10b
        heading: Copying Objects
        fingerprint: 9540a145e5
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: reveal-until-finds-nothing
    en:
      question: >-
        I reveal cards until I reveal a certain card, and my library has none. What happens?
      verdict: >-
        If “reveal cards until…” finds no matching card, you reveal your whole library, then do what the
        effect says with the other revealed cards.
      explanation: >-
        The part about the matching card is skipped. Revealing is not drawing, so this alone doesn't
        make you lose.
      example: >-
        With no creature card to find, Polymorph shuffles everything back. With no basic land, Hermit
        Druid puts your whole library into your graveyard.
      phrasings:
        - what if reveal until never hits
        - reveal cards until a creature but there is none in my deck
        - do I lose if I reveal until my library runs out
        - reveal until with no matching card
    fr:
      question: >-
        Je révèle des cartes jusqu'à en révéler une précise, et ma bibliothèque n'en a pas. Que se
        passe-t-il ?
      verdict: >-
        Si « révélez des cartes jusqu'à… » ne trouve aucune carte qui convienne, vous révélez toute
        votre bibliothèque, puis faites des autres cartes révélées ce que dit l'effet.
      explanation: >-
        La partie sur la carte cherchée est ignorée. Révéler n'est pas piocher : cela seul ne vous fait
        pas perdre.
      example: >-
        Sans carte de créature à trouver, Polymorphisme remélange tout. Sans terrain de base, le Druide
        ermite met toute votre bibliothèque dans votre cimetière.
      phrasings:
        - et si révéler jusqu'à ne trouve rien
        - révéler des cartes jusqu'à une créature mais il n'y en a plus dans le deck
        - je perds si je révèle jusqu'à vider ma bibliothèque
        - révéler jusqu'à sans carte correspondante
    concepts: [reveal-until]
    cards:
      - name: Polymorph
        fr: Polymorphisme
        fingerprint: eb5db6d7db
      - name: Hermit Druid
        fr: Druide ermite
        fingerprint: db3bc53956
    cites:
      - rule: cr@2026-08-07:609.3
        heading: Effects
        fingerprint: 6524f42aae
      - rule: cr@2026-08-07:701.20b
        heading: Reveal
        fingerprint: d856f262ef
      - rule: cr@2026-08-07:704.5b
        heading: State-Based Actions
        fingerprint: 2aace1a534
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: modes-resolve-in-printed-order
    en:
      question: >-
        In what order do the modes of a spell happen?
      verdict: >-
        The modes you chose happen one after another in printed order, not in an order you pick. All
        their targets are chosen on casting, so one mode can't target what another will bring.
      explanation: >-
        Nobody can respond between two modes, and state-based actions wait until the spell has finished.
      example: >-
        Kolaghan's Command can't return the creature that its own 2 damage kills: that card is not in
        the graveyard when you choose targets.
      phrasings:
        - can I choose the order of the modes
        - which mode happens first
        - do both modes happen at the same time
        - can the second mode target what the first mode made
    fr:
      question: >-
        Dans quel ordre s'appliquent les modes d'un sort ?
      verdict: >-
        Les modes choisis s'appliquent l'un après l'autre dans l'ordre imprimé, pas à votre gré. Toutes
        leurs cibles se choisissent au lancement : un mode ne peut pas cibler ce qu'un autre apportera.
      explanation: >-
        Personne ne peut répondre entre deux modes, et les actions basées sur un état attendent la fin
        du sort.
      example: >-
        Le Commandement de Kolaghan ne peut pas renvoyer la créature que tuent ses 2 blessures : cette
        carte n'est pas au cimetière au choix des cibles.
      phrasings:
        - puis-je choisir l'ordre des modes
        - quel mode s'applique en premier
        - les deux modes ont lieu en même temps
        - le second mode peut cibler ce que le premier a créé
    concepts: [modal, which-first|then-clause|simultaneous]
    cards:
      - name: Kolaghan's Command
        fr: Commandement de Kolaghan
        fingerprint: 9570569ae0
    cites:
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
      - rule: cr@2026-08-07:700.2c
        heading: General
        fingerprint: 7472ecac63
      - rule: cr@2026-08-07:601.2c
        heading: Casting Spells
        fingerprint: 160627ab27
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
