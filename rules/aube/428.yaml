rules:
  - number: '428'
    en:
      title: Player-based effects
    fr:
      title: Effets fondés sur un joueur

  - number: '428.1'
    en:
      text: >-
        Effects that depend on the players themselves (their physical appearance, for instance) are not
        based on a continuing state. They are based on a single state, the one at the moment they are
        put on the stack.
      notes:
        - “State-based effect”, the source’s term, is the old name of state-based actions. The source
          uses it loosely here, for a plain check of a condition.
      phrasings:
        - When is a player's physical appearance checked?
        - are player-based effects checked continuously or once
        - how do effects that depend on what a player looks like work
        - card that cares about a player's beard or hair, when do we look
        - is a physical trait checked on cast or on resolution
        - what kind of effect is one based on a player's clothes
        - my card gives a bonus if a player wears glasses, is that watched all game long
        - at which moment do we look at what a player is wearing
        - is a player's appearance a continuing state or a one-off check
        - does an effect based on a player keep updating
        - beard-matters card in L’Aube des mages, checked once?
    fr:
      text: >-
        Les effets qui dépendent des joueurs eux-mêmes (de leur physique, par exemple) ne reposent pas
        sur un état suivi en continu. Ils reposent sur un seul état, celui du moment où ils sont mis sur
        la pile.
      notes:
        - « Effet basé sur un état », terme de la source, est l’ancien nom des actions basées sur un état.
          La source l’emploie ici au sens large, pour une simple vérification de condition.
      phrasings:
        - Quand vérifie-t-on le physique d’un joueur ?
        - les effets basés sur un joueur se vérifient en continu ou une seule fois
        - comment marchent les effets qui dépendent de l’apparence d’un joueur
        - carte qui regarde la barbe ou les cheveux d’un joueur, on vérifie quand
        - un trait physique se vérifie au lancement ou à la résolution
        - quel type d’effet dépend des vêtements d’un joueur
        - ma carte donne un bonus si un joueur porte des lunettes, on surveille ça toute la partie ?
        - à quel moment regarde-t-on la tenue du joueur ?
        - l’apparence du joueur est un état continu ou un constat ponctuel ?
        - un effet basé sur un joueur se met-il à jour en permanence ?
        - carte qui check la barbe du joueur, on vérifie une seule fois ?
        - quel instant fait foi pour un effet qui dépend du physique de l’adversaire ?
    concepts: [aube-player-trait]

  - number: '428.2'
    en:
      text: >-
        When a permanent or spell with player-based effects is put on the stack, it takes a snapshot of
        the player for the trait that it checks (wearing glasses or a particular item of clothing, for
        example). If that player's appearance changes afterwards, the permanent or spell keeps the effects
        that it had before the change.
      notes:
        - The source calls the snapshot “empreinte”, which is also the French name of the official imprint
          ability; the two are unrelated. It speaks of a permanent on the stack, where the official rules
          would say a permanent spell.
      phrasings:
        - My opponent takes off their glasses in response, does the effect change?
        - what is the snapshot of a player
        - removing a hat or jacket after the spell is cast
        - I put on glasses later, does my permanent get the bonus
        - does changing clothes affect a player-based permanent
        - player's appearance changes after the card resolved
        - I had a cap on when I cast it and I take off my hat, does my creature lose the bonus
        - can my opponent dodge my spell by removing their glasses afterwards
        - I change clothes mid-game, does my permanent notice
        - does the card remember how the player looked when it was cast
        - opp took off his glasses after my spell, too late?
    fr:
      text: >-
        Au moment où il est mis sur la pile, un permanent ou un sort dont les effets dépendent d’un joueur
        relève une empreinte de celui-ci pour le trait qu’il vérifie (le port de lunettes ou d’un vêtement
        donné, par exemple). Si l’apparence du joueur change ensuite, le permanent ou le sort conserve
        les effets qu’il avait avant ce changement.
      notes:
        - Cette « empreinte » est sans rapport avec la capacité officielle du même nom. La source parle
          d’un permanent sur la pile, là où les règles officielles diraient un sort de permanent.
      phrasings:
        - L’adversaire enlève ses lunettes en réponse, l’effet change-t-il ?
        - c’est quoi l’empreinte d’un joueur
        - retirer sa casquette ou son pull après le lancement du sort
        - je mets des lunettes plus tard, mon permanent a le bonus
        - changer de vêtements modifie un permanent basé sur un joueur
        - le physique du joueur change après la résolution de la carte
        - j’avais ma casquette en la lançant et je l’enlève, ma créature perd son bonus ?
        - l’adversaire peut-il esquiver mon sort en retirant ses lunettes après coup ?
        - je change de t-shirt en cours de partie, mon permanent s’en aperçoit ?
        - la carte garde-t-elle en mémoire l’apparence du joueur au lancement ?
        - l’oppo vire ses lunettes après mon spell, trop tard ?
        - il se rase la barbe ou enlève sa veste une fois mon permanent posé, l’effet continue ?
    concepts: [aube-player-trait]

  - number: '428.3'
    en:
      text: >-
        A permanent with player-based effects loses its snapshot of the player when it leaves the battlefield.
      notes:
        - The source calls the snapshot “empreinte”, which is also the French name of the official imprint
          ability; the two are unrelated.
        - The source uses the vocabulary of before 2009, in which the battlefield is the “play zone” and
          what is on it is “in play”.
      phrasings:
        - Does a permanent keep its player snapshot after leaving the battlefield?
        - my glasses-based creature is bounced, does it remember
        - blinking a permanent with a player-based effect
        - when is the snapshot of a player lost
        - player-based permanent dies and comes back
        - does the record of a player's appearance survive leaving play
        - 'my creature noted that I wear glasses, then it was destroyed and brought back: is the note
          gone'
        - I replay a player-based permanent from my hand, does the old snapshot still apply
        - is the imprint of the player wiped in the graveyard
        - exiled and returned, does my card forget the player's appearance
        - flicker resets the player snapshot?
    fr:
      text: >-
        Un permanent dont les effets dépendent d’un joueur perd l’empreinte prise de ce joueur dès qu’il
        quitte le champ de bataille.
      notes:
        - Cette « empreinte » est sans rapport avec la capacité officielle du même nom.
        - La source emploie le vocabulaire d’avant 2009, où le champ de bataille est la « zone de jeu
          » et où ce qui s’y trouve est « en jeu ».
      phrasings:
        - Un permanent garde-t-il l’empreinte du joueur en quittant le champ de bataille ?
        - ma créature qui regarde les lunettes remonte en main, elle s’en souvient
        - blink d’un permanent avec un effet basé sur un joueur
        - quand l’empreinte d’un joueur est-elle perdue
        - le permanent basé sur un joueur meurt puis revient
        - le physique enregistré du joueur reste quand le permanent quitte le jeu
        - 'ma créature avait noté que je porte des lunettes, puis elle est détruite et ramenée : c’est
          oublié ?'
        - je rejoue de ma main un permanent basé sur un joueur, l’ancienne empreinte vaut encore ?
        - l’empreinte du joueur est-elle effacée au cimetière ?
        - exilée puis revenue, ma carte oublie-t-elle l’apparence du joueur ?
        - un bounce reset l’empreinte du joueur ?
        - mon permanent part du champ de bataille, que devient la photo du physique du joueur ?
    concepts: [aube-player-trait]
