title:
  en: 'Tournaments: cards, sleeves and proxies'
  fr: 'Tournois : cartes, protège-cartes et proxies'
rulings:
  - id: marked-cards
    en:
      question: >-
        Some of a player's sleeves or cards are worn or scuffed, with no pattern. What is the ruling?
      verdict: >-
        Cards that can be told apart in the library are Marked Cards: a Warning, and the sleeves or cards
        are replaced.
      explanation: >-
        It is a Game Loss if the marks form a pattern that would give a real advantage, or if basic lands
        have to replace the cards. Marks in the sideboard do not count until those cards go into the deck.
      phrasings:
        - my sleeves are worn and scratched
        - a few sleeves have bent corners
        - opponent's sleeves look marked
        - judge says I have to resleeve
        - one sleeve is split
        - random nail marks on some sleeves
        - penalty for marked cards
        - some of her cards are upside down in the sleeves
        - dirty sleeves found in a deck check
        - after six rounds of mashing a random handful of my sleeves have dings and fingernail dents
        - the check turned up a creased back on one land, one creature and one spell, nothing in common
        - I replaced two torn sleeves from another pack and the shade is slightly off, on unrelated cards
        - her sleeves are grimy and peeling here and there, with no logic to which cards
        - a drop of soda left a visible stain on the back of one ordinary card in my library
    fr:
      question: >-
        Certains protège-cartes ou cartes d'un joueur sont usés ou rayés, sans motif. Quelle est la décision
        ?
      verdict: >-
        Des cartes reconnaissables dans la bibliothèque sont des Marked Cards : Warning, et on remplace
        les protège-cartes ou les cartes.
      explanation: >-
        C'est un Game Loss si les marques forment un motif qui donnerait un vrai avantage, ou si des terrains
        de base doivent remplacer les cartes. Les marques en réserve ne comptent pas tant que ces cartes
        n'entrent pas dans le deck.
      phrasings:
        - mes sleeves sont usées et rayées
        - quelques pochettes sont cornées
        - les protège-cartes de mon adversaire semblent marqués
        - l'arbitre me demande de resleever
        - une sleeve est déchirée
        - traces d'ongle au hasard sur des pochettes
        - pénalité pour cartes marquées
        - certaines de ses cartes sont à l'envers dans les sleeves
        - sleeves sales trouvées au deck check
        - après six rondes quelques-unes de mes sleeves au hasard ont des pocs et des traces d'ongle
        - le check révèle un dos plié sur un land, une bête et un sort, sans aucun rapport
        - j'ai remplacé deux sleeves déchirées par celles d'un autre paquet, d'une teinte un peu différente, sur des cartes quelconques
        - ses pochettes sont crasseuses et s'effilochent par endroits, sans logique dans les cartes touchées
        - une goutte de soda a laissé une tache visible au dos d'une carte banale de ma bibliothèque
    rel: competitive
    penalty: warning
    concepts: [marked-cards]
    twins: [marked-cards-pattern]
    cites:
      - rule: ipg@2024-09-23:3.8
        heading: Tournament Error — Marked Cards
        fingerprint: 1f8a589f57
      - rule: mtr@2025-04-21:3.12
        heading: Marked Cards
        fingerprint: ecb6fdb208
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: marked-cards-pattern
    en:
      question: >-
        The marked cards in a deck form a pattern, such as all the lands, or curved foils of one key card.
        What is the penalty?
      verdict: >-
        Marked Cards is upgraded to a Game Loss when the Head Judge thinks that knowing the pattern would
        be a substantial advantage. The cards or sleeves are replaced.
      explanation: >-
        The player need not have noticed it. One who made or used the marks knowingly is Cheating. Marks
        with no useful pattern are a Warning.
      phrasings:
        - all his lands have marked sleeves
        - only my foils are curled and they're my combo pieces
        - I can cut to her foils every time
        - sideboard cards are in newer sleeves than the deck
        - marks only on the key cards
        - warped foils stand out in the deck
        - the lands are a different shade from the spells
        - when are marked cards a game loss
        - the judge sorted my deck face down and pulled out exactly my four sweepers
        - his only shiny cards are the playset that wins the game, and they're warped like potato chips
        - she sleeved her mana base from a different batch, so every land sits a hair taller
        - just his tutor targets are double-sleeved and you can spot them from the side of the library
        - I sleeved my deck in sorted order and the factory nick ended up on all my creatures
    fr:
      question: >-
        Les cartes marquées d'un deck forment un motif, comme tous les terrains, ou les foils courbées
        d'une carte clé. Quelle est la pénalité ?
      verdict: >-
        Marked Cards est aggravé en Game Loss si le Head Judge estime que connaître le motif donnerait
        un avantage important. On remplace les cartes ou les protège-cartes.
      explanation: >-
        Le joueur n'a pas besoin de l'avoir remarqué. Celui qui a fait ou utilisé les marques sciemment
        triche. Des marques sans motif utile valent un Warning.
      phrasings:
        - tous ses terrains ont des sleeves marquées
        - seules mes foils sont gondolées et ce sont mes pièces de combo
        - je peux couper sur ses foils à chaque fois
        - les cartes de side ont des pochettes plus neuves que le deck
        - marques seulement sur les cartes clés
        - des foils courbées se repèrent dans le deck
        - les terrains ont une teinte différente des sorts
        - quand les cartes marquées valent-elles un game loss
        - l'arbitre a trié mon deck face cachée et en a sorti pile mes quatre wraths
        - ses seules brillantes sont le playset qui gagne la partie, et elles sont tuilées comme des chips
        - elle a sleevé sa base de mana avec un autre lot, donc tous ses lands dépassent un peu
        - seules ses pièces de combo sont en double sleeve et on les repère sur la tranche du deck
        - j'ai sleevé mon deck trié et le défaut d'usine s'est retrouvé sur toutes mes créatures
    rel: competitive
    penalty: warning
    concepts: [marked-cards, marking-pattern]
    cites:
      - rule: ipg@2024-09-23:3.8
        heading: Tournament Error — Marked Cards
        fingerprint: 1f8a589f57
      - rule: ipg@2024-09-23:4.8
        heading: Unsporting Conduct — Cheating
        fingerprint: 827742b84a
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: own-proxies
    en:
      question: >-
        May I play proxies that I made myself in a sanctioned tournament?
      verdict: >-
        Players may not use their own proxies in any sanctioned event, even for cards that they own. Only
        the Head Judge can issue one.
      explanation: >-
        The Head Judge may do so for a card damaged during the event, or one that exists only in foil.
        A card that you cannot replace becomes a basic land.
      phrasings:
        - are proxies allowed in tournaments
        - can I use a printed copy of a card I own
        - opponent is playing with proxies
        - can I proxy an expensive card and keep the real one in a binder
        - my cards haven't arrived, may I proxy them
        - wrote a card name on a basic land
        - photocopied cards at a sanctioned event
        - does the store have to ban proxies
        - I left one card at home, can I sharpie its name on a basic for tonight's sanctioned event
        - he has color photocopies slipped in front of commons and says the originals are in his safe
        - my order is stuck in the mail so I ran the missing playset off my inkjet
    fr:
      question: >-
        Puis-je jouer des proxies faits par moi dans un tournoi homologué ?
      verdict: >-
        Les joueurs ne peuvent utiliser leurs propres proxies dans aucun tournoi homologué, même pour
        des cartes qu'ils possèdent. Seul le Head Judge peut en délivrer un.
      explanation: >-
        Il peut le faire pour une carte abîmée pendant le tournoi, ou qui n'existe qu'en foil. Une carte
        que vous ne pouvez pas remplacer devient un terrain de base.
      phrasings:
        - les proxies sont-ils autorisés en tournoi
        - puis-je jouer une impression d'une carte que je possède
        - mon adversaire joue avec des proxys
        - puis-je proxifier une carte chère et garder la vraie en classeur
        - mes cartes ne sont pas arrivées, je peux mettre des proxies
        - nom de carte écrit sur un terrain de base
        - cartes photocopiées en tournoi homologué
        - la boutique doit-elle interdire les proxies
        - j'ai laissé une carte chez moi, puis-je écrire son nom au feutre sur un basique pour le tournoi homologué
        - il a glissé des photocopies couleur devant des communes et dit que les vraies sont dans son coffre
        - ma commande est bloquée à la poste alors j'ai sorti le playset manquant sur mon imprimante
    rel: all
    concepts: [proxy]
    twins: [judge-proxy]
    cites:
      - rule: mtr@2025-04-21:3.4
        heading: Proxy Cards
        fingerprint: e4b911a1d2
      - rule: mtr@2025-04-21:3.3
        heading: Authorized Cards
        fingerprint: 304e7b61ab
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: judge-proxy
    en:
      question: >-
        A card was damaged during the tournament, or exists only as a foil that curls. Can the judge issue
        a proxy?
      verdict: >-
        The Head Judge may issue a proxy for a card accidentally damaged or worn out in this event, or
        printed only in foil. It is valid for that tournament alone.
      explanation: >-
        Damage through intent or negligence does not qualify; faulty Limited product does. Keep the real
        card at hand: it takes the proxy's place in public zones.
      phrasings:
        - I spilled water on my card during the event
        - my card got bent while shuffling, can I get a proxy
        - opened a damaged card in my booster
        - the card only exists in foil and it's curved
        - when can a judge make a proxy
        - opponent creased one of my cards
        - card was torn by accident mid-tournament
        - can I reuse a judge's proxy next week
        - my opponent accidentally creased my creature while riffling and now it stands out in the deck
        - someone knocked a coffee over in round three and two of my cards are soaked and swollen
        - the rare I drafted came out of the wrapper crimped, can staff make me a stand-in
    fr:
      question: >-
        Une carte a été abîmée pendant le tournoi, ou n'existe qu'en foil qui se courbe. L'arbitre peut-il
        faire un proxy ?
      verdict: >-
        Le Head Judge peut délivrer un proxy pour une carte abîmée par accident ou usée pendant ce tournoi,
        ou imprimée seulement en foil. Il ne vaut que pour ce tournoi.
      explanation: >-
        Un dégât volontaire ou dû à la négligence n'y donne pas droit ; un produit de Limité défectueux,
        si. Gardez la vraie carte à portée : elle remplace le proxy dans les zones publiques.
      phrasings:
        - j'ai renversé de l'eau sur ma carte pendant le tournoi
        - ma carte s'est pliée en mélangeant, je peux avoir un proxy
        - carte abîmée à l'ouverture du booster
        - la carte n'existe qu'en foil et elle est courbée
        - quand un arbitre peut-il faire un proxy
        - mon adversaire a plié une de mes cartes
        - carte déchirée par accident en plein tournoi
        - puis-je réutiliser le proxy de l'arbitre la semaine prochaine
        - mon oppo a plié ma créature sans le vouloir en mélangeant et elle se repère dans le deck
        - quelqu'un a renversé un café à la ronde trois et deux de mes cartes sont trempées et gondolées
        - la rare que j'ai draftée est sortie abîmée du booster, le staff peut-il me faire une remplaçante
    rel: all
    concepts: [damaged-card]
    cites:
      - rule: mtr@2025-04-21:3.4
        heading: Proxy Cards
        fingerprint: e4b911a1d2
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: altered-cards
    en:
      question: >-
        May I play altered or signed cards in a tournament?
      verdict: >-
        An altered card is allowed if its art is still recognizable and its name and mana cost are untouched,
        with nothing offensive and no real strategic advice on it. The Head Judge decides.
      explanation: >-
        Ask before the event and bring a plain copy. It must also not stand out in the deck, by its thickness
        for instance.
      phrasings:
        - are alters legal in tournaments
        - can I play a painted card
        - my card is signed by the artist
        - full art alter covering the text box
        - opponent's alter hides the mana cost
        - may I write a reminder on my card
        - who approves altered cards
        - extended art done by hand
        - a friend extended the artwork to the edges of my lands with acrylics, can I register them
        - his creature has been repainted as an anime character and I couldn't tell what it was
        - I got my playset autographed with a little doodle in marker across the picture
    fr:
      question: >-
        Puis-je jouer des cartes altérées ou dédicacées en tournoi ?
      verdict: >-
        Une carte altérée est permise si l'illustration reste reconnaissable, le nom et le coût de mana
        intacts, sans rien d'offensant ni vrai conseil stratégique. Le Head Judge décide.
      explanation: >-
        Demandez avant le tournoi et prévoyez un exemplaire normal. Elle ne doit pas non plus se repérer
        dans le deck, par son épaisseur par exemple.
      phrasings:
        - les alters sont-ils légaux en tournoi
        - puis-je jouer une carte peinte
        - ma carte est signée par l'artiste
        - altération qui recouvre le texte
        - l'alter de mon adversaire cache le coût de mana
        - puis-je écrire un rappel sur ma carte
        - qui valide les cartes altérées
        - illustration étendue à la main
        - un ami a prolongé à l'acrylique l'illustration de mes terrains jusqu'aux bords, puis-je les jouer
        - sa créature a été repeinte en personnage de manga et je n'ai pas reconnu la carte
        - j'ai fait dédicacer mon playset avec un petit dessin au feutre en travers de l'image
    rel: all
    concepts: [altered-card]
    cites:
      - rule: mtr@2025-04-21:3.3
        heading: Authorized Cards
        fingerprint: 304e7b61ab
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: foreign-cards
    en:
      question: >-
        May I play cards in another language, misprints or textless cards?
      verdict: >-
        Cards in any language, misprints and official textless cards are allowed, as long as you do not
        use their text or picture to mislead.
      explanation: >-
        The Oracle text is what counts, and either player can ask a judge for it.
      phrasings:
        - can I play Japanese cards in a tournament
        - my opponent's cards are in a language I can't read
        - are foreign cards legal
        - may I mix languages in my deck
        - is a misprinted card allowed
        - textless promo at an event
        - do my cards have to be in English
        - he plays Russian cards to confuse people
        - his whole deck is in Russian and Korean and I have to take his word for everything
        - I bought the cheapest copies online and ended up with a mix of German, Italian and English
        - she plays a promo with no rules text at all, just a picture and a name
    fr:
      question: >-
        Puis-je jouer des cartes dans une autre langue, mal imprimées ou sans texte ?
      verdict: >-
        Les cartes de toute langue, les erreurs d'impression et les cartes officielles sans texte sont
        permises, tant que leur texte ou leur image ne sert pas à tromper.
      explanation: >-
        Le texte Oracle fait foi, et chaque joueur peut le demander à un arbitre.
      phrasings:
        - puis-je jouer des cartes japonaises en tournoi
        - les cartes de mon adversaire sont dans une langue que je ne lis pas
        - les cartes étrangères sont-elles légales
        - puis-je mélanger les langues dans mon deck
        - une carte mal imprimée est-elle autorisée
        - promo sans texte en tournoi
        - ai-je le droit aux cartes en anglais
        - il joue des cartes en russe pour embrouiller
        - tout son deck est en russe et en coréen et je dois le croire sur parole
        - j'ai acheté les exemplaires les moins chers et je me retrouve avec un mélange de VF, de VO et d'italien
        - elle joue une promo sans aucun texte de règles, juste une image et un nom
    rel: all
    concepts: [foreign-card]
    cites:
      - rule: mtr@2025-04-21:3.3
        heading: Authorized Cards
        fingerprint: 304e7b61ab
      - rule: mtr@2025-04-21:3.6
        heading: Card Identification and Interpretation
        fingerprint: 0074a322ab
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: unauthorized-cards
    en:
      question: >-
        May I play counterfeit, gold-bordered, silver-bordered or playtest cards in a tournament?
      verdict: >-
        Only genuine, regular-sized Magic cards are allowed: no counterfeits and no gold borders. Silver-bordered
        and acorn cards need a casual format that permits them, and playtest cards are barred from Constructed.
      explanation: >-
        A player who must take out a card and has no real copy replaces it with a basic land. The Head
        Judge has the last word on any card.
      phrasings:
        - are gold bordered cards tournament legal
        - I think my opponent's card is fake
        - didn't know my card was a counterfeit
        - can I play world championship deck cards
        - acorn cards at a sanctioned event
        - are playtest cards allowed
        - judge found fakes in a deck
        - silver border card in my tournament deck
        - the dual I bought online fails the light test and seems to be a bootleg, can I still run it
        - he sleeved up cards from a commemorative deck with a pro's signature and a different back
        - she wants to run a joke card from an Un-set with a silver frame in Legacy
    fr:
      question: >-
        Puis-je jouer des contrefaçons, des cartes à bord doré ou argenté, ou des cartes de playtest en
        tournoi ?
      verdict: >-
        Seules les vraies cartes Magic de taille normale sont permises : ni contrefaçon ni bord doré.
        Bord argenté et gland demandent un format casual qui les autorise, et les cartes de playtest sont
        exclues du Construit.
      explanation: >-
        Le joueur qui doit retirer une carte sans en avoir de vraie la remplace par un terrain de base.
        Le Head Judge a le dernier mot sur toute carte.
      phrasings:
        - les cartes à bord doré sont-elles légales en tournoi
        - je crois que la carte de mon adversaire est fausse
        - je ne savais pas que ma carte était une contrefaçon
        - puis-je jouer les cartes des decks de championnat du monde
        - cartes à gland en tournoi homologué
        - les cartes de playtest sont-elles permises
        - l'arbitre a trouvé des fakes dans un deck
        - carte à bord argenté dans mon deck de tournoi
        - le biland acheté en ligne rate le test de la lampe et semble être un fake, puis-je le jouer
        - il a sleevé des cartes d'un deck commémoratif avec la signature d'un pro et un dos différent
        - elle veut jouer en Legacy une carte humoristique d'une extension Un à bord gris
    rel: all
    concepts: [unauthorized-card]
    cites:
      - rule: mtr@2025-04-21:3.3
        heading: Authorized Cards
        fingerprint: 304e7b61ab
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: sleeves
    en:
      question: >-
        Are sleeves required, and which ones are allowed?
      verdict: >-
        Sleeves are optional, but those of a deck must all be the same, with every card put in the same
        way. Competitive and Professional REL forbid very reflective backs and hologram patterns.
      explanation: >-
        Illustrated backs get a closer look, and the Head Judge has the last word. You may ask a judge
        to inspect your opponent's sleeves.
      phrasings:
        - do I have to use sleeves
        - are art sleeves allowed
        - can I play unsleeved
        - may I use two colors of sleeves
        - are shiny sleeves legal
        - is double sleeving allowed
        - can I use clear sleeves
        - opponent's sleeves are like mirrors
        - his card protectors have mirror-like backs and I can almost see my reflection in them
        - I ran short of blue ones, so ten of my cards are in green protectors
        - I'd like to play my draft deck naked rather than buy protectors for one evening
    fr:
      question: >-
        Les protège-cartes sont-ils obligatoires, et lesquels sont permis ?
      verdict: >-
        Les protège-cartes sont facultatifs, mais ceux d'un deck doivent être tous pareils, chaque carte
        insérée de la même façon. En Compétitif et Professionnel, les dos très réfléchissants et les motifs
        holographiques sont interdits.
      explanation: >-
        Les dos illustrés sont examinés de plus près, et le Head Judge a le dernier mot. Vous pouvez demander
        à un arbitre d'inspecter ceux de l'adversaire.
      phrasings:
        - les sleeves sont-elles obligatoires
        - les pochettes illustrées sont-elles autorisées
        - puis-je jouer sans protège-cartes
        - puis-je utiliser deux couleurs de sleeves
        - les pochettes brillantes sont-elles légales
        - le double sleeve est-il permis
        - puis-je utiliser des pochettes transparentes
        - les sleeves de mon adversaire font miroir
        - ses protections ont un dos effet miroir et je vois presque mon reflet dedans
        - je n'avais plus assez de pochettes bleues, donc dix de mes cartes sont dans des vertes
        - j'aimerais jouer mon deck de draft à nu plutôt que d'acheter des protections pour une soirée
    rel: all
    concepts: [sleeve-rules]
    twins: [marked-cards]
    cites:
      - rule: mtr@2025-04-21:3.11
        heading: Sleeves
        fingerprint: 8166ec1a54
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: substitute-cards
    en:
      question: >-
        How must double-faced cards be sleeved or represented in a tournament deck?
      verdict: >-
        Double-faced cards need fully opaque sleeves, or else official substitute cards. If one copy uses
        a substitute, every copy of that card must.
      explanation: >-
        You need the real card for each substitute, kept apart from the sideboard, and it takes over in
        public zones.
      phrasings:
        - do I need checklist cards for double-faced cards
        - my DFC shows through the sleeve
        - can I mix substitute cards and real copies
        - are helper cards mandatory
        - can I make my own placeholder card
        - do I need opaque sleeves
        - must I own the real card for each substitute
        - transform cards in see-through sleeves
        - with my pale yellow sleeves you can make out the back face of my werewolves in the library
        - I drafted a transforming card and I'm playing without sleeves, what goes in my deck
        - he shuffles in the official fill-in cards for his flip lands but only owns one real copy
    fr:
      question: >-
        Comment protéger ou représenter les cartes recto-verso dans un deck de tournoi ?
      verdict: >-
        Les cartes recto-verso demandent des protège-cartes totalement opaques, ou sinon des cartes de
        substitution officielles. Si un exemplaire est ainsi remplacé, tous ceux de cette carte doivent
        l'être.
      explanation: >-
        Il faut la vraie carte pour chaque substitut, rangée à part de la réserve ; elle le remplace dans
        les zones publiques.
      phrasings:
        - faut-il des cartes checklist pour les recto-verso
        - ma double face se voit à travers la sleeve
        - puis-je mélanger cartes de substitution et vrais exemplaires
        - les cartes de remplacement sont-elles obligatoires
        - puis-je fabriquer ma propre carte substitut
        - faut-il des pochettes opaques
        - dois-je avoir la vraie carte pour chaque substitut
        - cartes recto-verso dans des pochettes translucides
        - avec mes sleeves jaune pâle on devine le verso de mes loups-garous dans la bibliothèque
        - j'ai drafté une carte qui se transforme et je joue sans protections, je mets quoi dans mon deck
        - il joue les cartes de remplacement officielles pour ses terrains recto-verso mais n'a qu'un vrai exemplaire
    rel: all
    concepts: [substitute-card]
    cites:
      - rule: mtr@2025-04-21:3.5
        heading: Substitute Cards
        fingerprint: 3632109ef7
      - rule: mtr@2025-04-21:3.11
        heading: Sleeves
        fingerprint: 8166ec1a54
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: tokens-and-markers
    en:
      question: >-
        What may I use for tokens, and may I put a reminder on my library?
      verdict: >-
        Any object clear to both players can be a token if it shows whether it is tapped and does not
        look like anyone's sleeves or card backs. A small reminder may sit on your library or graveyard.
      explanation: >-
        A reminder must not cover a card entirely or hide how many there are. The Head Judge decides what
        is acceptable.
      phrasings:
        - can I use dice as tokens
        - do I need official tokens
        - opponent uses face-down sleeved cards as tokens
        - may I put a die on my library to remember my upkeep
        - is a reminder on top of my deck legal
        - scraps of paper for tokens
        - can I put a coin on my deck
        - I can't tell if his tokens are tapped
        - he represents his goblins with coins and I can't tell which ones are tapped
        - I tore scraps off my notepad and wrote 1/1 on them for my soldiers
        - she sets a glass bead on her deck so that she won't draw before paying her upkeep
    fr:
      question: >-
        Que puis-je utiliser comme jetons, et puis-je poser un pense-bête sur ma bibliothèque ?
      verdict: >-
        Tout objet clair pour les deux joueurs peut servir de jeton s'il montre s'il est engagé et ne
        ressemble aux protège-cartes ou dos de cartes de personne. Un petit pense-bête peut être posé
        sur votre bibliothèque ou votre cimetière.
      explanation: >-
        Le pense-bête ne doit ni couvrir entièrement une carte ni en cacher le nombre. Le Head Judge décide
        de ce qui est acceptable.
      phrasings:
        - puis-je utiliser des dés comme jetons
        - faut-il des jetons officiels
        - mon adversaire utilise des cartes sleevées retournées comme jetons
        - puis-je poser un dé sur ma bibliothèque pour penser à mon entretien
        - un pense-bête sur mon deck est-il légal
        - des bouts de papier comme tokens
        - puis-je mettre une pièce sur mon deck
        - je ne vois pas si ses jetons sont engagés
        - il représente ses gobelins avec des pièces de monnaie et je ne sais pas lesquels sont engagés
        - j'ai déchiré des bouts de papier et écrit 1/1 dessus pour faire mes tokens soldats
        - elle pose une perle en verre sur son deck pour ne pas piocher avant de payer son entretien
    rel: all
    concepts: [game-aids]
    cites:
      - rule: mtr@2025-04-21:4.7
        heading: Game Layout
        fingerprint: b8300df113
      - rule: mtr@2025-04-21:3.3
        heading: Authorized Cards
        fingerprint: 304e7b61ab
      - rule: mtr@2025-04-21:3.8
        heading: Game Markers
        fingerprint: 82eee8913b
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: rolling-dice
    en:
      question: >-
        Which dice may I roll for a card's effect, and when is a roll done again?
      verdict: >-
        Any method with equally likely results will do, but not a spindown die. A die that leaves the
        table, lands tilted or mixes with similar ones is rolled again.
      explanation: >-
        Say what the roll is for, roll from a visible height, and leave time to respond first. If too
        many dice are rolled, the whole roll is redone.
      phrasings:
        - can I roll a spindown for a d20
        - the die fell off the table
        - cocked die, do I reroll
        - may I use an app to roll
        - I rolled too many dice by mistake
        - opponent just drops the die without rolling it
        - can I simulate a d20 with other dice
        - is a life counter die allowed for rolls
        - his card says roll a d20 and he grabbed the life counter from a bundle to do it
        - my roll ended up leaning against the deck box and we can't agree on what it shows
        - she rolled a natural twenty but it bounced onto the floor, and she wants to keep it
    fr:
      question: >-
        Quels dés puis-je lancer pour l'effet d'une carte, et quand relance-t-on ?
      verdict: >-
        Toute méthode aux résultats équiprobables convient, mais pas un dé spindown. Un dé qui quitte
        la table, est cassé ou se mêle à des dés semblables est relancé.
      explanation: >-
        Dites pourquoi vous lancez, lancez d'assez haut et laissez d'abord le temps de répondre. Si trop
        de dés sont lancés, tout le jet est refait.
      phrasings:
        - puis-je lancer un spindown comme d20
        - le dé est tombé de la table
        - dé cassé, je relance
        - puis-je lancer le dé avec une appli
        - j'ai lancé trop de dés par erreur
        - mon adversaire pose le dé sans le faire rouler
        - puis-je simuler un d20 avec d'autres dés
        - un dé compteur de vie est-il permis pour les jets
        - sa carte dit de lancer un d20 et il attrape le compteur de vie d'un bundle pour le faire
        - mon dé s'est arrêté de travers contre la deckbox, il est cassé et on conteste le résultat
        - elle a fait un vingt naturel mais le dé a roulé par terre, et elle veut le garder
    rel: all
    concepts: [fair-die]
    twins: [result-by-chance]
    cites:
      - rule: mtr@2025-04-21:3.9
        heading: Die Rolling
        fingerprint: 288fab39d4
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: naming-and-oracle-text
    en:
      question: >-
        I cannot remember a card's exact name. Can I still name it, or get its Oracle text?
      verdict: >-
        A description that fits only one card is enough to name it. You may also ask a judge for the Oracle
        text of any card that you can describe.
      explanation: >-
        Anyone who sees that a description is ambiguous must ask for more. You may look Oracle text up
        yourself in plain view; to do so privately, ask a judge.
      phrasings:
        - can I describe a card instead of naming it
        - I don't remember the exact name of the card I want to name
        - can I ask the judge for the Oracle text
        - is a partial name enough
        - he named a card ambiguously
        - may a judge tell me a card's name
        - can I get the official wording during a match
        - named it by its nickname
        - I want to shut off that four mana blue planeswalker from game one but I'm blanking on what it's called
        - he named the green elf that taps for mana, and there are several of those
        - her card is an ancient printing with outdated wording and I'd like to see the current official text
    fr:
      question: >-
        Je ne me souviens pas du nom exact d'une carte. Puis-je quand même la nommer, ou obtenir son texte
        Oracle ?
      verdict: >-
        Une description qui ne correspond qu'à une carte suffit à la nommer. Vous pouvez aussi demander
        à un arbitre le texte Oracle de toute carte que vous savez décrire.
      explanation: >-
        Quiconque voit qu'une description est ambiguë doit faire préciser. Vous pouvez consulter vous-même
        le texte Oracle à la vue de tous ; pour le faire en privé, demandez à un arbitre.
      phrasings:
        - puis-je décrire une carte au lieu de la nommer
        - je ne connais plus le nom exact de la carte à nommer
        - puis-je demander le texte Oracle à l'arbitre
        - un nom partiel suffit-il
        - il a nommé une carte de façon ambiguë
        - l'arbitre peut-il me donner le nom d'une carte
        - puis-je avoir le texte officiel pendant un match
        - carte nommée par son surnom
        - je veux nommer le planeswalker bleu à quatre de la première manche mais j'ai un trou sur son nom
        - il a nommé l'elfe vert qui fait du mana, et il en existe plusieurs
        - sa carte est une très vieille édition au libellé dépassé et j'aimerais voir le texte officiel actuel
    rel: all
    concepts: [describe-card]
    cites:
      - rule: mtr@2025-04-21:3.6
        heading: Card Identification and Interpretation
        fingerprint: 0074a322ab
      - rule: mtr@2025-04-21:2.11
        heading: Taking Notes
        fingerprint: 12a277025a
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
