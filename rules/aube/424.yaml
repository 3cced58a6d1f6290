rules:
  - number: '424'
    en:
      title: Artwork-based effects
    fr:
      title: Effets fondés sur les illustrations

  - number: '424.1'
    en:
      text: >-
        Artwork-based effects are state-based effects whose states concern artwork. They are checked against
        the artwork of permanents or spells.
      notes:
        - “State-based effect”, the source’s term, is the old name of state-based actions. The source
          uses it loosely here, for a plain check of a condition.
      phrasings:
        - What is an artwork-based effect?
        - how do effects that care about card art work
        - are illustration effects state-based
        - do art-based effects look at spells as well as permanents
        - what kind of effect checks the picture on a card
        - how is an artwork condition checked
        - my card cares about the artwork of creatures, what sort of effect is that
        - is an art-based effect a trigger or a constant check
        - what gets examined by an effect based on the picture
        - do artwork effects apply to permanents, spells or both
        - art matters cards in L’Aube des mages, how do they work
    fr:
      text: >-
        Un effet fondé sur les illustrations est un effet basé sur un état, cet état portant sur l’image.
        On le vérifie d’après l’illustration des permanents ou des sorts.
      notes:
        - « Effet basé sur un état », terme de la source, est l’ancien nom des actions basées sur un état.
          La source l’emploie ici au sens large, pour une simple vérification de condition.
      phrasings:
        - Qu’est-ce qu’un effet basé sur l’illustration ?
        - comment marchent les effets qui regardent le dessin d’une carte
        - les effets d’illustration sont-ils basés sur un état
        - un effet d’illustration regarde les sorts comme les permanents
        - quel type d’effet vérifie l’image de la carte
        - comment vérifier une condition sur l’illustration
        - ma carte dépend de l’illustration des créatures, c’est quel genre d’effet ?
        - un effet basé sur l’illustration est un déclenchement ou une vérification d’état ?
        - qu’examine un effet basé sur le dessin ?
        - les effets d’illustration concernent les permanents, les sorts ou les deux ?
        - les cartes qui check l’artwork dans l’Aube des mages, ça marche comment ?
        - dans quelle catégorie ranger les effets qui dépendent de l’image ?
    concepts: [aube-artwork]

  - number: '424.2'
    en:
      text: >-
        An artwork-based effect looks directly at the artwork on the spell itself. The result therefore
        depends on the card's edition, when editions have different artwork.
      phrasings:
        - Which artwork counts when a card has several printings?
        - does the edition matter for an art-based effect
        - my reprint has a different illustration, which one do we check
        - original art or the art on my copy of the card
        - can two versions of a card give different results for artwork effects
        - alternate art and effects that look at the picture
        - my old printing shows a sword and the new one doesn't, which does the artwork effect see
        - for an art-based effect, is there one official picture per card
        - we play the same card from different sets, can the artwork check treat them differently
        - promo art or regular art for an effect that looks at the art
        - does the version I put in my deck matter for illustration effects
    fr:
      text: >-
        Un effet fondé sur les illustrations examine l’image que porte le sort lui-même. Le résultat dépend
        donc de l’édition de la carte, lorsque l’image change d’une édition à l’autre.
      phrasings:
        - Quelle illustration compte quand une carte a plusieurs éditions ?
        - l’édition change quelque chose pour un effet basé sur l’illustration
        - ma réédition a un autre dessin, on regarde lequel
        - illustration d’origine ou celle de mon exemplaire
        - deux versions d’une carte donnent un résultat différent selon l’illustration
        - illustration alternative et effets qui regardent l’image
        - ma vieille édition montre une épée et pas la nouvelle, laquelle voit l’effet d’illustration
          ?
        - pour un effet basé sur l’illustration, y a-t-il une image officielle par carte ?
        - nous jouons la même carte de deux extensions, l’effet basé sur le dessin peut les traiter différemment
          ?
        - illu promo ou illu normale pour un effet qui check l’artwork ?
        - la version que je mets dans mon deck compte pour les effets d’illustration ?
        - ma carte a été réimprimée avec un autre visuel, quelle illustration fait foi ?
    concepts: [aube-artwork]

  - number: '424.3'
    en:
      text: >-
        An effect that alters a permanent's artwork takes precedence over the artwork printed on that
        card.
      phrasings:
        - An effect changes my permanent's artwork, which one counts?
        - does modified art override the printed art
        - can an effect alter a card's illustration
        - printed picture or the one an effect gives it
        - artwork check after an effect replaced the art
        - an effect adds something to the illustration of my creature
        - a spell changes the artwork of my creature, do we go by the new picture or the original
        - an effect paints a hat onto the illustration, does it count as being there
        - does an artwork check see what an effect erased from the art
        - art swapped by an effect, old or new
        - my permanent's picture was altered by another card, which wins for art-based effects
    fr:
      text: >-
        Un effet qui change l’illustration d’un permanent l’emporte sur celle qui est imprimée sur la
        carte.
      phrasings:
        - Un effet modifie l’illustration de mon permanent, laquelle compte ?
        - l’illustration modifiée remplace celle qui est imprimée
        - un effet peut-il changer le dessin d’une carte
        - image imprimée ou image donnée par un effet
        - vérifier l’illustration après qu’un effet l’a remplacée
        - un effet ajoute quelque chose sur l’illustration de ma créature
        - un sort modifie l’illustration de ma créature, on se fie à la nouvelle image ou à celle d’origine
          ?
        - un effet dessine un chapeau sur l’illustration, il compte comme présent ?
        - ce qu’un effet a effacé de l’illustration est-il encore pris en compte ?
        - le dessin de mon permanent a été retouché par une autre carte, lequel l’emporte pour un effet
          d’illustration ?
        - l’illustration transformée par un effet est-elle prioritaire sur la vraie ?
    concepts: [aube-artwork]

  - number: '424.4'
    en:
      text: >-
        The check for an artwork's dominant colour is absolute: it never ends in a tie. If several colours
        are neck and neck, the owner of the card with that artwork chooses which of those colours is dominant.
      notes:
        - The source describes such colours as “à talon”, read here as neck and neck.
      phrasings:
        - Who decides the dominant colour of an artwork?
        - two colors are tied in the illustration
        - can the art have two dominant colors
        - does the owner or the controller pick the main color of the art
        - we disagree on the predominant color in the picture
        - artwork is half red and half blue
        - the picture has about as much green as blue, what's its dominant color
        - who settles it when we can't tell the main color of the art
        - can the dominant colour check end in a draw
        - I say the art is mostly red and my opponent says black
        - dominant color too close to call, whose pick
    fr:
      text: >-
        Déterminer la couleur dominante d’une illustration donne un résultat absolu, jamais une égalité.
        Si plusieurs couleurs sont au coude à coude, c’est le propriétaire de la carte illustrée qui désigne
        la dominante parmi elles.
      notes:
        - La source dit de ces couleurs qu’elles sont « à talon », compris ici comme « au coude à coude
          ».
      phrasings:
        - Qui décide de la couleur dominante d’une illustration ?
        - deux couleurs à égalité sur le dessin
        - une illustration peut avoir deux couleurs dominantes
        - le propriétaire ou le contrôleur choisit la couleur principale de l’image
        - pas d’accord sur la couleur qui domine dans l’illustration
        - illustration moitié rouge moitié bleue
        - l’image a autant de vert que de bleu, quelle est sa couleur dominante ?
        - qui tranche quand on n’arrive pas à dire la couleur majoritaire du dessin ?
        - la couleur dominante peut-elle être ex aequo ?
        - je dis que l’illustration est surtout rouge et mon adversaire surtout noire
        - couleur dominante trop serrée, qui call ?
        - deux teintes sont au coude à coude pour la couleur dominante, à qui revient la décision ?
    concepts: [aube-artwork]

  - number: '424.5'
    en:
      text: >-
        For artwork-based effects, a humanoid is a being with a head, a torso, two arms and two legs.
        Its race and certain differences of build do not matter.
      phrasings:
        - What counts as a humanoid in the artwork?
        - is a goblin or an elf a humanoid
        - definition of humanoid
        - does race matter for being humanoid in the illustration
        - is a centaur or a merfolk in the art humanoid
        - how many arms and legs does a humanoid need
        - my card counts humanoids in the art, does a zombie or a skeleton qualify
        - is an orc on the picture a humanoid although it isn't human
        - does a snake-tailed creature with no legs count as humanoid
        - what body does a figure need to be a humanoid
        - minotaur in the art, humanoid or nah
    fr:
      text: >-
        Pour les effets fondés sur les illustrations, est humanoïde tout être doté d’une tête, d’un tronc,
        de deux bras et de deux jambes. Sa race et certains écarts de morphologie sont sans importance.
      phrasings:
        - Qu’est-ce qui compte comme humanoïde sur une illustration ?
        - un gobelin ou un elfe est-il un humanoïde
        - définition d’un humanoïde
        - la race compte pour être humanoïde sur le dessin
        - un centaure ou un ondin sur l’image est humanoïde
        - combien de bras et de jambes pour un humanoïde
        - ma carte compte les humanoïdes dessinés, un zombie ou un squelette en est un ?
        - un orque sur l’image est humanoïde même s’il n’est pas humain ?
        - une créature à queue de serpent, sans jambes, compte comme humanoïde ?
        - quel corps faut-il à un personnage pour être humanoïde ?
        - un minotaure sur l’illu, humanoïde ou pas ?
        - une silhouette avec tête, tronc et quatre membres suffit pour un humanoïde ?
    concepts: [aube-artwork]
