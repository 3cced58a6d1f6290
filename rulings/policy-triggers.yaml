title:
  en: 'Tournaments: missed triggers'
  fr: 'Tournois : triggers oubliés'
rulings:
  - id: missed-trigger
    en:
      question: >-
        A player forgot one of their own triggered abilities and notices a little later. What happens?
      verdict: >-
        A forgotten trigger is a Missed Trigger, with no penalty unless it is usually detrimental. The
        opponent chooses whether it goes on the stack now, if it is under a turn old and its effect would
        not have expired.
      explanation: >-
        A usually detrimental trigger from a card that the player owns earns a Warning. A trigger that
        was announced and then played wrongly is a Game Rule Violation instead. Skipping one on purpose
        may be Cheating, which is the Head Judge's call.
      example: >-
        You forget to gain life with Soul Warden and remember during combat. Your opponent says no, so
        you gain nothing.
      phrasings:
        - I forgot my trigger, can I still get it
        - missed a trigger, what now
        - player forgot to gain life from a trigger and remembers in combat
        - I spaced on my ETB and already cast another spell
        - opponent wants to go back for a trigger he forgot
        - forgot to put the counter from my trigger
        - she overlooked her attack trigger and never made the token
        - who decides if a forgotten trigger goes on the stack
        - penalty for a missed beneficial trigger
        - my enchantment gives me a treasure whenever I cast a spell and it slipped my mind until second main
        - opponent played a land, went to attacks, then remembered his landfall token and wants it anyway
        - her creature connected and she only thought of the card it draws on hit after saying go
        - my guy died and I never drained him for it, I realised one spell later
        - he blanked on the clue he gets when his creature enters and asks for it after combat
    fr:
      question: >-
        Un joueur a oublié une de ses capacités déclenchées et s'en aperçoit un peu plus tard. Que se
        passe-t-il ?
      verdict: >-
        Un trigger oublié est un Missed Trigger, sans pénalité sauf s'il est habituellement défavorable.
        L'adversaire choisit s'il va sur la pile maintenant, pourvu qu'il date de moins d'un tour et que
        son effet n'ait pas expiré.
      explanation: >-
        Un trigger habituellement défavorable, venu d'une carte dont le joueur est propriétaire, vaut
        un Warning. Un trigger annoncé puis mal joué est une Game Rule Violation. L'ignorer exprès peut
        être de la triche : le Head Judge en décide.
      example: >-
        Vous oubliez de gagner un point de vie avec Garde des âmes et y repensez pendant le combat. Votre
        adversaire refuse : vous ne gagnez rien.
      phrasings:
        - j'ai oublié mon trigger, je peux encore le faire
        - trigger raté, on fait quoi
        - un joueur a oublié de gagner ses PV avec sa capacité déclenchée
        - j'ai zappé mon ETB et j'ai déjà lancé un autre sort
        - mon adversaire veut revenir sur un déclenchement oublié
        - j'ai oublié de mettre le marqueur de mon trigger
        - elle a loupé son trigger d'attaque et n'a pas créé le jeton
        - qui décide si une capacité oubliée va sur la pile
        - pénalité pour un déclenchement manqué bénéfique
        - mon enchantement me donne un trésor à chaque sort et ça m'est sorti de la tête jusqu'en deuxième phase principale
        - mon oppo pose un terrain, attaque, puis se souvient de son token de landfall et le réclame
        - sa bête a connecté et elle ne repense à la pioche déclenchée qu'après avoir passé le tour
        - ma créature est morte et je n'ai pas fait le drain, je m'en rends compte un sort plus tard
        - il a miss l'indice que donne sa créature en arrivant et le demande après le combat
    rel: competitive
    penalty: none
    concepts: [missed-trigger]
    twins: [missed-trigger-detrimental, missed-trigger-too-late, trigger-misresolved]
    cards:
      - name: Soul Warden
        fr: Garde des âmes
        fingerprint: 4283068a38
    cites:
      - rule: ipg@2024-09-23:2.1
        heading: Game Play Error — Missed Trigger
        fingerprint: 390428dfc8
      - rule: mtr@2025-04-21:4.5
        heading: Triggered Abilities
        fingerprint: bb13628381
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: missed-trigger-detrimental
    en:
      question: >-
        A player forgot a trigger of their own card that is bad for them. What is the penalty?
      verdict: >-
        Missing a usually detrimental trigger of a card you own is a Missed Trigger upgraded to a Warning.
        The opponent chooses whether it goes on the stack, unless it is over a turn old.
      explanation: >-
        Judge the ability in general, not by the current board; a symmetrical one depends on whom it affects
        this time. There is no Warning if someone else owns the card. If the player remembered and kept
        quiet, the Head Judge considers Cheating.
      example: >-
        You forget to sacrifice Ball Lightning in the end step. You get a Warning, and your opponent can
        have the trigger put on the stack.
      phrasings:
        - opponent forgot his detrimental trigger
        - I forgot to sacrifice my creature at end of turn
        - he didn't lose life to his own upkeep trigger
        - missed a trigger that hurts me, is it a warning
        - what makes a trigger detrimental
        - player forgot the drawback trigger on her creature
        - forgot a negative trigger
        - he missed a bad trigger of his own card
        - his artifact pings him whenever he attacks and he honestly overlooked that drawback this turn
        - my demon makes me sac something each turn and I carried on without doing it, by accident
        - her own card gives me a token when it enters and she never mentioned that downside
        - he should have discarded to his own creature's attack trigger and it slipped his mind
        - my land bounces another land when it enters and I passed without picking one up
    fr:
      question: >-
        Un joueur a oublié un trigger de sa propre carte, qui lui est défavorable. Quelle est la pénalité
        ?
      verdict: >-
        Oublier un trigger habituellement défavorable d'une carte dont on est propriétaire est un Missed
        Trigger aggravé en Warning. L'adversaire choisit s'il va sur la pile, sauf s'il date de plus d'un
        tour.
      explanation: >-
        On juge la capacité en général, sans regarder la partie en cours ; une capacité symétrique dépend
        de qui elle touche cette fois. Pas de Warning si la carte appartient à un autre. Si le joueur
        y pensait et s'est tu, le Head Judge envisage la triche.
      example: >-
        Vous oubliez de sacrifier Boule fulgurante à l'étape de fin. Vous recevez un Warning, et votre
        adversaire peut faire mettre le trigger sur la pile.
      phrasings:
        - mon adversaire a oublié son trigger négatif
        - j'ai oublié de sacrifier ma créature en fin de tour
        - il n'a pas perdu ses PV sur son propre trigger d'entretien
        - j'ai raté un trigger qui me désavantage, c'est un warning
        - c'est quoi un trigger détrimental
        - elle a zappé le trigger néfaste de sa créature
        - oubli d'une capacité déclenchée défavorable
        - il a loupé un mauvais trigger de sa propre carte
        - son artefact le blesse à chaque attaque et il a sincèrement zappé cet inconvénient ce tour-ci
        - mon démon m'oblige à sacrifier à chaque tour et j'ai continué sans le faire, sans le vouloir
        - sa propre carte me donne un token en arrivant et elle a omis ce malus
        - il devait se défausser sur le trigger d'attaque de sa bête, un drawback qui lui a échappé
        - mon terrain en remonte un autre quand il arrive et j'ai passé le tour sans rien bouncer
    rel: competitive
    penalty: none
    concepts: [missed-trigger, harmful-trigger]
    twins: [trigger-skipped-on-purpose]
    cards:
      - name: Ball Lightning
        fr: Boule fulgurante
        fingerprint: 01d8c061c2
    cites:
      - rule: ipg@2024-09-23:2.1
        heading: Game Play Error — Missed Trigger
        fingerprint: 390428dfc8
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: missed-trigger-too-late
    en:
      question: >-
        A trigger was forgotten several turns ago. Can it still be put on the stack?
      verdict: >-
        A Missed Trigger from before the same phase of the previous turn is simply lost: play goes on.
        There is no penalty, or a Warning if it was usually detrimental.
      explanation: >-
        The same goes for a trigger whose effect would be over by now. Two kinds never get too old: a
        delayed trigger that undoes a zone change, and an Aura's enters trigger that visibly changes only
        what it enchants.
      phrasings:
        - we noticed a missed trigger three turns later
        - forgot my trigger two turns ago
        - how long until a missed trigger expires
        - he has been forgetting his trigger for several turns
        - is it too late to get my forgotten trigger
        - trigger was missed ages ago
        - player remembers a trigger from a few turns back
        - missed an until end of turn trigger and the turn is over
        - on turn eight she realises her enchantment should have been making tokens back on turn four
        - his creature should have grown from a trigger ages ago and he wants the counters retroactively
        - I remember my until end of turn attack bonus only once my opponent has untapped
        - we have each had two full turns since the life gain trigger that nobody mentioned
        - opponent wants to catch up on all the drain triggers he overlooked much earlier in the game
    fr:
      question: >-
        Un trigger a été oublié il y a plusieurs tours. Peut-il encore aller sur la pile ?
      verdict: >-
        Un Missed Trigger antérieur à la même phase du tour précédent est simplement perdu : la partie
        continue. Il n'y a pas de pénalité, ou un Warning s'il était habituellement défavorable.
      explanation: >-
        Il en va de même si son effet serait déjà terminé. Deux cas n'expirent jamais : le trigger retardé
        qui défait un changement de zone, et le trigger d'arrivée d'une aura qui ne modifie, visiblement,
        que le permanent enchanté.
      phrasings:
        - on remarque un trigger oublié trois tours plus tard
        - j'ai oublié mon trigger il y a deux tours
        - au bout de combien de temps un trigger raté expire
        - il oublie son trigger depuis plusieurs tours
        - c'est trop tard pour mon déclenchement oublié
        - trigger manqué il y a longtemps
        - un joueur se souvient d'une capacité déclenchée quelques tours après
        - trigger jusqu'à la fin du tour oublié et le tour est fini
        - au tour huit elle réalise que son enchantement aurait dû faire des tokens au tour quatre
        - sa bête aurait dû grossir sur un trigger il y a longtemps et il veut les marqueurs rétroactivement
        - je repense à mon bonus déclenché jusqu'à la fin du tour alors que l'adversaire a déjà dégagé
        - on a joué deux tours complets chacun depuis le trigger de gain de vie dont personne n'a parlé
        - mon oppo veut rattraper tous les triggers de drain zappés bien plus tôt dans la partie
    rel: competitive
    penalty: none
    concepts: [missed-trigger, noticed-turns-later]
    twins: [missed-trigger-delayed-return]
    cites:
      - rule: ipg@2024-09-23:2.1
        heading: Game Play Error — Missed Trigger
        fingerprint: 390428dfc8
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: opponent-missed-trigger
    en:
      question: >-
        My opponent is forgetting their trigger. Must I point it out?
      verdict: >-
        You never have to point out a trigger that your opponent controls: staying silent is no infraction,
        even on purpose. You may mention it if you want it to happen.
      explanation: >-
        The controller answers for a trigger even when it makes you do something. Any other error of your
        opponent's must be reported: overlooking it is Failure to Maintain Game State, and hiding it may
        be Cheating.
      phrasings:
        - do I have to remind my opponent of their triggers
        - can I stay quiet when he misses his trigger
        - is it cheating not to mention my opponent's trigger
        - I saw her forget her trigger and said nothing
        - am I responsible for the other player's triggers
        - do I get a warning for not pointing out their trigger
        - can I let my opponent miss a trigger
        - his trigger makes me lose life and he never announces it
        - his enchantment should ping me every upkeep, he never says so and I keep my mouth shut
        - I knew she was owed a token from her attack trigger and let her pass the turn anyway
        - he's angry that I watched him overlook his draw trigger all game without warning him
        - her card makes me sacrifice whenever she attacks, must I volunteer that when she says nothing
        - across the table they keep blanking on their landfall, is it shady to just play on
    fr:
      question: >-
        Mon adversaire oublie son trigger. Dois-je le lui signaler ?
      verdict: >-
        Vous n'avez jamais à signaler un trigger que contrôle votre adversaire : vous taire n'est pas
        une infraction, même volontairement. Vous pouvez le mentionner si vous voulez qu'il ait lieu.
      explanation: >-
        Le contrôleur répond de son trigger même s'il vous fait agir. Toute autre erreur adverse doit
        être signalée : ne pas la voir est une Failure to Maintain Game State, et la taire peut être de
        la triche.
      phrasings:
        - dois-je rappeler ses triggers à mon adversaire
        - je peux me taire quand il rate son trigger
        - c'est de la triche de ne pas signaler le trigger adverse
        - je l'ai vue oublier sa capacité déclenchée et je n'ai rien dit
        - suis-je responsable des triggers de l'autre joueur
        - je prends un warning si je ne signale pas son déclenchement
        - ai-je le droit de laisser mon adversaire oublier son trigger
        - son trigger me fait perdre des PV et il ne l'annonce jamais
        - son enchantement devrait me pinger à chaque entretien, il n'en parle jamais et je me tais
        - je savais que son trigger d'attaque lui donnait un token et je l'ai laissée passer le tour
        - il râle parce que je l'ai regardé zapper son trigger de pioche toute la game sans le prévenir
        - sa carte me fait sacrifier quand elle attaque, dois-je le faire spontanément si elle ne dit rien
        - en face il rate sans arrêt son landfall, c'est malhonnête de faire comme si de rien n'était
    rel: competitive
    penalty: none
    concepts: [opponents-trigger]
    twins: [failure-to-maintain-game-state, error-noticed-and-ignored]
    cites:
      - rule: ipg@2024-09-23:2.1
        heading: Game Play Error — Missed Trigger
        fingerprint: 390428dfc8
      - rule: mtr@2025-04-21:4.5
        heading: Triggered Abilities
        fingerprint: bb13628381
      - rule: ipg@2024-09-23:2.6
        heading: Game Play Error — Failure to Maintain Game State
        fingerprint: 03b3b0b420
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: unannounced-invisible-trigger
    en:
      question: >-
        A player did not announce a trigger with no visible effect, such as prowess, and counts it at
        combat damage. Was it missed?
      verdict: >-
        A trigger with no visible effect is not missed if its controller shows it by the first time it
        visibly matters, such as damage. There is then no infraction, and the bonus counts.
      explanation: >-
        Until then, the opponent should assume that it happened; asking may remind its controller. Announcing
        the lower damage makes it a Missed Trigger. A trigger that targets or changes something visible
        must be shown sooner.
      example: >-
        You cast Opt, then attack with Monastery Swiftspear in silence. "Take two" at damage is in time;
        "take one" misses the trigger.
      phrasings:
        - do I have to announce prowess
        - opponent never said exalted and now claims the extra damage
        - he didn't mention his pump trigger until damage
        - I blocked because she didn't announce her trigger
        - when must I acknowledge a trigger
        - is an unannounced prowess trigger missed
        - I said nothing about the trigger, does my creature survive the burn spell
        - silent trigger counted at damage
        - he cast two cantrips silently, swung with his prowess guy and told me to take three
        - I burned her 1/2 and she says it survives thanks to a prowess boost she never mentioned
        - my lone attacker has exalted, I kept quiet through blocks and then counted the extra point
        - his creature gets +2/+0 whenever it attacks and the first I heard of it was when my blocker died
        - she says my buff doesn't count because I didn't call it out before she chose blockers
    fr:
      question: >-
        Un joueur n'a pas annoncé un trigger sans effet visible, comme la prouesse, et le compte aux blessures
        de combat. Est-il oublié ?
      verdict: >-
        Un trigger sans effet visible n'est pas oublié si son contrôleur le signale au plus tard quand
        il compte visiblement, par exemple aux blessures. Il n'y a alors pas d'infraction, et le bonus
        s'applique.
      explanation: >-
        D'ici là, l'adversaire doit supposer qu'il a eu lieu ; poser la question peut le rappeler. Annoncer
        les blessures sans le bonus en fait un Missed Trigger. Un trigger qui cible ou change quelque
        chose de visible doit être signalé plus tôt.
      example: >-
        Vous lancez Option, puis attaquez avec Vive-lance du monastère sans rien dire. « Tu prends deux
        » aux blessures suffit ; « tu prends un » rate le trigger.
      phrasings:
        - faut-il annoncer la prouesse
        - mon adversaire n'a pas annoncé l'exaltation et réclame le dégât en plus
        - il n'a parlé de son trigger qu'au moment des dégâts
        - j'ai bloqué parce qu'elle n'a pas annoncé son trigger
        - quand dois-je signaler un déclenchement
        - une prouesse non annoncée est-elle ratée
        - je n'ai rien dit pour le trigger, ma créature survit-elle au blast
        - trigger silencieux compté aux blessures
        - il lance deux cantrips sans un mot, attaque avec sa bête à prouesse et m'annonce trois dégâts
        - je burn sa 1/2 et elle dit qu'elle survit grâce à une prowess jamais mentionnée
        - mon attaquant seul a l'exaltation, je me tais pendant les blocs puis je compte le point en plus
        - sa créature prend +2/+0 quand elle attaque et je ne l'apprends qu'à la mort de mon bloqueur
        - elle prétend que mon boost déclenché ne compte pas car je ne l'ai pas signalé avant ses blocs
    rel: competitive
    penalty: none
    concepts: [unannounced-trigger]
    twins: [missed-trigger, missed-trigger-target]
    cards:
      - name: Opt
        fr: Option
        fingerprint: 3e17814662
      - name: Monastery Swiftspear
        fr: Vive-lance du monastère
        fingerprint: 1d82bce9e6
    cites:
      - rule: ipg@2024-09-23:2.1
        heading: Game Play Error — Missed Trigger
        fingerprint: 390428dfc8
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: missed-trigger-target
    en:
      question: >-
        A player passed priority without choosing a target or mode for their trigger. Is it missed?
      verdict: >-
        A trigger that needs a target or a mode is a Missed Trigger once its controller passes priority
        without naming one. There is normally no penalty, and the opponent chooses whether it goes on
        the stack.
      explanation: >-
        "Target opponent" alone needs no announcement at that point. If the trigger is put on the stack
        late, only what could have been chosen at the right time can be chosen.
      example: >-
        You cast Ravenous Chupacabra, name no target and attack. Your opponent may decline the trigger.
      phrasings:
        - forgot to choose a target for my ETB trigger
        - he played his creature and said go without targeting
        - never picked a mode for the trigger and moved on
        - can I still target with the trigger I forgot
        - player passed the turn without naming the trigger's target
        - she missed her targeted trigger
        - can a late trigger target a creature that came in afterwards
        - I attacked before announcing my trigger's target
        - his creature blows up an artifact on entering, he pointed at nothing and only remembered on my turn
        - I slammed my guy and shipped the turn without saying which permanent its trigger bounces
        - her attack trigger taps a blocker of her choice but she just asked me for blocks
    fr:
      question: >-
        Un joueur a passé la priorité sans choisir de cible ou de mode pour son trigger. Est-il oublié
        ?
      verdict: >-
        Un trigger qui demande une cible ou un mode est un Missed Trigger dès que son contrôleur passe
        la priorité sans l'annoncer. Il n'y a normalement pas de pénalité, et l'adversaire choisit s'il
        va sur la pile.
      explanation: >-
        Un simple « adversaire ciblé » n'a pas à être annoncé à ce moment. Si le trigger est mis sur la
        pile en retard, on ne peut choisir que ce qui pouvait l'être au bon moment.
      example: >-
        Vous lancez Chupacabra vorace, n'annoncez pas de cible et attaquez. Votre adversaire peut refuser
        le trigger.
      phrasings:
        - j'ai oublié de choisir la cible de mon trigger d'arrivée
        - il a posé sa créature et dit go sans cibler
        - pas de mode choisi pour le trigger et on a continué
        - puis-je encore cibler avec le trigger oublié
        - un joueur a passé le tour sans annoncer la cible de sa capacité déclenchée
        - elle a raté son trigger ciblé
        - un trigger remis sur la pile peut-il cibler une créature arrivée depuis
        - j'ai attaqué avant d'annoncer la cible de mon trigger
        - sa créature casse un artefact en arrivant, il n'a rien désigné et s'en souvient à mon tour
        - j'ai posé ma bête et rendu la main sans dire quel permanent son ETB bounce
        - son trigger d'attaque engage un bloqueur de son choix mais elle m'a directement demandé mes blocs
    rel: competitive
    penalty: none
    concepts: [missed-trigger]
    cards:
      - name: Ravenous Chupacabra
        fr: Chupacabra vorace
        fingerprint: 277a25e7bb
    cites:
      - rule: ipg@2024-09-23:2.1
        heading: Game Play Error — Missed Trigger
        fingerprint: 390428dfc8
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: missed-trigger-delayed-return
    en:
      question: >-
        A player forgot the delayed trigger that removes a temporary token or brings back an exiled card.
        What is the fix?
      verdict: >-
        A Missed Trigger that was to undo its own effect's token or zone change is resolved however
        late: the opponent chooses between the next priority and the start of the next phase. It is a
        Warning only if usually detrimental and from the player's own card.
      explanation: >-
        This covers delayed triggers that undo a zone change or a token's creation made by the same effect.
        With ordinary triggers, the opponent may decline them, and they lapse after a turn.
      example: >-
        A token from Kiki-Jiki, Mirror Breaker is still there two turns later. It is sacrificed now or
        as the next phase starts, as the opponent prefers.
      phrasings:
        - forgot to exile the token at end of turn
        - we forgot to return my flickered creature at the end step
        - the temporary token is still there next turn
        - missed a delayed trigger
        - my creature never came back from exile because we both forgot
        - he forgot to sacrifice the token copy and blocks with it
        - forgot to return the dashed creature to hand
        - does a forgotten delayed trigger expire
        - he blinked my blocker until the end step and three turns on it's still sitting in exile
        - her hasty token copy was meant to vanish at end of turn and is now blocking for her
        - I reanimated a guy for one turn only and never exiled it at the end step
    fr:
      question: >-
        Un joueur a oublié le trigger retardé qui retire un jeton temporaire ou ramène une carte exilée.
        Comment corriger ?
      verdict: >-
        Un Missed Trigger qui devait défaire le jeton ou le changement de zone de son propre effet se
        résout même très tard : l'adversaire choisit entre la prochaine priorité et le début de la phase
        suivante. Ce n'est un Warning que s'il est habituellement défavorable et vient d'une carte du
        joueur.
      explanation: >-
        Cela vise les triggers retardés qui défont un changement de zone ou une création de jeton dus
        au même effet. Un trigger ordinaire, lui, peut être refusé par l'adversaire et expire après un
        tour.
      example: >-
        Un jeton de Kiki-Jiki, brise-miroir est encore là deux tours après. Il est sacrifié maintenant
        ou au début de la phase suivante, au choix de l'adversaire.
      phrasings:
        - j'ai oublié d'exiler le jeton à la fin du tour
        - on a oublié de ramener ma créature exilée à l'étape de fin
        - le jeton temporaire est toujours là au tour suivant
        - trigger retardé oublié
        - ma créature n'est jamais revenue d'exil, on a zappé
        - il a oublié de sacrifier le jeton copie et bloque avec
        - oublié de renvoyer en main la créature précipitée
        - une capacité déclenchée à retardement oubliée expire-t-elle
        - il a blink mon bloqueur jusqu'à l'étape de fin et trois tours après il traîne toujours en exil
        - son token copie devait disparaître en fin de tour et le voilà qui bloque pour elle
        - j'ai réanimé une bête pour un seul tour et je ne l'ai jamais exilée à l'end step
    rel: competitive
    penalty: none
    concepts: [missed-delayed-trigger]
    twins: [missed-trigger]
    cards:
      - name: Kiki-Jiki, Mirror Breaker
        fr: Kiki-Jiki, brise-miroir
        fingerprint: 7fd58291f2
    cites:
      - rule: ipg@2024-09-23:2.1
        heading: Game Play Error — Missed Trigger
        fingerprint: 390428dfc8
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: missed-trigger-aura
    en:
      question: >-
        A player forgot their Aura's enters trigger, which taps the enchanted creature. What is the fix?
      verdict: >-
        When an Aura's enters trigger only makes a visible change to what it enchants, this Missed Trigger
        is resolved at once, normally with no penalty. The opponent has no say.
      explanation: >-
        It does not matter how long ago it was. An Aura trigger that does something else, such as drawing
        a card, follows the usual fix.
      example: >-
        You cast Claustrophobia and leave the creature untapped. When someone notices, it is tapped.
      phrasings:
        - forgot to tap the creature with my aura
        - missed the ETB trigger of an aura
        - he enchanted my creature but never tapped it
        - can I refuse the aura trigger my opponent forgot
        - aura's tap trigger forgotten last turn
        - I attack with the enchanted creature he forgot to tap
        - player overlooked her aura's enters trigger
        - fix for a missed aura trigger
        - I stuck a lockdown aura on his fatty but left it upright, and now he wants to swing
        - her aura taps the enchanted creature as it arrives, and two turns later nobody has turned it sideways
        - my aura's enters trigger puts a counter on the creature wearing it and I never placed the die
    fr:
      question: >-
        Un joueur a oublié le trigger d'arrivée de son aura, qui engage la créature enchantée. Comment
        corriger ?
      verdict: >-
        Quand le trigger d'arrivée d'une aura ne fait que modifier visiblement le permanent enchanté,
        ce Missed Trigger se résout aussitôt, normalement sans pénalité. L'adversaire n'a pas le choix.
      explanation: >-
        Peu importe le temps écoulé. Un trigger d'aura qui fait autre chose, comme piocher, suit la correction
        habituelle.
      example: >-
        Vous lancez Claustrophobie et laissez la créature dégagée. Dès que quelqu'un le remarque, on l'engage.
      phrasings:
        - j'ai oublié d'engager la créature avec mon aura
        - trigger d'arrivée d'une aura raté
        - il a enchanté ma créature sans jamais l'engager
        - puis-je refuser le trigger d'aura oublié par mon adversaire
        - déclenchement de l'aura zappé au tour dernier
        - j'attaque avec la créature enchantée qu'il a oublié d'engager
        - elle a loupé la capacité déclenchée de son aura
        - correction d'un trigger d'aura manqué
        - j'ai collé une aura de neutralisation sur son thon sans le tapper, et il veut attaquer avec
        - son aura engage la créature enchantée en arrivant, et deux tours après personne ne l'a tournée
        - l'ETB de mon aura met un marqueur sur la bête qui la porte et je n'ai jamais posé le dé
    rel: competitive
    penalty: none
    concepts: [missed-trigger, aura]
    twins: [missed-trigger]
    cards:
      - name: Claustrophobia
        fr: Claustrophobie
        fingerprint: f3d5b9d420
    cites:
      - rule: ipg@2024-09-23:2.1
        heading: Game Play Error — Missed Trigger
        fingerprint: 390428dfc8
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: missed-saga-counter
    en:
      question: >-
        A player forgot to put the lore counter on their Saga. Which infraction is it?
      verdict: >-
        A forgotten lore counter is handled as a Missed Trigger, normally with no penalty. If it is under
        a turn old, the opponent chooses whether it happens now.
      explanation: >-
        Adding the counter is not a trigger in the game rules, but policy treats it as one rather than
        as a Game Rule Violation. A usually detrimental chapter makes it a Warning.
      phrasings:
        - forgot to advance my saga
        - opponent didn't add a lore counter and went to combat
        - missed a saga chapter
        - I forgot to tick up my saga
        - is a forgotten saga counter a GRV
        - must I remind him of his saga
        - she skipped her saga's chapter last turn
        - saga stayed on chapter one by mistake
        - I drew, played a land and attacked while the die on my saga still showed one
        - her saga should have reached its last chapter this turn and she remembers in the end step
        - he cast a creature without bumping his saga and now asks for chapter two
    fr:
      question: >-
        Un joueur a oublié de mettre le marqueur « sapience » sur sa saga. Quelle est l'infraction ?
      verdict: >-
        Un marqueur « sapience » oublié se traite comme un Missed Trigger, normalement sans pénalité.
        S'il date de moins d'un tour, l'adversaire choisit s'il est ajouté maintenant.
      explanation: >-
        Pour les règles du jeu, ce marqueur n'est pas un trigger, mais l'IPG le traite comme tel et non
        comme une Game Rule Violation. Un chapitre habituellement défavorable vaut un Warning.
      phrasings:
        - j'ai oublié d'avancer ma saga
        - mon adversaire n'a pas mis son marqueur sapience et passe au combat
        - chapitre de saga raté
        - j'ai zappé de monter ma saga
        - un marqueur de saga oublié c'est une GRV
        - dois-je lui rappeler sa saga
        - elle a oublié le chapitre de sa saga au tour dernier
        - la saga est restée au chapitre un par erreur
        - j'ai pioché, posé un terrain et attaqué alors que le dé sur ma saga indique toujours un
        - sa saga devait atteindre son dernier chapitre ce tour-ci et elle y repense en fin de tour
        - il a joué une bête sans monter sa saga et réclame maintenant le chapitre deux
    rel: competitive
    penalty: none
    concepts: [missed-lore-counter]
    twins: [game-rule-violation]
    cites:
      - rule: ipg@2024-09-23:2.1
        heading: Game Play Error — Missed Trigger
        fingerprint: 390428dfc8
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: missed-upkeep-trigger
    en:
      question: >-
        A player drew for the turn without dealing with their upkeep trigger, such as a Pact's payment.
        What happens?
      verdict: >-
        Drawing for the turn makes a visible upkeep trigger a Missed Trigger, and the opponent chooses
        whether it goes on the stack now. It is a Warning if usually detrimental, as a Pact is, and otherwise
        no penalty.
      explanation: >-
        No default outcome is imposed: if the trigger is put on the stack, its controller makes its choices
        and may pay. Casting an instant in the upkeep misses nothing, since the trigger could still be
        waiting.
      example: >-
        You draw without paying for Pact of Negation. You get a Warning, the trigger goes on the stack
        if your opponent wishes, and you lose only if you then do not pay.
      phrasings:
        - I forgot to pay for my pact and drew, do I lose
        - drew my card before my upkeep trigger
        - he untapped and drew, skipping his upkeep trigger
        - forgot to remove a time counter from my suspended card
        - missed my upkeep trigger
        - player forgot to pay echo
        - she went straight to her draw and forgot cumulative upkeep
        - forgot the pact trigger
        - he went straight to his draw without paying echo, and I say the creature just dies
        - I took my card for the turn on autopilot, then saw the token I get each upkeep
        - she never paid her cumulative upkeep and is already in her main phase with a fresh card
        - he countered my spell with a free pact last turn, then untapped and drew without paying up
        - the die on my suspended spell didn't go down and I've already drawn for the turn
    fr:
      question: >-
        Un joueur a pioché pour son tour sans s'occuper de son trigger d'entretien, comme le paiement
        d'un pacte. Que se passe-t-il ?
      verdict: >-
        Piocher pour le tour fait d'un trigger d'entretien visible un Missed Trigger, et l'adversaire
        choisit s'il va sur la pile maintenant. C'est un Warning s'il est habituellement défavorable,
        comme un pacte ; sinon, pas de pénalité.
      explanation: >-
        Aucun résultat par défaut n'est imposé : si le trigger va sur la pile, son contrôleur fait ses
        choix et peut payer. Lancer un éphémère à l'entretien ne fait rien rater, car le trigger peut
        encore attendre.
      example: >-
        Vous piochez sans payer Pacte de négation. Vous recevez un Warning, le trigger va sur la pile
        si l'adversaire le veut, et vous ne perdez que si vous ne payez pas alors.
      phrasings:
        - j'ai oublié de payer mon pacte et j'ai pioché, je perds
        - j'ai pioché avant mon trigger d'entretien
        - il a dégagé et pioché en zappant son trigger d'upkeep
        - oublié de retirer un marqueur temps de ma carte en suspension
        - j'ai raté mon trigger d'entretien
        - un joueur a oublié de payer l'écho
        - elle a pioché direct et oublié l'entretien cumulatif
        - trigger du pacte oublié
        - il a pioché direct sans payer son écho, et je soutiens que la créature meurt d'office
        - j'ai pris ma carte du tour machinalement, puis j'ai vu le token que je gagne à chaque upkeep
        - elle n'a pas payé son entretien cumulatif et se retrouve en phase principale avec sa nouvelle carte
        - il m'a contré avec un pacte au tour d'avant, puis untap et draw sans régler la note
        - le dé sur mon sort en suspension n'a pas baissé et j'ai déjà pioché pour le tour
    rel: competitive
    penalty: none
    concepts: [missed-upkeep-trigger]
    cards:
      - name: Pact of Negation
        fr: Pacte de négation
        fingerprint: 04841dee30
    cites:
      - rule: ipg@2024-09-23:2.1
        heading: Game Play Error — Missed Trigger
        fingerprint: 390428dfc8
      - rule: mtr@2025-04-21:4.3
        heading: Out-of-Order Sequencing
        fingerprint: 1e5eea1e2a
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: rushed-past-trigger
    en:
      question: >-
        My opponent moved the game on so fast that I could not announce my trigger. Is it missed?
      verdict: >-
        An opponent cannot make you miss a trigger by hurrying on. On their turn it still counts, with
        no infraction, if you mention it before you act or explicitly pass priority.
      explanation: >-
        It becomes a Missed Trigger only when you yourself go past the point where it had to be shown.
      phrasings:
        - opponent rushed past my trigger
        - he drew so fast I couldn't announce my trigger
        - she untapped before I could say my end step trigger
        - I had no time to announce the trigger
        - can my opponent make me miss a trigger by playing quickly
        - he sped through his upkeep and says I missed it
        - player wasn't given a chance to announce a trigger
        - opponent skipped ahead over my trigger
        - he untapped, drew and slammed a land in one breath before I could mention my trigger on his upkeep
        - she cast a spell and resolved it instantly, then claims my whenever you cast trigger is gone
        - my opponent blitzed from attacks to damage and says I'm too late for my trigger
    fr:
      question: >-
        Mon adversaire a enchaîné si vite que je n'ai pas pu annoncer mon trigger. Est-il oublié ?
      verdict: >-
        Un adversaire ne peut pas vous faire rater un trigger en se pressant. Pendant son tour, le trigger
        compte, sans infraction, si vous le mentionnez avant d'agir ou de passer explicitement la priorité.
      explanation: >-
        Il ne devient un Missed Trigger que si vous dépassez vous-même le moment où il fallait le signaler.
      phrasings:
        - mon adversaire a rushé mon trigger
        - il a pioché si vite que je n'ai pas pu annoncer mon trigger
        - elle a dégagé avant que j'annonce mon trigger de fin de tour
        - je n'ai pas eu le temps d'annoncer le déclenchement
        - peut-il me faire rater un trigger en jouant vite
        - il a expédié son entretien et dit que j'ai raté
        - le joueur n'a pas eu l'occasion d'annoncer sa capacité déclenchée
        - il ne m'a pas laissé le temps pour mon trigger
        - il dégage, pioche et pose un terrain d'une traite avant que je place mon trigger de son entretien
        - elle lance un sort et le résout aussitôt, puis prétend que mon trigger sur ses sorts est perdu
        - mon oppo a speedé de l'attaque aux dégâts et me dit que c'est trop tard pour mon trigger
    rel: competitive
    penalty: none
    concepts: [rushed-trigger]
    twins: [missed-trigger]
    cites:
      - rule: ipg@2024-09-23:2.1
        heading: Game Play Error — Missed Trigger
        fingerprint: 390428dfc8
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: judge-sees-missed-trigger
    en:
      question: >-
        As a judge, I watch a player miss a trigger. Do I step in?
      verdict: >-
        A judge who sees a Missed Trigger stays out of it, unless it deserves a Warning or looks deliberate.
      explanation: >-
        A Warning is due for a usually detrimental trigger of the player's own card. Stepping in otherwise
        would hand the player a reminder that the opponent is entitled to withhold.
      phrasings:
        - should a judge point out a missed trigger
        - I'm watching a match and see a forgotten trigger
        - do I intervene on a beneficial missed trigger
        - floor judge notices a player skip a trigger
        - why didn't the judge say anything about the trigger
        - when does a judge step in for triggers
        - walking by a table I saw a trigger get missed
        - must the judge stop the game for a forgotten trigger
        - walking the floor I spot someone not taking the token from their trigger, do I speak up
        - the judge stood right behind me while I overlooked my life gain trigger and never said a word
        - I'm table judging the final and a player skips a helpful trigger, should I stop the game
    fr:
      question: >-
        En tant qu'arbitre, je vois un joueur oublier un trigger. Dois-je intervenir ?
      verdict: >-
        L'arbitre qui voit un Missed Trigger n'intervient pas, sauf s'il mérite un Warning ou semble volontaire.
      explanation: >-
        Le Warning est dû pour un trigger habituellement défavorable d'une carte du joueur. Intervenir
        dans les autres cas lui offrirait un rappel que l'adversaire a le droit de ne pas faire.
      phrasings:
        - un arbitre doit-il signaler un trigger oublié
        - je regarde un match et je vois un trigger raté
        - j'interviens sur un trigger bénéfique oublié
        - le floor judge remarque un déclenchement manqué
        - pourquoi l'arbitre n'a rien dit pour le trigger
        - quand l'arbitre intervient-il sur les triggers
        - en passant près d'une table j'ai vu un trigger zappé
        - le judge doit-il arrêter la partie pour un trigger oublié
        - en passant dans les rangs je vois quelqu'un zapper le token de son trigger, je le signale ou pas
        - le judge était juste derrière moi quand j'ai raté mon trigger de vie et il n'a pas bronché
        - j'arbitre la finale à la table et un joueur saute un trigger avantageux, dois-je interrompre la partie
    rel: competitive
    penalty: none
    concepts: [missed-trigger, judge-steps-in]
    cites:
      - rule: ipg@2024-09-23:2.1
        heading: Game Play Error — Missed Trigger
        fingerprint: 390428dfc8
      - rule: ipg@2024-09-23:1
        heading: General Philosophy
        fingerprint: 833f24c20d
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: trigger-skipped-on-purpose
    en:
      question: >-
        A player deliberately ignores their own trigger because it would hurt them. What is the infraction?
      verdict: >-
        Skipping your own trigger for an advantage, knowing that it is not allowed, is Cheating: Disqualification.
        The Head Judge decides on intent after investigating.
      explanation: >-
        An honest lapse is a Missed Trigger, a Warning at most. Keeping quiet about an opponent's trigger
        is always allowed.
      phrasings:
        - he skipped his own trigger on purpose
        - can I choose to forget my bad trigger
        - opponent conveniently forgets his trigger when at 1 life
        - player admits she ignored her trigger deliberately
        - intentionally missing my own trigger
        - I pretended to forget a trigger
        - he knowingly didn't announce the trigger that kills him
        - is it cheating to ignore my mandatory trigger
        - he took his upkeep damage all game, then pretended not to see it the turn it would kill him
        - she confessed she remembered her sacrifice trigger and hoped that I wouldn't spot it
        - I know my own trigger would deck me, so I plan to play dumb and move on
    fr:
      question: >-
        Un joueur ignore volontairement son propre trigger parce qu'il lui nuirait. Quelle est l'infraction
        ?
      verdict: >-
        Ignorer son propre trigger pour en tirer avantage, en sachant que c'est interdit, est de la triche
        (Cheating) : disqualification. Le Head Judge juge de l'intention après enquête.
      explanation: >-
        Un oubli sincère est un Missed Trigger, au pire un Warning. Taire un trigger adverse est toujours
        permis.
      phrasings:
        - il a sauté son propre trigger exprès
        - ai-je le droit d'oublier volontairement mon mauvais trigger
        - mon adversaire oublie comme par hasard son trigger à 1 PV
        - elle avoue avoir ignoré son trigger délibérément
        - rater intentionnellement sa capacité déclenchée
        - j'ai fait semblant d'oublier un trigger
        - il a sciemment tu le trigger qui le tue
        - c'est tricher d'ignorer mon trigger obligatoire
        - il a pris ses dégâts d'entretien toute la partie, puis fait semblant d'oublier le tour où ça le tue
        - elle avoue avoir pensé à son trigger de sacrifice en espérant que je ne verrais rien
        - je sais que mon propre trigger me ferait perdre, donc je compte faire l'innocent et continuer
    rel: competitive
    penalty: disqualification
    concepts: [on-purpose, missed-trigger]
    twins: [opponent-missed-trigger]
    cites:
      - rule: ipg@2024-09-23:4.8
        heading: Unsporting Conduct — Cheating
        fingerprint: 827742b84a
      - rule: ipg@2024-09-23:2.1
        heading: Game Play Error — Missed Trigger
        fingerprint: 390428dfc8
      - rule: mtr@2025-04-21:4.5
        heading: Triggered Abilities
        fingerprint: bb13628381
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: trigger-misresolved
    en:
      question: >-
        A player announced their trigger, then resolved only part of it or not at all. Is it a Missed
        Trigger?
      verdict: >-
        Once a trigger has been acknowledged, playing it wrongly is a Game Rule Violation: a Warning.
        The judge backs up, applies a partial fix or leaves the game as it is.
      explanation: >-
        The opponent must point this out, unlike a Missed Trigger, which was never acknowledged at all.
      example: >-
        You announce Phyrexian Arena and draw, but do not lose the life.
      phrasings:
        - announced the trigger but forgot to resolve it
        - he only did half of his trigger
        - I drew from my trigger but forgot to lose the life
        - trigger was acknowledged and then never carried out
        - she resolved her trigger incorrectly
        - said trigger then forgot after the response
        - missed trigger or GRV if it was announced
        - partially resolved trigger
        - he said trigger out loud, we fought over a counterspell, and the token never got made
        - I called my drain trigger and gained two, but we never took the two off her total
        - she pointed at her attack trigger and then put the counter on the wrong creature
    fr:
      question: >-
        Un joueur a annoncé son trigger, puis ne l'a résolu qu'en partie ou pas du tout. Est-ce un Missed
        Trigger ?
      verdict: >-
        Une fois un trigger signalé, mal le jouer est une Game Rule Violation : Warning. L'arbitre fait
        un backup, applique une correction partielle ou laisse la partie en l'état.
      explanation: >-
        L'adversaire doit le faire remarquer, contrairement au Missed Trigger, qui n'a jamais été signalé.
      example: >-
        Vous annoncez Arène phyrexiane et piochez, mais ne perdez pas le point de vie.
      phrasings:
        - trigger annoncé mais j'ai oublié de le résoudre
        - il n'a fait que la moitié de son trigger
        - j'ai pioché sur mon trigger mais oublié de perdre le PV
        - capacité déclenchée signalée puis jamais appliquée
        - elle a mal résolu son trigger
        - j'ai dit trigger puis oublié après la réponse
        - missed trigger ou GRV s'il a été annoncé
        - trigger résolu à moitié
        - il a dit trigger à voix haute, on s'est battus sur un contresort, et le token n'a jamais été créé
        - j'ai annoncé mon trigger de drain et gagné deux, mais on ne lui a jamais retiré les siens
        - elle a bien signalé son trigger d'attaque puis posé le marqueur sur la mauvaise bête
    rel: competitive
    penalty: warning
    concepts: [resolved-wrongly, triggered-ability]
    cards:
      - name: Phyrexian Arena
        fr: Arène phyrexiane
        fingerprint: 3bff882f44
    cites:
      - rule: ipg@2024-09-23:2.5
        heading: Game Play Error — Game Rule Violation
        fingerprint: 3b88ce2ce0
      - rule: ipg@2024-09-23:2.1
        heading: Game Play Error — Missed Trigger
        fingerprint: 390428dfc8
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
