rules:
  - number: '426'
    en:
      title: Spells that can be played without warning
    fr:
      title: Sorts jouables sans prévenir

  - number: '426.1'
    en:
      text: >-
        A player who plays a spell or ability that can be played without warning does not have to announce
        it before putting it on the stack. This applies to those spells and abilities only.
      notes:
        - The source's sentence omits “without warning”; that scope comes from the heading of its section.
          Every other spell must still be announced.
        - Here the spell goes on the stack unannounced, whereas 426.4 puts it there only once someone
          notices it.
      phrasings:
        - Do I have to announce a spell that can be played without warning?
        - what does sans prévenir mean on a card
        - how do unannounced spells work
        - can I play a without-warning ability in silence
        - casting a spell secretly in L’Aube des mages
        - must I tell my opponent about an unannounced spell
        - my card is playable without warning, may I just slip it onto the table and say nothing
        - do I need to declare a sans prévenir spell out loud
        - is it cheating to keep quiet when I cast an unannounced spell
        - what's special about spells playable without warning
        - without warning spell, can I do it on the sly
    fr:
      text: >-
        Le joueur qui joue un sort ou une capacité jouable sans prévenir est dispensé de l’annoncer avant
        sa mise sur la pile. Cela ne vaut que pour ces sorts et capacités.
      notes:
        - La phrase de la source omet « sans prévenir » ; cette portée vient du titre de sa section. Tout
          autre sort doit toujours être annoncé.
        - Ici, le sort va sur la pile sans annonce, alors que 426.4 ne l’y met qu’une fois remarqué.
      phrasings:
        - Dois-je annoncer un sort jouable sans prévenir ?
        - que veut dire sans prévenir sur une carte
        - comment marchent les sorts sans prévenir
        - activer une capacité sans prévenir, en silence
        - lancer un sort en douce dans l’Aube des mages
        - faut-il avertir l’adversaire pour un sort sans prévenir
        - ma carte est jouable sans prévenir, je peux la glisser sur la table sans rien dire ?
        - faut-il déclarer à voix haute un sort sans prévenir ?
        - ai-je le droit de me taire en lançant un sort sans prévenir ?
        - qu’ont de spécial les sorts jouables sans prévenir ?
        - obligé de signaler à l’oppo que je cast un truc jouable sans prévenir ?
        - une capacité utilisable sans prévenir dispense-t-elle de l’annonce ?
    concepts: [aube-unannounced]

  - number: '426.2'
    en:
      text: >-
        If an opponent fails to notice a spell or ability played without warning before it resolves, it
        is treated as resolved.
      phrasings:
        - What if nobody notices my unannounced spell?
        - opponent missed my without-warning spell, does it resolve
        - can they counter an unannounced spell after the fact
        - I spotted the sans prévenir spell too late
        - does an unnoticed ability played without warning take effect
        - opponent wasn't looking when I cast it without warning
        - I slipped in a spell without warning and they saw nothing, did it work
        - my opponent only realised next turn that I'd played an unannounced spell
        - nobody reacted to my sans prévenir spell, is it a done deal
        - can they make me undo an unannounced spell they overlooked
        - opp never spotted my unannounced spell, free resolve?
    fr:
      text: >-
        Un sort ou une capacité joué sans prévenir est tenu pour résolu si un adversaire ne l’a pas remarqué
        avant sa résolution.
      phrasings:
        - Et si personne ne remarque mon sort sans prévenir ?
        - l’adversaire n’a pas vu mon sort sans prévenir, il se résout
        - contrer après coup un sort joué sans prévenir
        - je me suis aperçu trop tard du sort sans prévenir
        - une capacité sans prévenir passée inaperçue fait effet
        - il regardait ailleurs quand j’ai joué sans prévenir
        - j’ai glissé une carte sans prévenir et il n’y a vu que du feu, elle a marché ?
        - mon adversaire ne s’est rendu compte qu’au tour suivant de mon sort sans prévenir
        - personne n’a rien vu de mon sort sans prévenir, c’est acquis ?
        - peut-il me faire annuler un sort sans prévenir qu’il a raté ?
        - l’oppo n’a pas capté mon spell sans prévenir, il est résolu direct ?
        - mon sort sans prévenir est passé ni vu ni connu, son effet s’applique ?
    concepts: [aube-unannounced]

  - number: '426.3'
    en:
      text: >-
        The cost of a spell or ability that can be played without warning may be paid after it has resolved.
        A player who then can't pay that cost loses the game.
      phrasings:
        - When do I pay for a spell played without warning?
        - I can't pay for my unannounced spell after it resolved
        - do I lose the game if I lack mana for a sans prévenir spell
        - can I tap lands afterwards for an unannounced ability
        - paying later for a without-warning spell
        - penalty for not paying an unannounced spell's cost
        - my unannounced spell went through and now I'm a mana short, what's the consequence
        - may I settle the bill for a without-warning spell once it has worked
        - tapping lands would give me away, can I pay for my sans prévenir spell afterwards
        - I turn out not to have enough lands for the spell I played without warning
        - can't afford my unannounced spell, am I dead
    fr:
      text: >-
        Pour un sort ou une capacité jouable sans prévenir, le paiement du coût peut attendre la fin de
        la résolution. Le joueur qui se trouve alors incapable de payer perd la partie.
      phrasings:
        - Quand payer un sort joué sans prévenir ?
        - je ne peux pas payer mon sort sans prévenir après sa résolution
        - je perds la partie s’il me manque du mana pour un sort sans prévenir
        - engager mes terrains après coup pour une capacité sans prévenir
        - payer plus tard un sort sans prévenir
        - sanction si le coût d’un sort sans prévenir reste impayé
        - mon sort sans prévenir a marché et il me manque un mana, quelle conséquence ?
        - puis-je régler le prix d’un sort sans prévenir une fois l’effet obtenu ?
        - engager mes terrains me trahirait, je peux payer mon sort sans prévenir ensuite ?
        - je m’aperçois que je n’ai pas assez de terrains pour le sort joué sans prévenir
        - pas le mana pour mon spell sans prévenir, j’ai perdu ?
        - un sort sans prévenir se paie d’avance ou à crédit ?
    concepts: [aube-unannounced]

  - number: '426.4'
    en:
      text: >-
        If another player notices that a spell or ability is being played without warning, it is put on
        the stack.
      notes:
        - Rule 426.1 already has such a spell go on the stack, unannounced; the source does not reconcile
          the two.
      phrasings:
        - What happens if my opponent notices my unannounced spell?
        - I caught them casting without warning, can I respond
        - does a spotted sans prévenir spell go on the stack
        - is an unannounced spell cancelled when someone sees it
        - countering a without-warning spell that I saw in time
        - another player spots my unannounced ability
        - my opponent sees me slipping in a spell without warning, what now
        - busted in the act with an unannounced spell, does it become a normal spell
        - they call out my sans prévenir spell before it works, can they counter it
        - a third player catches my without-warning ability
        - opp clocked my unannounced spell in time
    fr:
      text: >-
        Un sort ou une capacité joué sans prévenir va sur la pile dès lors qu’un autre joueur le remarque.
      notes:
        - La règle 426.1 met déjà un tel sort sur la pile, sans annonce ; la source ne concilie pas les
          deux.
      phrasings:
        - Que se passe-t-il si l’adversaire remarque mon sort sans prévenir ?
        - je l’ai grillé en train de jouer sans prévenir, je peux répondre
        - un sort sans prévenir repéré va sur la pile
        - un sort sans prévenir est annulé si quelqu’un le voit
        - contrer un sort sans prévenir que j’ai vu à temps
        - un autre joueur s’aperçoit de ma capacité sans prévenir
        - mon adversaire me voit glisser un sort sans prévenir, et maintenant ?
        - pris sur le fait avec un sort sans prévenir, il redevient un sort normal ?
        - il signale mon sort sans prévenir avant qu’il agisse, il peut le contrer ?
        - un troisième joueur surprend ma capacité sans prévenir
        - l’oppo a cramé mon spell sans prévenir à temps, il va sur la stack ?
        - je me fais attraper la main dans le sac en jouant sans prévenir
    concepts: [aube-unannounced]

  - number: '426.5'
    en:
      text: >-
        This rule applies when one permanent has several abilities that can be played without warning,
        or one player has several permanents with such abilities. If an opponent notices one of those
        abilities, it goes on the stack without its effect being specified, and its controller may keep
        quiet about which one it is until it resolves.
      phrasings:
        - Must I say which unannounced ability I used once it is noticed?
        - my permanent has several without-warning abilities and I got caught
        - can I keep the effect of a spotted sans prévenir ability secret
        - I control several permanents with unannounced abilities
        - when do I reveal which unannounced ability is on the stack
        - opponent asks what my without-warning ability does
        - my creature has two powers usable without warning and they saw me use one, must I name it
        - three of my permanents have unannounced abilities, do I say whose it was
        - caught using an ability without warning, may I keep them guessing which
        - can they force me to specify which without-warning ability it is
        - busted on one of my unannounced abilities, do I have to tell which
    fr:
      text: >-
        Cette règle vise le cas où un même permanent a plusieurs capacités jouables sans prévenir, et
        celui où un joueur a plusieurs permanents dotés de telles capacités. Si un adversaire en remarque
        une, elle va sur la pile sans que son effet soit précisé, et son contrôleur a le droit de taire
        laquelle c’est tant qu’elle ne s’est pas résolue.
      phrasings:
        - Dois-je dire quelle capacité sans prévenir j’ai utilisée une fois repéré ?
        - mon permanent a plusieurs capacités sans prévenir et je me fais prendre
        - garder secret l’effet d’une capacité sans prévenir remarquée
        - j’ai plusieurs permanents avec des capacités sans prévenir
        - quand révéler quelle capacité sans prévenir est sur la pile
        - l’adversaire demande ce que fait ma capacité sans prévenir
        - mon permanent a deux pouvoirs sans prévenir et on m’a surpris, dois-je préciser lequel ?
        - trois de mes permanents ont des capacités sans prévenir, je dis de qui elle venait ?
        - repéré sur une capacité sans prévenir, je peux laisser planer le doute sur laquelle ?
        - peut-on m’obliger à indiquer de quelle capacité utilisable sans prévenir il s’agit ?
        - grillé sur une de mes capas sans prévenir, faut que je dise laquelle ?
        - parmi plusieurs capacités activables sans prévenir, celle que j’ai choisie reste-t-elle inconnue
          ?
    concepts: [aube-unannounced]

  - number: '426.6'
    en:
      text: >-
        The other players do not know the target of a spell or ability that can be played without warning
        until it resolves.
      phrasings:
        - Do I have to reveal the target of an unannounced spell?
        - is the target of a sans prévenir spell secret
        - when do opponents learn what my without-warning ability targets
        - I noticed the unannounced spell, may I ask for its target
        - hidden target until resolution for a spell played without warning
        - responding to an unannounced spell without knowing what it is aimed at
        - they spotted my spell played without warning and ask what it's aimed at, must I say
        - can I keep quiet about which creature my unannounced spell will hit
        - do I get to know who a sans prévenir spell is pointed at
        - when is the victim of a without-warning spell disclosed
        - unannounced spell, target stays hidden?
    fr:
      text: >-
        Tant qu’un sort ou une capacité jouable sans prévenir ne s’est pas résolu, les autres joueurs
        ignorent ce qu’il cible.
      phrasings:
        - Dois-je révéler la cible d’un sort sans prévenir ?
        - la cible d’un sort sans prévenir est secrète
        - quand les adversaires apprennent ce que vise ma capacité sans prévenir
        - j’ai repéré le sort sans prévenir, je peux demander sa cible
        - cible cachée jusqu’à la résolution pour un sort joué sans prévenir
        - répondre à un sort sans prévenir sans savoir ce qu’il vise
        - puis-je taire quelle créature mon sort sans prévenir va toucher ?
        - ai-je le droit de savoir sur qui est dirigé un sort sans prévenir ?
        - quand la victime d’un sort sans prévenir est-elle connue ?
        - spell sans prévenir, la target reste cachée ?
        - dois-je désigner devant tout le monde la cible de ma capacité sans prévenir ?
    concepts: [aube-unannounced]
