rules:
  - number: '502'
    en:
      title: Keywords
    fr:
      title: Mots-clés

  - number: '502.45'
    en:
      title: Refusal (Refus)
    fr:
      title: Refus

  - number: 502.45a
    en:
      text: >-
        Refusal comes in two forms: a keyword that has a cost, or the effect of a spell or ability. The
        keyword itself produces the refusal effect directly. When Refusal is an ability, it is usable
        only while its permanent is on the battlefield.
      notes:
        - The source says “in play”, the old term for on the battlefield.
      phrasings:
        - What is Refus and how does it work?
        - is Refusal a keyword or a spell effect
        - can I use a Refusal ability from my hand or graveyard
        - does the permanent with Refus have to be in play
        - does the Refusal keyword have a cost
        - what are the two forms of Refusal
        - my creature with Refusal is still in my hand, can I use it yet
        - does a Refusal ability work once its creature is dead
        - what does the word Refus on my card mean
        - do I need to have played the permanent before using its Refusal
        - Refusal from the yard, does that work
    fr:
      text: >-
        Le Refus existe sous deux formes : un mot-clé assorti d’un coût, ou l’effet d’un sort ou d’une
        capacité. Le mot-clé produit lui-même, directement, l’effet de refus. Quand le Refus est une capacité,
        il ne sert que si son permanent se trouve sur le champ de bataille.
      notes:
        - La source dit « en jeu », l’ancien terme pour « sur le champ de bataille ».
      phrasings:
        - C’est quoi le Refus, comment ça marche ?
        - le Refus est un mot-clé ou un effet de sort
        - utiliser une capacité de Refus depuis ma main ou mon cimetière
        - le permanent avec le Refus doit-il être en jeu
        - le mot-clé Refus a-t-il un coût
        - quelles sont les deux formes du Refus
        - ma carte avec le Refus n’est pas encore posée, je peux m’en servir depuis la main ?
        - une capacité de Refus marche-t-elle une fois la créature morte ?
        - que veut dire le mot-clé Refus sur ma carte ?
        - faut-il avoir la créature sur la table pour utiliser son Refus ?
        - Refus depuis le grave, ça passe ?
        - sous quelles formes trouve-t-on la mécanique du Refus sur les cartes ?
    concepts: [aube-refus]

  - number: 502.45b
    en:
      text: >-
        Refusal may be activated only at a moment when a player has to take an action that this refusal
        covers, or plays a spell that it covers.
      phrasings:
        - When am I allowed to activate Refus?
        - can I use Refusal whenever I like
        - activate Refusal in advance while the opponent is doing nothing
        - does the action have to match what my Refusal covers
        - can Refus be used on an unrelated spell
        - what is needed to activate a Refusal ability
        - can I fire off Refusal just because, when nobody is doing anything
        - may I set up my Refus ahead of time for later in the turn
        - my Refusal is for creature spells, can I activate it when they draw
        - does something have to be happening for me to activate Refusal
        - pop Refus for no reason, allowed?
    fr:
      text: >-
        Activer un Refus n’est permis qu’au moment où un joueur a une action à effectuer que ce refus
        concerne, ou bien joue un sort qu’il concerne.
      phrasings:
        - Quand ai-je le droit d’activer le Refus ?
        - je peux utiliser le Refus n’importe quand
        - activer un Refus à l’avance alors que l’adversaire ne fait rien
        - l’action doit-elle correspondre à ce que vise mon Refus
        - Refus sur un sort sans rapport
        - à quelle condition s’active une capacité de Refus
        - je peux déclencher mon Refus pour rien, quand personne ne fait rien ?
        - puis-je armer mon Refus par précaution pour plus tard dans le tour ?
        - mon Refus concerne les sorts de créature, je peux l’activer quand il pioche ?
        - faut-il qu’un joueur soit en train d’agir pour activer le Refus ?
        - craquer un Refus à vide, c’est permis ?
        - dans quelles situations ma capacité de Refus est-elle activable ?
    concepts: [aube-refus]

  - number: 502.45c
    en:
      text: >-
        Refusal works like targeting, without its drawbacks: it can be aimed at a spell that can't be
        targeted or can't be countered, and at a player who can't be targeted. It still needs a legal
        target: a spell or ability with a refusal effect can't be cast or activated when there is nothing
        to refuse.
      notes:
        - The source demands a “legal” target while lifting the limits on targeting, and never says what
          legal then means. It also lists uncounterable spells, although being uncounterable has nothing
          to do with targeting.
      phrasings:
        - Can I refuse a spell that can't be countered?
        - does Refusal target
        - Refus against a player with hexproof or shroud
        - can I cast a Refusal spell with nothing to refuse
        - does Refusal get around an untargetable spell
        - does Refus need a legal target
        - their spell says it can't be countered, does my Refusal stop it anyway
        - my opponent can't be targeted, can I still use Refusal on what they do
        - does shroud protect from Refus
        - is Refusal stronger than a counterspell against protected spells
        - Refus vs uncounterable, who wins
    fr:
      text: >-
        Le Refus fonctionne comme un ciblage, sans en avoir les inconvénients : il peut viser un sort
        qui ne peut pas être ciblé ou contrecarré, ainsi qu’un joueur qui ne peut pas être ciblé. Il lui
        faut malgré tout une cible légale : sans rien à refuser, impossible de lancer un sort ou d’activer
        une capacité qui produit un refus.
      notes:
        - La source exige une cible « légale » tout en levant les limites du ciblage, sans dire ce que
          ce mot signifie alors. Elle cite aussi les sorts impossibles à contrecarrer, ce qui n’a pourtant
          rien à voir avec le ciblage.
      phrasings:
        - Peut-on refuser un sort incontrable ?
        - est-ce que le Refus cible
        - Refus contre un joueur avec la défense talismanique ou le linceul
        - lancer un Refus dans le vide, sans rien à refuser
        - le Refus marche sur un sort inciblable qui ne peut pas être contrecarré
        - faut-il une cible légale pour le Refus
        - son sort dit qu’il ne peut pas être contrecarré, mon Refus l’arrête quand même ?
        - mon adversaire ne peut pas être ciblé, je peux quand même utiliser le Refus sur lui ?
        - le linceul protège-t-il du Refus ?
        - le Refus passe-t-il outre les protections qui bloquent un contresort ?
        - Refus vs spell incontrable, qui gagne ?
        - puis-je refuser un sort qu’on n’a pas le droit de viser ?
    concepts: [aube-refus]

  - number: 502.45d
    en:
      text: >-
        To refuse a spell or an ability, a player must wait until it is on the stack and priority has
        been given.
      phrasings:
        - At what moment can I refuse a spell?
        - do I need priority to refuse a spell or ability
        - can I use Refus before the spell is on the stack
        - timing of Refusal in response to an ability
        - refusing a spell while my opponent is still casting it
        - must I wait for the opponent to pass priority before my Refusal
        - they've only just started announcing their spell, may I refuse it at once
        - can I cut in with Refusal before they finish paying
        - do I have to wait my turn to speak before I refuse a spell
        - how early can Refusal stop an ability
        - snap-refuse a spell without prio, ok?
    fr:
      text: >-
        Pour refuser un sort ou une capacité, il faut attendre que ce sort ou cette capacité soit sur
        la pile et que la priorité ait été donnée.
      phrasings:
        - À quel moment puis-je refuser un sort ?
        - faut-il la priorité pour refuser un sort ou une capacité
        - jouer le Refus avant que le sort soit sur la pile
        - timing du Refus en réponse à une capacité
        - refuser un sort pendant que l’adversaire le lance encore
        - dois-je attendre qu’il passe la priorité pour mon Refus
        - il vient à peine de montrer son sort, je peux le refuser immédiatement ?
        - puis-je lui couper la parole avec un Refus avant qu’il ait fini de payer ?
        - dois-je attendre qu’il me laisse la main pour refuser un sort ?
        - à partir de quand le Refus peut-il arrêter une capacité ?
        - refuser un spell direct sans avoir la prio, ça passe ?
        - pour refuser un sort, faut-il patienter jusqu’à ce qu’il soit annoncé et empilé ?
    concepts: [aube-refus]

  - number: 502.45e
    en:
      text: >-
        An action that is neither a spell nor an ability must be refused immediately before the player
        takes it. There is no need to ask for priority.
      notes:
        - 'This sits badly with 502.45f, which puts every refusal on the stack: under the official rules,
          nobody can respond to a draw, to mana being added or to untapping.'
      phrasings:
        - When do I refuse an action that is not a spell?
        - do I need priority to refuse a draw
        - is it too late for Refus once the card has been drawn
        - timing for refusing an untap or a land drop
        - can Refusal be used without priority
        - refuse an action before or after the player does it
        - my opponent is about to draw, when must I speak up to use Refusal
        - they're reaching to untap, do I ask for priority before my Refus
        - he already took the action, can Refusal still catch it
        - must I refuse an action just ahead of it
        - Refus on a draw, need prio?
    fr:
      text: >-
        Une action qui n’est ni un sort ni une capacité se refuse obligatoirement à l’instant qui précède
        son exécution par le joueur. Il n’y a pas à demander la priorité.
      notes:
        - 'Cette règle s’accorde mal avec 502.45f, qui met tout refus sur la pile : dans les règles officielles,
          on ne répond ni à une pioche, ni à une production de mana, ni à un dégagement.'
      phrasings:
        - Quand refuser une action qui n’est pas un sort ?
        - faut-il la priorité pour refuser une pioche
        - trop tard pour le Refus s’il a déjà pioché
        - à quel moment refuser un dégagement ou une pose de terrain
        - utiliser le Refus sans demander la priorité
        - refuser une action avant ou après que le joueur la fasse
        - mon adversaire s’apprête à piocher, quand dois-je annoncer mon Refus ?
        - il va dégager ses permanents, je demande la priorité avant mon Refus ?
        - il a déjà fait l’action, le Refus peut encore la rattraper ?
        - faut-il refuser une action juste avant qu’elle ait lieu ?
        - Refus sur une pioche, besoin de la prio ?
        - quel est le bon moment pour refuser une action qui n’utilise pas la pile ?
    concepts: [aube-refus]

  - number: 502.45f
    en:
      text: >-
        Whatever a player refuses, the refusal goes on the stack.
      notes:
        - This also covers the refusals that 502.45e allows without priority; the source does not explain
          how the two rules fit together.
      phrasings:
        - Does Refusal use the stack?
        - can I respond to a Refus
        - is a Refusal immediate or does it have to resolve
        - can a Refusal be countered
        - can I refuse a Refusal
        - casting an instant in response to my opponent's Refus
        - they use Refusal on me, do I get a chance to react before it applies
        - does a Refus wait to resolve like a spell
        - does even a Refusal of a draw go on the stack
        - can I do something about their Refusal while it's pending
        - Refus, stack or instant effect
    fr:
      text: >-
        Quel que soit l’objet refusé par un joueur, le refus va sur la pile.
      notes:
        - Cela vaut aussi pour les refus que 502.45e autorise sans priorité ; la source n’explique pas
          comment les deux règles se concilient.
      phrasings:
        - Le Refus passe-t-il par la pile ?
        - peut-on répondre à un Refus
        - le Refus est immédiat ou il doit se résoudre
        - peut-on contrer un Refus
        - refuser un Refus
        - jouer un éphémère en réponse au Refus adverse
        - il m’oppose un Refus, ai-je l’occasion de réagir avant qu’il s’applique ?
        - un Refus attend-il de se résoudre comme un sort ?
        - même le Refus d’une pioche va sur la pile ?
        - puis-je intervenir pendant que son Refus est en attente ?
        - le Refus, ça stack ou c’est direct ?
        - tous les Refus sont-ils empilés, quoi qu’on refuse ?
    concepts: [aube-refus]

  - number: 502.45g
    en:
      text: >-
        A refused spell goes back to its owner's hand before it resolves. For the rest of the turn, the
        player who cast it can't cast any spell with the same name.
      phrasings:
        - What happens to a refused spell?
        - does a refused spell go to the graveyard or back to hand
        - can I play a second card with the same name after a Refus
        - how is refusing a spell different from countering it
        - whose hand does a refused spell return to
        - my sorcery got refused, is the card lost
        - my creature spell was refused, may I try again right away
        - after my instant was refused, can I cast another copy from my hand
        - when may I replay a refused spell
        - spell got refused, bin or hand
    fr:
      text: >-
        Un sort refusé retourne, avant de se résoudre, dans la main de son propriétaire. Pour le reste
        du tour, le joueur qui l’a lancé n’a plus le droit de lancer un sort du même nom.
      phrasings:
        - Que devient un sort refusé ?
        - mon sort a été refusé, je peux le relancer ce tour-ci
        - un sort refusé va au cimetière ou revient en main
        - jouer un deuxième exemplaire du même nom après un Refus
        - différence entre refuser un sort et le contrer
        - dans la main de qui retourne le sort refusé
        - mon rituel s’est fait refuser, la carte est perdue ?
        - mon sort de créature a été refusé, je peux réessayer aussitôt ?
        - après un éphémère refusé, je peux en lancer un autre identique ?
        - quand pourrai-je rejouer un sort refusé ?
        - mon spell prend un Refus, grave ou main ?
        - l’adversaire a refusé mon sort, où va la carte et puis-je retenter ma chance ?
    concepts: [aube-refus]

  - number: 502.45h
    en:
      text: >-
        A refused ability is removed from the game, and its controller can't use that same ability again
        this turn. Likewise, no player may use that same ability again in response to a refusal.
      notes:
        - “Removed from the game” is the old term for exiled. The source does not say whether it means
          the ability on the stack or the ability that the permanent has. The ban on responding applies
          before the refusal has even resolved.
      phrasings:
        - What happens to a refused ability?
        - my ability was refused, can I activate it again this turn
        - can I reactivate the same ability in response to Refus
        - is a refused ability exiled
        - Refusal on my creature's activated ability
        - using an ability a second time after a Refusal
        - my creature's power got refused, may I pay for it again
        - they hit my activation with Refusal, can I fire it again on top
        - how long is a refused ability off limits
        - where does a refused ability go
        - ability got refused, just re-activate?
    fr:
      text: >-
        Une capacité refusée est retirée de la partie, et son contrôleur n’a plus le droit de s’en servir
        pendant ce tour. De même, aucun joueur ne peut répondre à un refus en utilisant de nouveau la
        capacité en question.
      notes:
        - « Retirée de la partie » est l’ancien terme pour « exilée ». La source ne dit pas s’il s’agit
          de la capacité sur la pile ou de celle que possède le permanent. L’interdiction de répondre
          s’applique avant même la résolution du refus.
      phrasings:
        - Que devient une capacité refusée ?
        - ma capacité a été refusée, je peux la réactiver ce tour
        - réutiliser la même capa en réponse au Refus
        - une capacité refusée est-elle exilée
        - Refus sur la capacité activée de ma créature
        - activer une deuxième fois une capacité après un Refus
        - le pouvoir de ma créature s’est fait refuser, je peux le repayer ?
        - il oppose un Refus à mon activation, je peux la refaire par-dessus ?
        - combien de temps une capacité refusée reste-t-elle interdite ?
        - où part une capacité refusée ?
        - ma capa prend un Refus, je la réactive direct ?
        - l’adversaire a refusé la capacité de mon artefact, puis-je m’en resservir avant la fin du tour
          ?
    concepts: [aube-refus]

  - number: 502.45i
    en:
      text: >-
        A refused land returns to its owner's hand the moment it enters the battlefield, before its controller
        has any chance to use it.
      notes:
        - Here the land enters and then leaves, whereas 502.45e has the refusal made before the action.
          The source does not say whether the turn's land play is used up.
        - The source says “in play”, the old term for on the battlefield.
      phrasings:
        - What happens to a refused land?
        - can I tap my land for mana before the Refus sends it back
        - my land drop got refused, where does the card go
        - does a refused land enter the battlefield
        - can Refusal hit a land
        - can I replay a land that was refused
        - I play a Mountain and my opponent refuses it, where does it end up
        - do I get one mana out of a refused land
        - my Island was refused, is it destroyed or back in my hand
        - can I crack my fetchland before Refusal takes it
        - opp refuses my land drop, any time to tap it
    fr:
      text: >-
        Un terrain refusé repart vers la main de son propriétaire sitôt arrivé sur le champ de bataille,
        sans que son contrôleur ait eu le temps de s’en servir.
      notes:
        - Ici, le terrain arrive puis repart, alors que 502.45e place le refus avant l’action. La source
          ne dit pas si le droit de jouer un terrain ce tour-ci est consommé.
        - La source dit « en jeu », l’ancien terme pour « sur le champ de bataille ».
      phrasings:
        - Que devient un terrain refusé ?
        - engager mon terrain pour du mana avant que le Refus le renvoie
        - on me refuse mon terrain, où va la carte
        - un terrain refusé arrive-t-il en jeu
        - le Refus marche sur un land
        - puis-je rejouer un terrain qui a été refusé
        - je pose une montagne et mon adversaire la refuse, elle finit où ?
        - puis-je tirer un mana d’un terrain refusé ?
        - mon île s’est fait refuser, elle est détruite ou revient dans ma main ?
        - je peux craquer mon fetch avant que le Refus le reprenne ?
        - l’oppo refuse mon land, j’ai le temps de m’en servir ?
        - ma forêt ou ma plaine subit un Refus au moment où je la joue, que devient-elle ?
    concepts: [aube-refus]

  - number: 502.45j
    en:
      text: >-
        When the thing refused is a draw, mana, a gain of points, an untap or any other action (that is,
        not a spell, ability or land), it is just cancelled.
      notes:
        - The source speaks of gaining points without saying which; life is presumably meant. Refused
          spells, abilities and lands have their own rules, 502.45g to 502.45i.
      phrasings:
        - What happens when a draw is refused?
        - my life gain got refused, do I still gain life
        - what does Refus do to mana
        - refused untap, does the permanent stay tapped
        - is a refused action cancelled or postponed
        - effect of Refusal on drawing a card
        - they use Refusal on my card draw, do I get it later
        - is refused life gain simply lost
        - my mana got refused, is it gone for good
        - Refusal stops me untapping, is that the end of it
        - opp Refusals my lifegain, nothing happens?
    fr:
      text: >-
        Quand le refus porte sur une pioche, du mana, un gain de points, un dégagement ou n’importe quelle
        autre action (hors sort, capacité et terrain), cette action est annulée, sans plus.
      notes:
        - La source parle d’un gain de points sans préciser lesquels ; il s’agit sans doute de points
          de vie. Les sorts, capacités et terrains refusés ont leurs propres règles, de 502.45g à 502.45i.
      phrasings:
        - Que se passe-t-il quand une pioche est refusée ?
        - mon gain de vie est refusé, je gagne quand même les PV
        - que fait le Refus sur du mana
        - dégagement refusé, le permanent reste engagé
        - une action refusée est annulée ou reportée
        - effet du Refus quand je dois piocher une carte
        - il utilise un Refus sur ma pioche, je la rattrape plus tard ?
        - des points de vie refusés sont-ils simplement perdus ?
        - mon mana s’est fait refuser, il disparaît pour de bon ?
        - un Refus m’empêche de dégager, c’est définitif ?
        - l’oppo met un Refus sur mon lifegain, il ne se passe rien ?
        - quel est le résultat d’un Refus sur autre chose qu’un sort, une capacité ou un terrain ?
    concepts: [aube-refus]

  - number: '502.46'
    en:
      title: Combo card (Carte à combo)
    fr:
      title: Carte à combo

  - number: 502.46a
    en:
      text: >-
        Combo card is a triggered ability. It triggers when the permanent that has the keyword enters
        the battlefield.
      notes:
        - The source says “in play”, the old term for on the battlefield.
      phrasings:
        - When does Combo card trigger?
        - what kind of ability is Carte à combo
        - is the Combo card keyword an ETB
        - is Combo card triggered or activated
        - my Carte à combo permanent comes into play, does it trigger
        - does Combo card trigger on cast or on entering
        - my creature with Carte à combo just landed, is it now that the keyword goes off
        - can I use Carte à combo whenever I like or only on arrival
        - what event sets off Carte à combo
        - does Carte à combo fire again each turn
        - reanimated a Carte à combo guy, does it proc
    fr:
      text: >-
        Carte à combo est une capacité déclenchée. Elle se déclenche à l’arrivée sur le champ de bataille
        du permanent qui porte ce mot-clé.
      notes:
        - La source dit « en jeu », l’ancien terme pour « sur le champ de bataille ».
      phrasings:
        - Quand se déclenche Carte à combo ?
        - quel type de capacité est Carte à combo
        - le mot-clé Carte à combo est un ETB
        - Carte à combo, déclenchée ou activée
        - mon permanent avec Carte à combo arrive en jeu, ça se déclenche
        - Carte à combo part au lancement ou à l’arrivée
        - ma créature avec Carte à combo vient d’être posée, c’est maintenant que ça part ?
        - puis-je utiliser Carte à combo quand je veux ou seulement à l’arrivée ?
        - quel événement met en route Carte à combo ?
        - Carte à combo se redéclenche à chaque tour ?
        - je réanime une créa Carte à combo, ça proc ?
        - à quel moment la capacité Carte à combo se produit-elle ?
    concepts: [aube-combo]

  - number: 502.46b
    en:
      text: >-
        When Combo card triggers, the permanent's controller may reveal one card from their hand and up
        to one card from their library. That player puts the revealed cards onto the battlefield virtually
        and checks whether the battlefield then yields an infinite loop. If it does, they may really put
        the card revealed from their hand onto the battlefield. Finally, the card revealed from the library
        is shuffled back into it.
      notes:
        - The source uses the vocabulary of before 2009, in which the battlefield is the “play zone” and
          what is on it is “in play”.
      phrasings:
        - What does Carte à combo do and how does it work?
        - how many cards do I reveal for Combo card
        - which revealed card goes onto the battlefield with Combo card
        - what happens to the library card after the Combo card check
        - can I put the card from my deck into play with Carte à combo
        - is revealing for Combo card optional
        - Carte à combo went off, what are the steps
        - do I show a card from my hand and one from my deck for Carte à combo
        - the Carte à combo test succeeds, what do I win
        - do I keep the card I fetched for Carte à combo or shuffle it back
        - Carte à combo eli5
    fr:
      text: >-
        Au déclenchement de Carte à combo, le joueur qui contrôle le permanent a le droit de révéler une
        carte de sa main, plus au maximum une carte de sa bibliothèque. Il place virtuellement les cartes
        révélées sur le champ de bataille et regarde si celui-ci produit alors une boucle infinie. Si
        oui, il peut mettre réellement sur le champ de bataille celle qui vient de sa main. Enfin, celle
        qui vient de la bibliothèque y est remélangée.
      notes:
        - La source emploie le vocabulaire d’avant 2009, où le champ de bataille est la « zone de jeu
          » et où ce qui s’y trouve est « en jeu ».
      phrasings:
        - Que fait Carte à combo, comment ça marche ?
        - combien de cartes révéler pour Carte à combo
        - quelle carte révélée arrive en jeu avec Carte à combo
        - que devient la carte de la bibliothèque après la vérification de Carte à combo
        - poser la carte de mon deck grâce à Carte à combo
        - suis-je obligé de révéler pour Carte à combo
        - Carte à combo s’est déclenchée, quelle est la marche à suivre ?
        - je montre une carte de ma main et une de mon paquet pour Carte à combo ?
        - le test de Carte à combo réussit, qu’est-ce que j’y gagne ?
        - je garde la carte cherchée pour Carte à combo ou je la remélange ?
        - Carte à combo, ça veut dire quoi ?
        - avec Carte à combo, je pose gratuitement les deux cartes montrées ou une seule ?
    concepts: [aube-combo]

  - number: 502.46c
    en:
      text: >-
        With Combo card, the card revealed from the hand may be put onto the battlefield only if the loop
        found by the virtual check relies on at least one of these: a revealed card, or the card that
        triggered Combo card.
      notes:
        - The source says “in play”, the old term for on the battlefield.
      phrasings:
        - Must the revealed card be part of the loop for Combo card?
        - I already have a loop on the board, does Carte à combo let me drop any card
        - which cards must the Combo card loop use
        - does a loop that needs only the library card count for Combo card
        - Combo card with a loop unrelated to the revealed cards
        - is it enough that the Combo card permanent takes part in the loop
        - the loop I show for Carte à combo involves none of the cards I revealed, do I still get to drop
          mine
        - my board already goes infinite by itself, does that satisfy Carte à combo
        - does the keyword's own card have to take part in the Carte à combo loop
        - can I sneak an unrelated fatty in with Carte à combo thanks to an existing loop
        - neither the shown cards nor the Carte à combo permanent are needed for the loop
    fr:
      text: >-
        Avec Carte à combo, la carte révélée depuis la main n’est mise sur le champ de bataille que si
        la boucle trouvée par la vérification virtuelle a besoin d’au moins une de ces cartes : une carte
        révélée, ou la carte à l’origine du déclenchement.
      notes:
        - La source dit « en jeu », l’ancien terme pour « sur le champ de bataille ».
      phrasings:
        - La carte révélée doit-elle faire partie de la boucle pour Carte à combo ?
        - j’ai déjà une boucle sur table, Carte à combo me laisse poser n’importe quoi
        - quelles cartes la boucle de Carte à combo doit-elle utiliser
        - une boucle qui n’a besoin que de la carte de la bibliothèque compte pour Carte à combo
        - Carte à combo avec une boucle sans rapport avec les cartes révélées
        - suffit-il que le permanent à Carte à combo participe à la boucle
        - la boucle que je présente pour Carte à combo n’utilise aucune des cartes montrées, je pose quand
          même la mienne ?
        - mon board tourne déjà à l’infini tout seul, ça valide Carte à combo ?
        - la carte qui porte le mot-clé doit-elle intervenir dans la boucle de Carte à combo ?
        - puis-je poser un thon sans rapport avec Carte à combo grâce à une boucle existante ?
        - ni les cartes montrées ni le permanent à Carte à combo ne servent à l’enchaînement
        - quelles pièces doivent être impliquées dans la boucle pour que Carte à combo paie ?
    concepts: [aube-combo]

  - number: 502.46d
    en:
      text: >-
        For Combo card, an infinite loop is a loop of effects that nothing limits: not a player's hand,
        graveyard, library or life total, not the permanents that player controls, and not mana.
      notes:
        - This definition belongs to the fan set. The official rules treat loops differently.
      phrasings:
        - What counts as an infinite loop for Combo card?
        - definition of an infinite loop in L’Aube des mages
        - does a loop limited by my library count for Carte à combo
        - Combo card with a loop that costs life each time
        - is a loop that runs out of mana infinite for Combo card
        - which resources may not limit a Combo card loop
        - each round of my loop mills me a card, is it endless for Carte à combo
        - I sacrifice a creature every repetition, does Carte à combo call that infinite
        - what does infinite mean in L’Aube des mages
        - my sequence repeats only while I have cards to discard, good enough for Carte à combo
        - loop eats a resource, still infinite for Carte à combo?
    fr:
      text: >-
        Pour Carte à combo, on appelle boucle infinie une boucle d’effets que rien ne borne. Elle ne doit
        être limitée par aucune de ces ressources : main, cimetière, bibliothèque ou points de vie d’un
        joueur, permanents sous son contrôle, mana.
      notes:
        - Cette définition est propre à l’extension amateur. Les règles officielles traitent les boucles
          autrement.
      phrasings:
        - Qu’est-ce qu’une boucle infinie pour Carte à combo ?
        - définition d’une boucle infinie dans l’Aube des mages
        - une boucle limitée par ma bibliothèque compte pour Carte à combo
        - Carte à combo avec une boucle qui coûte des PV à chaque fois
        - une combo qui épuise mon mana est-elle infinie pour Carte à combo
        - quelles ressources ne doivent pas limiter la boucle de Carte à combo
        - chaque tour de boucle me meule une carte, c’est sans fin pour Carte à combo ?
        - je sacrifie une créature à chaque répétition, Carte à combo considère ça comme infini ?
        - c’est quoi une boucle infinie pour l’Aube des mages ?
        - mon enchaînement ne se répète que tant que j’ai des cartes à défausser, ça suffit pour Carte
          à combo ?
        - ma loop bouffe une ressource, c’est infini pour Carte à combo ?
        - je paie de la vie à chaque cycle, la boucle est-elle illimitée au sens de Carte à combo ?
    concepts: [aube-combo]

  - number: 502.46e
    en:
      text: >-
        The loop check for Combo card is purely virtual. It changes nothing in the game, and the controller
        can't use the abilities of the cards involved while it is being made.
      phrasings:
        - Does the Combo card check really affect the game?
        - can I activate abilities of the cards put into play virtually
        - do I keep the mana or damage from the virtual loop
        - do ETB abilities trigger during the Carte à combo check
        - what does virtually in play mean for Combo card
        - is the loop actually played out when Combo card checks it
        - my demonstrated loop gains life, do I really gain it during Carte à combo
        - do the tokens made in the Carte à combo check stay
        - may I tap the revealed card for its effect while we test Carte à combo
        - is the Carte à combo check only pretend
        - Carte à combo check draws me cards for real?
    fr:
      text: >-
        Pour Carte à combo, vérifier la boucle est une opération purement virtuelle. Elle ne change rien
        à la partie, et le contrôleur n’a pas le droit de se servir des capacités des cartes concernées
        pendant qu’elle a lieu.
      phrasings:
        - La vérification de Carte à combo a-t-elle un effet réel sur la partie ?
        - activer les capacités des cartes mises virtuellement en jeu
        - je garde le mana ou les dégâts de la boucle virtuelle
        - les effets d’arrivée se déclenchent pendant la vérification de Carte à combo
        - que veut dire virtuellement en jeu pour Carte à combo
        - la boucle est-elle vraiment jouée quand Carte à combo la vérifie
        - la boucle que je démontre fait gagner de la vie, je la gagne pour de vrai avec Carte à combo
          ?
        - les jetons créés pendant le test de Carte à combo restent-ils ?
        - puis-je me servir du pouvoir de la carte montrée pendant le test de Carte à combo ?
        - la vérification de Carte à combo est-elle une simple simulation ?
        - le check de Carte à combo me fait vraiment piocher ?
        - la démonstration de Carte à combo laisse-t-elle des traces dans la partie ?
    concepts: [aube-combo]

  - number: 502.46f
    en:
      text: >-
        The loop check for Combo card runs from start to finish without interruption. No player can interact
        with it, so nobody can use counterspells or destruction spells during it.
      notes:
        - The source gives the number 502.46f to two rules. This is the first; the second, which follows
          502.46g, is listed here as 502.46f-bis.
      phrasings:
        - Can my opponent respond during the Combo card check?
        - destroy a piece while the virtual loop is being checked
        - can the Carte à combo verification be countered
        - can anyone interrupt the Combo card loop check
        - casting removal in the middle of a Combo card check
        - does anyone get priority during the virtual check
        - my opponent wants to kill one of my pieces while I demonstrate the Carte à combo loop
        - can they break up the Carte à combo test with an instant
        - is the Carte à combo check safe from interference
        - may I step in while they're showing their loop for Carte à combo
        - opp Bolts my guy mid Carte à combo check, legal?
    fr:
      text: >-
        Pour Carte à combo, la vérification de la boucle se déroule d’une traite, du début à la fin. Personne
        ne peut y intervenir : ni contresort ni sort de destruction n’est donc utilisable pendant ce temps.
      notes:
        - La source donne le numéro 502.46f à deux règles. Celle-ci est la première ; la seconde, placée
          après 502.46g, figure ici sous le numéro 502.46f-bis.
      phrasings:
        - L’adversaire peut-il répondre pendant la vérification de Carte à combo ?
        - détruire une pièce pendant qu’on vérifie la boucle virtuelle
        - peut-on contrer la vérification de Carte à combo
        - interrompre la vérification de la boucle de Carte à combo
        - jouer un anti-créature au milieu de la vérif de Carte à combo
        - a-t-on la priorité pendant la vérification virtuelle
        - un Désenchantement au milieu de la démonstration fait-il échouer Carte à combo ?
        - peut-il casser le test de Carte à combo avec un éphémère ?
        - la vérification de Carte à combo est-elle à l’abri de toute intervention ?
        - puis-je intervenir pendant qu’il montre sa boucle pour Carte à combo ?
        - l’oppo bolt ma créa en plein check de Carte à combo, légal ?
        - un contresort peut-il couper la démonstration de Carte à combo ?
    concepts: [aube-combo]

  - number: 502.46g
    en:
      text: >-
        The loop check for Combo card ignores the cost of starting the infinite loop, provided that its
        controller can loop without end once that cost has been paid.
      phrasings:
        - Does the cost of starting the loop matter for Combo card?
        - I don't have the mana to start the loop, does Carte à combo still work
        - is the initial cost counted in the Combo card check
        - Combo card with a loop that needs a one-time payment
        - do I have to pay to launch the virtual loop
        - all my lands are tapped during the Combo card check
        - my loop needs six mana to get going and I have two, is it valid for Carte à combo
        - must I be able to afford the first activation for Carte à combo
        - the loop pays for itself once started but I can't start it, Carte à combo?
        - is the up-front investment ignored by the Carte à combo test
        - tapped out, can my Carte à combo loop still pass
    fr:
      text: >-
        Pour Carte à combo, le coût nécessaire pour amorcer la boucle infinie est ignoré lors de la vérification,
        pourvu que son contrôleur puisse boucler sans fin une fois ce coût payé.
      phrasings:
        - Le coût pour démarrer la boucle compte-t-il pour Carte à combo ?
        - pas assez de mana pour lancer la boucle, Carte à combo marche quand même
        - le coût de lancement est-il pris en compte dans la vérification de Carte à combo
        - Carte à combo avec une boucle qui demande un paiement initial
        - dois-je payer pour amorcer la boucle virtuelle
        - tous mes terrains sont engagés pendant la vérif de Carte à combo
        - ma boucle demande six manas pour démarrer et j’en ai deux, elle vaut pour Carte à combo ?
        - dois-je avoir de quoi payer la première activation pour Carte à combo ?
        - la boucle s’autofinance une fois partie mais je ne peux pas l’amorcer, Carte à combo marche
          ?
        - la mise de départ est-elle ignorée par le test de Carte à combo ?
        - full tap, ma loop passe quand même le check de Carte à combo ?
        - je n’ai pas assez de terrains pour mettre en route l’enchaînement de Carte à combo
    concepts: [aube-combo]

  - number: 502.46f-bis
    en:
      text: >-
        For Combo card, a loop that ends when an opponent dies does not count as infinite.
      notes:
        - The source numbers this rule 502.46f, a number that it has already used. As it follows 502.46g,
          502.46h was probably meant; it is listed here as 502.46f-bis.
        - As written, it rules out infinite damage to an opponent, a very common kind of combo. That may
          be deliberate, since 502.46d counts life among the limits.
      phrasings:
        - Does a loop that kills my opponent count for Combo card?
        - is infinite damage an infinite loop for Carte à combo
        - Combo card with a loop that stops when the opponent is dead
        - infinite life drain and the Combo card check
        - my virtual loop ends once the opponent hits 0 life
        - is a lethal loop infinite in L’Aube des mages
        - my loop pings the opponent until they're dead, does Carte à combo accept it
        - the combo stops only because I win, is that endless for Carte à combo
        - does a kill loop fail the Carte à combo test
        - each repetition takes a life from my opponent, valid for Carte à combo
        - instant-win loop, ok for Carte à combo?
    fr:
      text: >-
        Pour Carte à combo, une boucle qui prend fin quand un adversaire meurt ne compte pas comme infinie.
      notes:
        - La source numérote cette règle 502.46f, numéro déjà utilisé. Comme elle suit 502.46g, il fallait
          sans doute lire 502.46h ; elle figure ici sous le numéro 502.46f-bis.
        - Prise à la lettre, elle écarte les blessures infinies infligées à un adversaire, une combo très
          courante. C’est peut-être voulu, puisque 502.46d compte les points de vie parmi les limites.
      phrasings:
        - Une boucle qui tue l’adversaire compte-t-elle pour Carte à combo ?
        - des dégâts infinis, c’est une boucle infinie pour Carte à combo
        - Carte à combo avec une boucle qui s’arrête quand l’adversaire est mort
        - drain de vie infini et vérification de Carte à combo
        - ma boucle virtuelle se termine quand l’adversaire tombe à 0
        - une boucle létale est-elle infinie dans l’Aube des mages
        - ma boucle blesse l’adversaire jusqu’à sa mort, Carte à combo l’accepte ?
        - l’enchaînement ne s’arrête que parce que je gagne, c’est sans fin pour Carte à combo ?
        - une boucle qui achève l’adversaire rate-t-elle le test de Carte à combo ?
        - chaque répétition retire un point de vie à mon adversaire, valable pour Carte à combo ?
        - une loop qui kill l’oppo, ok pour Carte à combo ?
        - ma combo prend fin avec l’élimination du joueur d’en face, Carte à combo la juge infinie ?
    concepts: [aube-combo]

  - number: '502.47'
    en:
      title: Relant
    fr:
      title: Relant

  - number: 502.47a
    en:
      text: >-
        Relant is a triggered ability that can be used only while its card is in a graveyard.
      notes:
        - The source calls Relant triggered but names no trigger event, and has it used and paid for like
          an activated ability. The name keeps the source's spelling, perhaps meant for “relent”, French
          for a lingering smell.
      phrasings:
        - What kind of ability is Relant?
        - from which zone does Relant work
        - can I use Relant from my hand or from exile
        - is Relant triggered or activated
        - does Relant work while the card is in play
        - must the card be in the graveyard for Relant
        - my Relant card was exiled, can I still use the keyword
        - my creature with Relant is alive on the table, does Relant do anything yet
        - where does a card have to be for Relant
        - does Relant work from the library
        - Relant only from the yard?
    fr:
      text: >-
        Capacité déclenchée, le Relant ne fonctionne que si la carte qui le porte se trouve dans un cimetière.
      notes:
        - La source qualifie le Relant de capacité déclenchée sans nommer d’événement déclencheur, et
          le fait utiliser et payer comme une capacité activée. Le nom garde l’orthographe de la source,
          qui voulait peut-être dire « relent ».
      phrasings:
        - Quel type de capacité est le Relant ?
        - depuis quelle zone marche le Relant
        - utiliser le Relant depuis ma main ou l’exil
        - le Relant est déclenché ou activé
        - le Relant fonctionne quand la carte est en jeu
        - la carte doit-elle être au cimetière pour le Relant
        - ma carte à Relant a été exilée, je peux encore utiliser le mot-clé ?
        - ma créature avec le Relant est vivante sur la table, ça sert déjà ?
        - où doit se trouver la carte pour le Relant ?
        - le Relant marche-t-il depuis la bibliothèque ?
        - Relant uniquement depuis le grave ?
        - ma carte doit-elle être morte ou défaussée pour que le Relant soit utilisable ?
    concepts: [aube-relant]

  - number: 502.47b
    en:
      text: >-
        Once the Relant cost has been paid and its condition, if it has one, is met, the card's owner
        returns the card from their graveyard to their hand.
      phrasings:
        - What does Relant do and how does it work?
        - does Relant return the card to hand or to the battlefield
        - do I need both the cost and the condition for Relant
        - who gets the card back with Relant
        - how do I recover a card with Relant that has no condition
        - my dead creature has Relant and I pay, do I get it in hand or in play
        - what's the payoff for using Relant
        - I paid for Relant but its condition isn't met, does the card come back
        - what does the keyword Relant mean
        - Relant, is it a Raise Dead or a reanimate
    fr:
      text: >-
        Une fois le coût de Relant payé et son éventuelle condition remplie, la carte quitte le cimetière
        de son propriétaire, qui la reprend en main.
      phrasings:
        - Que fait le Relant, comment ça marche ?
        - j’ai payé le coût de Relant, où va la carte
        - le Relant ramène la carte en main ou en jeu
        - faut-il à la fois le coût et la condition pour le Relant
        - qui récupère la carte avec le Relant
        - comment reprendre une carte avec un Relant sans condition
        - ma créature morte a le Relant et je paie, je la récupère en main ou sur la table ?
        - qu’est-ce que je gagne à utiliser le Relant ?
        - j’ai payé le Relant mais sa condition n’est pas remplie, la carte revient ?
        - ça veut dire quoi Relant ?
        - Relant, ça remonte en main ou ça réanime ?
        - comment faire revenir ma carte du cimetière grâce au Relant ?
    concepts: [aube-relant]

  - number: '502.48'
    en:
      title: Precarity (Précarité)
    fr:
      title: Précarité

  - number: 502.48a
    en:
      text: >-
        Precarity is a triggered ability that acts only on permanents on the battlefield.
      notes:
        - The source never says which event triggers Precarity. Rule 502.48c makes an exception for other
          zones.
        - The source says “in play”, the old term for on the battlefield.
      phrasings:
        - What kind of ability is Précarité?
        - does Precarity work on a card in my hand or graveyard
        - is Precarity triggered or static
        - must the permanent be in play for Precarity
        - what triggers Precarity
        - in which zone does precariousness apply
        - I'm holding a card with Precarity, is it at risk before I play it
        - can Précarité go off on a card in my deck
        - does Precarity affect a spell that's still on the stack
        - what category of ability does Precarity belong to
        - Precarity only matters on board?
    fr:
      text: >-
        Capacité déclenchée, la Précarité ne concerne que les permanents présents sur le champ de bataille.
      notes:
        - La source ne dit jamais quel événement déclenche la Précarité. La règle 502.48c prévoit une
          exception pour d’autres zones.
        - La source dit « en jeu », l’ancien terme pour « sur le champ de bataille ».
      phrasings:
        - Quel type de capacité est la Précarité ?
        - la Précarité agit sur une carte en main ou au cimetière
        - la Précarité est déclenchée ou statique
        - le permanent doit-il être en jeu pour la Précarité
        - qu’est-ce qui déclenche la Précarité
        - dans quelle zone s’applique la Précarité
        - j’ai une carte à Précarité en main, elle risque quelque chose avant d’être posée ?
        - la Précarité peut-elle partir sur une carte de mon paquet ?
        - la Précarité touche-t-elle un sort pas encore résolu ?
        - dans quelle catégorie de capacités range-t-on la Précarité ?
        - la Précarité ne compte que sur le board ?
        - une carte qui n’est pas sur la table est-elle normalement concernée par sa Précarité ?
    concepts: [aube-precarite]

  - number: 502.48b
    en:
      text: >-
        When a permanent's Precarity triggers, its controller exiles it. The permanent therefore never
        goes through the graveyard.
      notes:
        - The source says “removed from the game”, the old term for exiled. It reads as if this happened
          at once, but 502.48d has Precarity use the stack.
      phrasings:
        - What does Precarity do when it triggers?
        - does a creature with Précarité go to the graveyard or to exile
        - do dies triggers happen with Precarity
        - is my permanent removed from the game by Precarity
        - who exiles the permanent with Precarity
        - how does Précarité work
        - my creature's Precarity goes off, where do I put the card
        - does a precarious permanent stop by the graveyard on its way out
        - does losing a creature to Précarité count as dying
        - what does the keyword Precarity mean
        - Precarity procs, yard or RFG
    fr:
      text: >-
        Quand la Précarité d’un permanent se déclenche, son contrôleur l’exile. Le permanent ne transite
        donc jamais par le cimetière.
      notes:
        - La source dit « retiré de la partie », l’ancien terme pour « exilé ». Elle laisse croire que
          c’est immédiat, mais 502.48d fait passer la Précarité par la pile.
      phrasings:
        - Que fait la Précarité quand elle se déclenche ?
        - une créature avec la Précarité va au cimetière ou en exil
        - les effets de mort se déclenchent avec la Précarité
        - mon permanent est retiré de la partie par la Précarité
        - qui exile le permanent avec la Précarité
        - comment marche la Précarité
        - la Précarité de mon permanent a lieu, je mets la carte où ?
        - un permanent précaire transite-t-il par le cimetière ou la défausse avant de partir ?
        - perdre une créature à cause de la Précarité, ça compte comme mourir ?
        - ça veut dire quoi Précarité ?
        - la Précarité proc, grave ou exil direct ?
        - ma créature disparaît à cause de sa Précarité, elle passe par la case cimetière ?
    concepts: [aube-precarite]

  - number: 502.48c
    en:
      text: >-
        An effect may state that a card has a given Precarity as long as it is in a given zone. Such an
        effect overrides rule 502.48a, which confines Precarity to the battlefield: as far as Precarity
        is concerned, the card is treated as a permanent on the battlefield.
      notes:
        - The source says “in play”, the old term for on the battlefield.
      phrasings:
        - Can Precarity work outside the battlefield?
        - an effect gives my card Precarity while it is in the graveyard
        - card says it has Précarité as long as it is in my hand
        - is there an exception to Precarity working only in play
        - Precarity granted in another zone
        - is the card treated as in play for Precarity
        - a card explicitly says it has Precarity while in my library, does that beat the usual limit
        - the text grants Précarité in the graveyard, which rule wins
        - can an effect make Precarity apply to a card in hand
        - my card specifies a zone for its Precarity, is it treated like a permanent there
        - has Precarity as long as it's in the yard, does that work
    fr:
      text: >-
        Un effet peut préciser qu’une carte a telle Précarité tant qu’elle se trouve dans telle zone.
        Il déroge alors à la règle 502.48a, qui réserve la Précarité au champ de bataille : pour ce qui
        est de la Précarité, on traite la carte comme un permanent sur le champ de bataille.
      notes:
        - La source dit « en jeu », l’ancien terme pour « sur le champ de bataille ».
      phrasings:
        - La Précarité peut-elle agir hors du champ de bataille ?
        - un effet donne la Précarité à ma carte tant qu’elle est au cimetière
        - la carte dit qu’elle a la Précarité dans ma main
        - y a-t-il une exception à la Précarité seulement en jeu
        - Précarité accordée dans une autre zone
        - la carte est-elle considérée en jeu pour la Précarité
        - une carte précise qu’elle a la Précarité tant qu’elle est dans ma bibliothèque, ça prime sur
          la limite habituelle ?
        - le texte accorde la Précarité au cimetière, quelle règle l’emporte ?
        - un effet peut-il étendre la Précarité à une carte en main ?
        - ma carte indique une zone pour sa Précarité, elle y est traitée comme un permanent ?
        - « a la Précarité tant qu’elle est au grave », ça fonctionne ?
        - il est écrit que la Précarité vaut aussi ailleurs que sur la table, c’est possible ?
    concepts: [aube-precarite]

  - number: 502.48d
    en:
      text: >-
        Precarity uses the stack. If a permanent leaves the battlefield after its Precarity has triggered,
        it is not exiled from wherever it has gone when Precarity resolves. For example, a creature that
        is dealt lethal damage in response to its Precarity stays in the graveyard.
      notes:
        - The source uses the old terms “leaves play” and “removed from the game” for leaving the battlefield
          and being exiled.
      phrasings:
        - Can I respond to Precarity, does it use the stack?
        - my creature dies in response to Précarité, is it still exiled
        - bounce my permanent to save it from Precarity
        - sacrifice it with the Precarity trigger on the stack
        - does Precarity remove the card from the graveyard after lethal damage
        - permanent left play before Precarity resolved
        - Precarity triggered but my creature was killed before it finished, does it stay in the graveyard
        - can I dodge the exile by destroying my own creature while Précarité waits
        - does Precarity chase the card after it has left
        - they burn my guy with Precarity pending, exile or not
        - sac in resp to Precarity, stays in the yard?
    fr:
      text: >-
        La Précarité utilise la pile. Si un permanent quitte le champ de bataille après le déclenchement
        de sa Précarité, il n’est pas exilé à la résolution, quel que soit l’endroit où il se trouve.
        Par exemple, une créature qui subit des blessures mortelles en réponse à sa Précarité reste au
        cimetière.
      notes:
        - La source emploie les anciens termes « quitter le jeu » et « retiré de la partie » pour quitter
          le champ de bataille et être exilé.
      phrasings:
        - Peut-on répondre à la Précarité, passe-t-elle par la pile ?
        - ma créature meurt en réponse à la Précarité, elle est quand même exilée
        - remonter mon permanent en main pour le sauver de la Précarité
        - le sacrifier avec la Précarité sur la pile
        - la Précarité retire la carte du cimetière après des dégâts mortels
        - le permanent a quitté le jeu avant la résolution de la Précarité
        - la Précarité s’est déclenchée mais ma créature a été tuée avant la fin, elle reste au cimetière
          ?
        - puis-je éviter l’exil en détruisant ma créature pendant que la Précarité attend ?
        - la Précarité poursuit-elle la carte déjà partie ailleurs ?
        - il foudroie ma créature entre-temps, la Précarité l’exile malgré tout ?
        - sac en rép à la Précarité, elle reste au grave ?
        - ai-je le temps de réagir pour sauver mon permanent de la Précarité ?
    concepts: [aube-precarite]
