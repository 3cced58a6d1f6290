title:
  en: Damage and life
  fr: Blessures et points de vie
rulings:
  - id: damage-stays-until-cleanup
    en:
      question: >-
        How long does damage stay on a creature, and does it add up?
      verdict: >-
        Damage on a creature stays marked and adds up all turn, then is removed in the cleanup step.
      explanation: >-
        Damage from combat, spells and abilities all counts together, and the creature is destroyed once
        the total reaches its toughness. Damage does not lower toughness or power, and nothing carries
        over to the next turn.
      example: >-
        Serra Angel blocks Grizzly Bears and takes 2. A Shock later that turn kills it; on the following
        turn it would not.
      phrasings:
        - when do creatures heal
        - can I finish off a damaged creature after combat
        - does damage reduce toughness
        - do two burn spells in one turn add together
    fr:
      question: >-
        Combien de temps les blessures restent-elles sur une créature, et se cumulent-elles ?
      verdict: >-
        Les blessures restent marquées sur une créature et se cumulent pendant tout le tour, puis sont
        retirées à l'étape de nettoyage.
      explanation: >-
        Les blessures du combat, des sorts et des capacités s'additionnent, et la créature est détruite
        dès que le total atteint son endurance. Elles ne réduisent ni l'endurance ni la force, et rien
        n'est reporté au tour suivant.
      example: >-
        L'Ange de Serra bloque des Grizzlis et subit 2 blessures. Un Choc plus tard dans le tour le tue
        ; au tour suivant, non.
      phrasings:
        - quand les créatures se soignent-elles
        - je peux achever une créature blessée après le combat
        - les dégâts réduisent-ils l'endurance
        - deux blasts dans le même tour s'additionnent
    concepts: [marked-damage]
    cards:
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Shock
        fr: Choc
        fingerprint: 1830e7d5a4
    cites:
      - rule: cr@2026-08-07:120.6
        heading: Damage
        fingerprint: 1e73d638f2
      - rule: cr@2026-08-07:514.2
        heading: Cleanup Step
        fingerprint: 33da13abe7
      - rule: cr@2026-08-07:704.5g
        heading: State-Based Actions
        fingerprint: da1ae47b9b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: life-loss-is-not-damage
    en:
      question: >-
        An effect makes me lose or pay life. Is that damage that I can prevent?
      verdict: >-
        Losing or paying life is not damage: prevention does not stop it and damage triggers do not see
        it.
      explanation: >-
        Damage normally causes loss of life, but not the other way round. An effect that says “lose life”
        changes the life total directly, with no damage to prevent or to double.
      example: >-
        A prevention shield from Healing Salve stops Lightning Bolt, but not the 3 life you lose to Siege
        Rhino.
      phrasings:
        - can I prevent a drain effect
        - is losing life the same as taking damage
        - prevent all damage versus each opponent loses life
        - does paying life count as being dealt damage
    fr:
      question: >-
        Un effet me fait perdre ou payer des points de vie. Sont-ce des blessures que je peux prévenir
        ?
      verdict: >-
        Perdre ou payer des points de vie n'est pas subir des blessures : la prévention ne l'arrête pas,
        et les déclenchements liés aux blessures l'ignorent.
      explanation: >-
        Les blessures font normalement perdre des points de vie, mais l'inverse est faux. Un effet qui
        dit « perd des points de vie » modifie directement le total, sans blessures à prévenir ou à doubler.
      example: >-
        Le bouclier de prévention de l'Onguent de soins arrête la Foudre, mais pas les 3 points de vie
        que vous fait perdre le Rhinocéros de siège.
      phrasings:
        - peut-on prévenir un drain
        - perdre des PV c'est pareil que prendre des dégâts
        - prévenir toutes les blessures contre chaque adversaire perd des points de vie
        - payer des PV compte comme des blessures
    concepts: [life-loss|pay-life, prevention|protection|damage-trigger|damage-replacement|lifelink]
    twins: [damage-is-life-loss]
    cards:
      - name: Healing Salve
        fr: Onguent de soins
        fingerprint: c292dc5c0a
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
      - name: Siege Rhino
        fr: Rhinocéros de siège
        fingerprint: 4566a393ea
    cites:
      - rule: cr@2026-08-07:119.3
        heading: Life
        fingerprint: d2a9791b38
      - rule: cr@2026-08-07:120.3a
        heading: Damage
        fingerprint: 6e7f1c9d25
      - rule: cr@2026-08-07:615.1
        heading: Prevention Effects
        fingerprint: 70fade5a78
      - rule: cr@2026-08-07:119.4
        heading: Life
        fingerprint: 407e8612bc
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: damage-is-life-loss
    en:
      question: >-
        Do damage and paying life count for abilities that trigger when a player loses life?
      verdict: >-
        Damage dealt to a player and life paid both count as life lost, except for damage from a source
        with infect.
      explanation: >-
        Losing life is the usual result of damage to a player, and a payment of life is a loss too. Infect
        gives poison counters instead, so no life is lost.
      example: >-
        You control Exquisite Blood. You gain 3 when Lightning Bolt hits your opponent, and 7 when they
        pay for Griselbrand.
      phrasings:
        - does combat damage count as losing life
        - whenever an opponent loses life and they pay life for a land
        - does burn trigger loss of life abilities
        - is paying life loss of life
    fr:
      question: >-
        Les blessures et le paiement de points de vie comptent-ils pour les capacités qui se déclenchent
        quand un joueur perd des points de vie ?
      verdict: >-
        Les blessures subies par un joueur et les points de vie payés sont des pertes de points de vie,
        sauf les blessures d'une source avec l'infection.
      explanation: >-
        La perte de points de vie est le résultat habituel des blessures infligées à un joueur, et un
        paiement est aussi une perte. L'infection donne à la place des marqueurs « poison » : aucun point
        de vie n'est perdu.
      example: >-
        Vous contrôlez le Sang délectable. Vous gagnez 3 points de vie quand la Foudre touche votre adversaire,
        et 7 quand il paie pour Griselbrand.
      phrasings:
        - les dégâts de combat comptent comme une perte de PV
        - à chaque fois qu'un adversaire perd des points de vie et il paie pour un terrain
        - un blast déclenche les capacités de perte de vie
        - payer des PV c'est perdre des PV
    concepts: [life-loss, damage|pay-life, triggered-ability|counts-as|turn-history]
    twins: [life-loss-is-not-damage]
    cards:
      - name: Exquisite Blood
        fr: Sang délectable
        fingerprint: 1b71db72af
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
      - name: Griselbrand
        fr: Griselbrand
        fingerprint: 88d128f432
    cites:
      - rule: cr@2026-08-07:120.3a
        heading: Damage
        fingerprint: 6e7f1c9d25
      - rule: cr@2026-08-07:119.4
        heading: Life
        fingerprint: 407e8612bc
      - rule: cr@2026-08-07:120.3b
        heading: Damage
        fingerprint: 0cd0f5cb6d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: paying-more-life-than-you-have
    en:
      question: >-
        Can I pay more life than I have, or pay down to exactly 0?
      verdict: >-
        You can't pay more life than you have. You may pay down to exactly 0, but then lose before the
        spell or ability resolves.
      explanation: >-
        A payment needs a life total at least that large; only 0 life can always be paid. The limit holds
        even when an effect keeps you from losing the game. An effect that makes you lose life has no
        such limit.
      example: >-
        At 6 life you can't activate Griselbrand. At 7 you can, but you lose before drawing.
      phrasings:
        - can I pay 2 life when I'm at 1
        - pay life into the negatives
        - spend my last life point on a cost
        - I go to zero paying for it, does it resolve first
    fr:
      question: >-
        Puis-je payer plus de points de vie que je n'en ai, ou descendre exactement à 0 ?
      verdict: >-
        Vous ne pouvez pas payer plus de points de vie que vous n'en avez. Vous pouvez payer jusqu'à 0,
        mais vous perdez alors avant la résolution du sort ou de la capacité.
      explanation: >-
        Un paiement exige un total au moins égal ; seul un paiement de 0 est toujours possible. La limite
        s'applique même si un effet vous empêche de perdre la partie. Un effet qui vous fait perdre des
        points de vie n'a pas cette limite.
      example: >-
        À 6 points de vie, vous ne pouvez pas activer Griselbrand. À 7, vous le pouvez, mais vous perdez
        avant de piocher.
      phrasings:
        - je peux payer 2 PV quand je suis à 1
        - payer des points de vie en négatif
        - dépenser mon dernier PV pour un coût
        - je tombe à zéro en payant, ça se résout d'abord
    concepts: [pay-life]
    cards:
      - name: Griselbrand
        fr: Griselbrand
        fingerprint: 88d128f432
    cites:
      - rule: cr@2026-08-07:119.4
        heading: Life
        fingerprint: 407e8612bc
      - rule: cr@2026-08-07:119.4b
        heading: Life
        fingerprint: ca6d48e0ea
      - rule: cr@2026-08-07:704.5a
        heading: State-Based Actions
        fingerprint: 01c7732d9f
      - rule: cr@2026-08-07:117.5
        heading: Timing and Priority
        fingerprint: 41d32b98a3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: setting-life-is-gain-or-loss
    en:
      question: >-
        An effect sets or exchanges my life total. Does that count as gaining or losing life?
      verdict: >-
        When an effect sets or exchanges your life total, you gain or lose the difference, and abilities
        that care about life gain or loss see it.
      explanation: >-
        The change can trigger abilities or be modified like any other gain or loss. If you can't gain
        life, your total can't be raised this way, and an exchange that would raise it does not happen
        at all.
      example: >-
        At 5 life, you target yourself with Blessed Wind. You gain 15 life and Ajani's Pridemate triggers
        once.
      phrasings:
        - life total becomes 10, is that life loss
        - does swapping life totals trigger lifegain
        - reset to starting life while I can't gain life
        - setting life to a number
    fr:
      question: >-
        Un effet fixe ou échange mon total de points de vie. Est-ce un gain ou une perte de points de
        vie ?
      verdict: >-
        Quand un effet fixe ou échange votre total de points de vie, vous gagnez ou perdez la différence,
        et les capacités liées au gain ou à la perte de points de vie la voient.
      explanation: >-
        Ce changement peut déclencher des capacités ou être modifié comme tout gain ou perte. Si vous
        ne pouvez pas gagner de points de vie, votre total ne peut pas monter ainsi, et un échange qui
        le ferait monter n'a pas lieu du tout.
      example: >-
        À 5 points de vie, vous vous ciblez avec le Vent béni. Vous gagnez 15 points de vie et le Frère
        de bande d'Ajani se déclenche une fois.
      phrasings:
        - le total de points de vie devient 10, c'est une perte de vie
        - échanger les PV déclenche le lifegain
        - revenir à mon total de départ alors que je ne peux pas gagner de vie
        - fixer les PV à un nombre
    concepts: [life-total, life-gain|life-loss]
    cards:
      - name: Blessed Wind
        fr: Vent béni
        fingerprint: 57e3d49bc3
      - name: Ajani's Pridemate
        fr: Frère de bande d'Ajani
        fingerprint: 7db5739d14
    cites:
      - rule: cr@2026-08-07:119.5
        heading: Life
        fingerprint: a7fb1f920a
      - rule: cr@2026-08-07:701.12c
        heading: Exchange
        fingerprint: 02d0c429da
      - rule: cr@2026-08-07:119.7
        heading: Life
        fingerprint: 64644029a3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: life-gain-triggers-per-source
    en:
      question: >-
        How many times does “whenever you gain life” trigger when I gain several life?
      verdict: >-
        “Whenever you gain life” triggers once per life gain event, whatever the amount. Separate sources
        make separate events, even at the same time.
      explanation: >-
        Two lifelink creatures dealing combat damage together give two triggers; one source gaining you
        5 life gives one. Gaining 0 life triggers nothing.
      example: >-
        Ajani's Pridemate gets one counter from Lightning Helix, and two when two copies of Vampire Nighthawk
        deal combat damage together.
      phrasings:
        - I gain 3 life, is that three counters or one
        - two lifelinkers connect, how many triggers
        - does it trigger for each point of life
        - several lifegain sources at once
    fr:
      question: >-
        Combien de fois « à chaque fois que vous gagnez des points de vie » se déclenche-t-il si j'en
        gagne plusieurs ?
      verdict: >-
        « À chaque fois que vous gagnez des points de vie » se déclenche une fois par gain, quel que soit
        le montant. Des sources distinctes font des gains distincts, même simultanés.
      explanation: >-
        Deux créatures avec le lien de vie qui infligent ensemble leurs blessures de combat donnent deux
        déclenchements ; une source qui fait gagner 5 points de vie en donne un. Gagner 0 point de vie
        ne déclenche rien.
      example: >-
        Le Frère de bande d'Ajani reçoit un marqueur grâce à l'Hélice d'éclairs, et deux quand deux exemplaires
        du Faucon de nuit vampire infligent ensemble leurs blessures de combat.
      phrasings:
        - je gagne 3 PV, ça fait trois marqueurs ou un
        - deux lifelink touchent, combien de triggers
        - ça se déclenche pour chaque point de vie
        - plusieurs sources de gain de vie en même temps
    concepts: [life-gain, triggered-ability|once-or-each]
    cards:
      - name: Ajani's Pridemate
        fr: Frère de bande d'Ajani
        fingerprint: 7db5739d14
      - name: Lightning Helix
        fr: Hélice d'éclairs
        fingerprint: 0a800ef825
      - name: Vampire Nighthawk
        fr: Faucon de nuit vampire
        fingerprint: d5ca7b4855
    cites:
      - rule: cr@2026-08-07:119.9
        heading: Life
        fingerprint: 6319c1496f
      - rule: cr@2026-08-07:702.15e
        heading: Lifelink
        fingerprint: ed7776d92c
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: lifelink-blocker-saves-you
    en:
      question: >-
        I take lethal combat damage while my blocker with lifelink deals its own. Do I survive?
      verdict: >-
        A lifelink blocker saves you if its gain, which comes with the damage, leaves you above 0. It
        doesn't save you from commander damage or poison.
      explanation: >-
        The loss and the gain are results of one simultaneous event. It fails if the lethal damage comes
        earlier, from first strike for instance.
      example: >-
        At 2 life, you block one attacker with Vampire Nighthawk while Hill Giant goes unblocked. You
        lose 3 and gain 2, ending at 1.
      phrasings:
        - does lifelink save me from lethal
        - do I die before the lifelink life arrives
        - blocking with a lifelinker at low life
        - go to zero and gain life in the same combat damage
    fr:
      question: >-
        Je subis des blessures de combat mortelles pendant que mon bloqueur avec le lien de vie inflige
        les siennes. Est-ce que je survis ?
      verdict: >-
        Un bloqueur avec le lien de vie vous sauve si le gain, simultané aux blessures, vous laisse au-dessus
        de 0. Il ne sauve ni des blessures de commandant ni du poison.
      explanation: >-
        La perte et le gain résultent d'un même événement simultané. Cela échoue si les blessures mortelles
        arrivent plus tôt, avec l'initiative par exemple.
      example: >-
        À 2 points de vie, vous bloquez un attaquant avec le Faucon de nuit vampire tandis que le Géant
        des collines passe. Vous perdez 3 points de vie et en gagnez 2 : vous finissez à 1.
      phrasings:
        - le lifelink me sauve du létal
        - je meurs avant de gagner les PV du lien de vie
        - bloquer avec un lien de vie à bas PV
        - tomber à zéro et gagner de la vie sur les mêmes dégâts de combat
    concepts: [lifelink, lose-game|lethal-damage]
    twins: [life-gain-trigger-too-late]
    cards:
      - name: Vampire Nighthawk
        fr: Faucon de nuit vampire
        fingerprint: d5ca7b4855
      - name: Hill Giant
        fr: Géant des collines
        fingerprint: 33f3368bb3
    cites:
      - rule: cr@2026-08-07:120.3f
        heading: Damage
        fingerprint: dee18ca334
      - rule: cr@2026-08-07:510.2
        heading: Combat Damage Step
        fingerprint: 1d58be269c
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
      - rule: cr@2026-08-07:704.5a
        heading: State-Based Actions
        fingerprint: 01c7732d9f
      - rule: cr@2026-08-07:704.6c
        heading: State-Based Actions
        fingerprint: de88574c7e
      - rule: cr@2026-08-07:704.5c
        heading: State-Based Actions
        fingerprint: e14387709f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: life-gain-trigger-too-late
    en:
      question: >-
        I drop to 0 life, and a triggered ability or an instant would gain me life. Can it save me?
      verdict: >-
        Once you are at 0 life, a trigger or instant that gains life is too late: you lose before any
        trigger goes on the stack and before you can cast anything.
      explanation: >-
        State-based actions come first, then triggers, then priority. You must gain the life before the
        damage or loss happens, for example in response to the spell.
      example: >-
        At 2 life, you control Blood Artist. Earthquake for 2 kills it and takes you to 0: you lose before
        its trigger can do anything.
      phrasings:
        - can I respond to hitting zero life
        - my drain trigger is waiting when I take lethal
        - heal after going to 0
        - do my death triggers gain me life before I lose
    fr:
      question: >-
        Je tombe à 0 point de vie, et une capacité déclenchée ou un éphémère m'en ferait gagner. Cela
        peut-il me sauver ?
      verdict: >-
        À 0 point de vie, un gain par capacité déclenchée ou éphémère vient trop tard : vous perdez avant
        qu'un déclenchement aille sur la pile et avant de pouvoir lancer un sort.
      explanation: >-
        Les actions basées sur un état passent d'abord, puis les déclenchements, puis la priorité. Il
        faut gagner les points de vie avant les blessures ou la perte, par exemple en réponse au sort.
      example: >-
        À 2 points de vie, vous contrôlez l'Artiste de sang. Un Tremblement de terre à 2 le tue et vous
        met à 0 : vous perdez avant que son déclenchement n'agisse.
      phrasings:
        - je peux répondre quand j'arrive à zéro PV
        - mon trigger de drain attend quand je prends le létal
        - me soigner après être tombé à 0
        - mes déclenchements de mort me rendent des PV avant que je perde
    concepts: [lose-game, life-gain, triggered-ability|respond]
    twins: [lifelink-blocker-saves-you]
    cards:
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
      - name: Earthquake
        fr: Tremblement de terre
        fingerprint: 8afe399e13
    cites:
      - rule: cr@2026-08-07:704.5a
        heading: State-Based Actions
        fingerprint: 01c7732d9f
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
      - rule: cr@2026-08-07:117.5
        heading: Timing and Priority
        fingerprint: 41d32b98a3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: prevented-damage-has-no-effects
    en:
      question: >-
        Damage is prevented. Do lifelink, deathtouch, infect or “deals damage” abilities still apply?
      verdict: >-
        Prevented damage is never dealt, so lifelink, deathtouch and infect do nothing with it, and it
        triggers no “deals damage” ability.
      explanation: >-
        All of these depend on damage really being dealt. If only part is prevented, they apply to the
        remainder.
      example: >-
        After Fog, an attacking Vampire Nighthawk gains no life and does not destroy its blocker, and
        Thieving Magpie draws no card.
      phrasings:
        - does lifelink work through a fog
        - deathtouch when the damage is prevented
        - do I get my combat damage trigger if they prevent it
        - does preventing damage stop poison
    fr:
      question: >-
        Des blessures sont prévenues. Le lien de vie, le contact mortel, l'infection ou les capacités
        « inflige des blessures » s'appliquent-ils ?
      verdict: >-
        Des blessures prévenues ne sont pas infligées : lien de vie, contact mortel et infection ne s'y
        appliquent pas, et elles ne déclenchent aucune capacité « inflige des blessures ».
      explanation: >-
        Tous ces effets supposent des blessures réellement infligées. Si une partie seulement est prévenue,
        ils s'appliquent au reste.
      example: >-
        Après un Brouillard, le Faucon de nuit vampire attaquant ne fait pas gagner de points de vie et
        ne détruit pas son bloqueur, et la Pie voleuse ne fait pas piocher.
      phrasings:
        - le lifelink marche sous un fog
        - contact mortel quand les dégâts sont prévenus
        - j'ai mon trigger de blessures de combat s'il les prévient
        - prévenir les blessures empêche le poison
    concepts: [prevention, lifelink|deathtouch|damage-trigger|infect]
    cards:
      - name: Fog
        fr: Brouillard
        fingerprint: 2524e421f0
      - name: Vampire Nighthawk
        fr: Faucon de nuit vampire
        fingerprint: d5ca7b4855
      - name: Thieving Magpie
        fr: Pie voleuse
        fingerprint: 7ef925be66
    cites:
      - rule: cr@2026-08-07:615.6
        heading: Prevention Effects
        fingerprint: 7de554c4c1
      - rule: cr@2026-08-07:120.3f
        heading: Damage
        fingerprint: dee18ca334
      - rule: cr@2026-08-07:702.2b
        heading: Deathtouch
        fingerprint: a15492f4e3
      - rule: cr@2026-08-07:120.3b
        heading: Damage
        fingerprint: 0cd0f5cb6d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: zero-power-deals-no-damage
    en:
      question: >-
        A creature with 0 or negative power is in combat. Does it deal damage for deathtouch, lifelink
        or triggers?
      verdict: >-
        A creature with power 0 or less deals no combat damage at all, so nothing that depends on that
        damage happens.
      explanation: >-
        Zero damage is not damage: no trigger fires, and effects that add to damage have nothing to add
        to. Negative power heals nobody.
      example: >-
        Typhoid Rats enchanted with Sensory Deprivation block Grizzly Bears. The Bears take no damage
        and survive.
      phrasings:
        - 0 power deathtouch does it kill
        - unblocked 0/1, does its combat damage trigger go off
        - is dealing zero damage still dealing damage
        - negative power attacker with lifelink
    fr:
      question: >-
        Une créature de force nulle ou négative est au combat. Inflige-t-elle des blessures pour le contact
        mortel, le lien de vie ou un déclenchement ?
      verdict: >-
        Une créature de force 0 ou moins n'inflige aucune blessure de combat : rien de ce qui en dépend
        ne se produit.
      explanation: >-
        Zéro blessure, ce n'est pas une blessure : rien ne se déclenche, et les effets qui augmentent
        les blessures n'ont rien à augmenter. Une force négative ne soigne personne.
      example: >-
        Des Rats typhoïdiens enchantés par la Déprivation sensorielle bloquent des Grizzlis. Ceux-ci ne
        subissent aucune blessure et survivent.
      phrasings:
        - force 0 avec deathtouch, ça tue
        - une 0/1 non bloquée déclenche sa capacité de blessures de combat
        - infliger zéro dégât compte comme infliger des blessures
        - attaquant à force négative avec lien de vie
    concepts: [negative-number|power-toughness, damage|combat-damage, deathtouch|lifelink|damage-trigger]
    cards:
      - name: Typhoid Rats
        fr: Rats typhoïdiens
        fingerprint: 2912cd70df
      - name: Sensory Deprivation
        fr: Déprivation sensorielle
        fingerprint: c1406f9b85
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:120.8
        heading: Damage
        fingerprint: 3b3b17022a
      - rule: cr@2026-08-07:510.1a
        heading: Combat Damage Step
        fingerprint: e4e9aa3858
      - rule: cr@2026-08-07:702.2b
        heading: Deathtouch
        fingerprint: a15492f4e3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: damage-not-capped-by-toughness
    en:
      question: >-
        My creature deals more damage than the blocker's toughness. Does the surplus count for lifelink
        or “that much damage” abilities?
      verdict: >-
        Damage to a creature is not capped by its toughness: the full amount is dealt, and counts for
        lifelink and “that much damage” abilities.
      explanation: >-
        Without trample, a creature blocked by one creature assigns all its combat damage to it, and can't
        hold any back. Lifelink gains the whole amount, even if the creature dies in that same exchange.
      example: >-
        Griselbrand, a 7/7 with lifelink, is blocked by Birds of Paradise. You gain 7 life, not 1.
      phrasings:
        - my 7/7 lifelinker is chumped by a 1/1, how much do I gain
        - does overkill damage count
        - is lifelink limited to the blocker's toughness
        - can a creature take more damage than its toughness
    fr:
      question: >-
        Ma créature inflige plus de blessures que l'endurance du bloqueur. Le surplus compte-t-il pour
        le lien de vie ou les capacités « autant de blessures » ?
      verdict: >-
        Les blessures infligées à une créature ne sont pas plafonnées par son endurance : la totalité
        compte, pour le lien de vie comme pour les capacités « autant de blessures ».
      explanation: >-
        Sans le piétinement, une créature bloquée par une seule créature lui attribue toutes ses blessures
        de combat, sans pouvoir en retenir. Le lien de vie fait gagner le total, même si la créature meurt
        dans le même échange.
      example: >-
        Griselbrand, un 7/7 avec le lien de vie, est bloqué par des Oiseaux de paradis. Vous gagnez 7
        points de vie, pas 1.
      phrasings:
        - ma 7/7 lifelink est chump par une 1/1, je gagne combien
        - les dégâts en trop comptent-ils
        - le lien de vie est limité à l'endurance du bloqueur
        - une créature peut subir plus de blessures que son endurance
    concepts: [lifelink|damage-trigger, lethal-damage|power-toughness, block]
    cards:
      - name: Griselbrand
        fr: Griselbrand
        fingerprint: 88d128f432
      - name: Birds of Paradise
        fr: Oiseaux de paradis
        fingerprint: dd92ad2fdb
    cites:
      - rule: cr@2026-08-07:510.1c
        heading: Combat Damage Step
        fingerprint: 309b22d91d
      - rule: cr@2026-08-07:510.1a
        heading: Combat Damage Step
        fingerprint: e4e9aa3858
      - rule: cr@2026-08-07:120.3f
        heading: Damage
        fingerprint: dee18ca334
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: dealt-damage-trigger-when-lethal
    en:
      question: >-
        A creature has a “whenever this is dealt damage” ability and the damage kills it. Does the ability
        still trigger?
      verdict: >-
        A creature's “whenever this is dealt damage” ability triggers even if the damage kills it, and
        resolves although the creature has died by then.
      explanation: >-
        The creature is destroyed before the ability goes on the stack, so an ability that would add counters
        to it can't save it. The ability can still have the dead creature deal damage.
      example: >-
        Craw Wurm deals 6 to a blocking Boros Reckoner. The Reckoner dies, then its ability deals 6 to
        any target.
      phrasings:
        - does enrage trigger if the creature dies
        - lethal damage and when dealt damage ability
        - gets a counter when damaged, does that save it
        - damage reflection from a dead creature
    fr:
      question: >-
        Une créature a une capacité « à chaque fois qu'elle subit des blessures » et ces blessures la
        tuent. La capacité se déclenche-t-elle ?
      verdict: >-
        La capacité « à chaque fois qu'elle subit des blessures » d'une créature se déclenche même si
        ces blessures la tuent, et se résout malgré sa mort.
      explanation: >-
        La créature est détruite avant que la capacité aille sur la pile : une capacité qui lui ajouterait
        des marqueurs ne la sauve pas. La capacité peut encore faire infliger des blessures par la créature
        morte.
      example: >-
        La Guivre vorace inflige 6 blessures à l'Héliaste de Boros qui la bloque. Il meurt, puis sa capacité
        inflige 6 blessures à n'importe quelle cible.
      phrasings:
        - la rage se déclenche si la créature meurt
        - dégâts mortels et capacité quand elle subit des blessures
        - elle gagne un marqueur quand elle est blessée, ça la sauve
        - renvoi de dégâts par une créature morte
    concepts: [damage-trigger, dies|lethal-damage|source-removed]
    cards:
      - name: Craw Wurm
        fr: Guivre vorace
        fingerprint: 2d525e1b00
      - name: Boros Reckoner
        fr: Héliaste de Boros
        fingerprint: d068a9f7b4
    cites:
      - rule: cr@2026-08-07:120.4b
        heading: Damage
        fingerprint: f9d941cc67
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: noncombat-damage-during-combat
    en:
      question: >-
        Is damage from a fight, a spell or an ability combat damage if it happens during combat?
      verdict: >-
        Damage from a fight, spell or ability isn't combat damage, even in combat: that is only what attackers
        and blockers deal normally in a combat damage step.
      explanation: >-
        Anything a spell or ability makes a creature deal is noncombat damage, whenever it happens. Effects
        that prevent or trigger on combat damage ignore it.
      example: >-
        Fog does not stop the ability of Prodigal Pyromancer, nor a fight from Prey Upon later in the
        turn.
      phrasings:
        - does fighting count as combat damage
        - does a fog stop pingers
        - attacking creature's ability deals damage, is it combat damage
        - what is noncombat damage
    fr:
      question: >-
        Les blessures dues à l'action « se battre », à un sort ou à une capacité sont-elles des blessures
        de combat si elles ont lieu pendant le combat ?
      verdict: >-
        Même en combat, « se battre », un sort ou une capacité n'inflige pas de blessures de combat :
        seules le sont celles qu'attaquants et bloqueurs infligent par la procédure normale.
      explanation: >-
        Tout ce qu'un sort ou une capacité fait infliger à une créature est une blessure non-combat, quel
        que soit le moment. Les effets qui préviennent ou guettent les blessures de combat l'ignorent.
      example: >-
        Le Brouillard n'arrête ni la capacité du Pyromancien sybarite, ni les blessures dues à Chasseur
        chassé plus tard dans le tour.
      phrasings:
        - se battre compte comme des blessures de combat
        - un fog arrête les pingeurs
        - la capacité d'un attaquant fait des dégâts, ce sont des dégâts de combat
        - c'est quoi des blessures non-combat
    concepts: [combat-damage, fight|activated-ability|instant-sorcery|counts-as]
    cards:
      - name: Fog
        fr: Brouillard
        fingerprint: 2524e421f0
      - name: Prodigal Pyromancer
        fr: Pyromancien sybarite
        fingerprint: 1e29fefafb
      - name: Prey Upon
        fr: Chasseur chassé
        fingerprint: a05ca16dd4
    cites:
      - rule: cr@2026-08-07:120.2a
        heading: Damage
        fingerprint: 769b81de85
      - rule: cr@2026-08-07:120.2b
        heading: Damage
        fingerprint: 42d19ba15d
      - rule: cr@2026-08-07:701.14d
        heading: Fight
        fingerprint: 3686fa6339
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: fight-needs-both-creatures
    en:
      question: >-
        One of the two creatures is removed in response to a fight spell. Does the other deal or take
        damage?
      verdict: >-
        If either of two creatures told to fight is gone or is an illegal target, neither deals damage.
      explanation: >-
        A fight needs both creatures, and the last known power of the missing one isn't used.
      example: >-
        You cast Prey Upon and your creature is destroyed in response: the opposing creature is unharmed.
      phrasings:
        - he kills my guy in response to fight
        - fight target gains hexproof
        - bounced before the fight resolves
        - one-sided fight if a creature is missing
    fr:
      question: >-
        L'une des deux créatures est retirée en réponse à un sort qui les fait se battre. L'autre inflige-t-elle
        ou subit-elle des blessures ?
      verdict: >-
        Si l'une des deux créatures qui doivent se battre a disparu ou est une cible illégale, aucune
        n'inflige de blessures.
      explanation: >-
        Il faut les deux créatures pour se battre, et la dernière force connue de l'absente n'est pas
        utilisée.
      example: >-
        Vous lancez Chasseur chassé et votre créature est détruite en réponse : la créature adverse est
        indemne.
      phrasings:
        - il tue ma bête en réponse au fight
        - la cible du fight gagne la défense talismanique
        - bounce avant la résolution du fight
        - se battre s'il manque une créature
    concepts: [fight, illegal-target|respond]
    cards:
      - name: Prey Upon
        fr: Chasseur chassé
        fingerprint: a05ca16dd4
    cites:
      - rule: cr@2026-08-07:701.14b
        heading: Fight
        fingerprint: 1a8294a673
      - rule: cr@2026-08-07:701.14a
        heading: Fight
        fingerprint: fc2c4fa7fe
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: damage-does-not-lower-toughness
    en:
      question: >-
        Does damage reduce a creature's toughness or power?
      verdict: >-
        Damage is marked on a creature and reduces neither its toughness nor its power, unless the source
        has wither or infect.
      explanation: >-
        The marked total is compared with toughness and cleared in the cleanup step. Wither and infect
        give -1/-1 counters instead.
      example: >-
        After Shock, Serra Angel is still 4/4, with 2 damage marked on it.
      phrasings:
        - is my 4/4 a 4/2 after taking two
        - does a wounded creature hit for less
        - Arena shows toughness going down after damage
        - can I ping it so it fits toughness 2 or less removal
    fr:
      question: >-
        Les blessures réduisent-elles l'endurance ou la force d'une créature ?
      verdict: >-
        Les blessures sont marquées sur une créature sans réduire son endurance ni sa force, sauf si leur
        source a la flétrissure ou l'infection.
      explanation: >-
        Le total marqué est comparé à l'endurance, puis effacé à l'étape de nettoyage. La flétrissure
        et l'infection donnent des marqueurs -1/-1 à la place.
      example: >-
        Après un Choc, l'Ange de Serra est toujours 4/4, avec 2 blessures marquées.
      phrasings:
        - ma 4/4 devient-elle 4/2 après deux dégâts
        - une créature blessée tape-t-elle moins fort
        - sur Arena l'endurance baisse après les dégâts
        - la pinger pour qu'elle rentre dans un removal endurance 2 ou moins
    concepts: [damage|marked-damage, power-toughness]
    cards:
      - name: Shock
        fr: Choc
        fingerprint: 1830e7d5a4
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
    cites:
      - rule: cr@2026-08-07:120.3e
        heading: Damage
        fingerprint: a5613be6f2
      - rule: cr@2026-08-07:120.6
        heading: Damage
        fingerprint: 1e73d638f2
      - rule: cr@2026-08-07:120.3d
        heading: Damage
        fingerprint: 6d93726b0c
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: which-object-deals-damage
    en:
      question: >-
        A spell makes damage happen. Is the source the spell, or the creature it mentions?
      verdict: >-
        When a spell makes damage happen, the source is whichever object its text says deals the damage.
      explanation: >-
        If a creature “deals damage”, its own abilities, such as lifelink, apply. If the spell deals the
        damage and only reads the creature's power, they don't.
      example: >-
        With Rabid Bite, your creature is the source. With Fling, the spell is.
      phrasings:
        - does lifelink work with a bite spell
        - I fling a lifelinker, do I gain life
        - what counts as the source of damage
        - is it the sorcery or my creature that deals the damage
    fr:
      question: >-
        Un sort provoque des blessures. La source est-elle le sort, ou la créature qu'il mentionne ?
      verdict: >-
        Quand un sort provoque des blessures, leur source est l'objet qui, d'après son texte, les inflige.
      explanation: >-
        Si une créature « inflige des blessures », ses propres capacités, comme le lien de vie, s'appliquent.
        Si le sort les inflige et ne fait que lire la force de la créature, elles ne s'appliquent pas.
      example: >-
        Avec Morsure enragée, la source est votre créature. Avec Jet, c'est le sort.
      phrasings:
        - le lien de vie marche-t-il avec un sort de morsure
        - je fling une créature lifelink, je gagne des PV
        - qu'est-ce qui compte comme source des dégâts
        - c'est le rituel ou ma créature qui fait les dégâts
    concepts: [deals-damage, instant-sorcery]
    cards:
      - name: Rabid Bite
        fr: Morsure enragée
        fingerprint: 6b8bb21a7b
      - name: Fling
        fr: Jet
        fingerprint: 02e24760ae
    cites:
      - rule: cr@2026-08-07:120.2b
        heading: Damage
        fingerprint: 42d19ba15d
      - rule: cr@2026-08-07:120.1
        heading: Damage
        fingerprint: 2dc641f2c0
      - rule: cr@2026-08-07:120.3f
        heading: Damage
        fingerprint: dee18ca334
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: excess-damage-amount
    en:
      question: >-
        How is excess damage counted?
      verdict: >-
        Excess damage is whatever goes beyond lethal damage for a creature, loyalty for a planeswalker
        or defense for a battle.
      explanation: >-
        Damage already marked on a creature lowers what is lethal, and damage dealt at the same time counts
        too. When an effect sends the excess elsewhere and the source has deathtouch, everything past
        1 on a creature is excess.
      example: >-
        Flame Spill on an undamaged Grizzly Bears deals 2 to it and 2 to its controller.
      phrasings:
        - what does excess damage mean
        - overkill damage on an already damaged creature
        - excess damage with deathtouch
        - how much spills over to the controller
    fr:
      question: >-
        Comment compte-t-on le surplus de blessures ?
      verdict: >-
        Le surplus de blessures est ce qui dépasse les blessures mortelles pour une créature, la loyauté
        d'un planeswalker ou la défense d'une bataille.
      explanation: >-
        Les blessures déjà marquées sur une créature abaissent le seuil mortel, et celles infligées en
        même temps comptent aussi. Quand un effet envoie le surplus ailleurs et que la source a le contact
        mortel, tout ce qui dépasse 1 sur une créature est du surplus.
      example: >-
        Déversement de flammes sur des Grizzlis indemnes leur inflige 2 blessures, et 2 à leur contrôleur.
      phrasings:
        - que veut dire blessures en excès
        - surplus de dégâts sur une créature déjà blessée
        - dégâts excédentaires avec le contact mortel
        - combien déborde sur le contrôleur
    concepts: [excess-damage]
    cards:
      - name: Flame Spill
        fr: Déversement de flammes
        fingerprint: da9c97ab91
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:120.4a
        heading: Damage
        fingerprint: 5ba8d3e60c
      - rule: cr@2026-08-07:120.10
        heading: Damage
        fingerprint: 90e9703550
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-fight
    en:
      question: >-
        How does fighting work?
      verdict: >-
        When two creatures fight, each deals damage equal to its power to the other.
      explanation: >-
        If either has left the battlefield, is no longer a creature or is an illegal target, neither deals
        damage. It is not combat damage, so first strike changes nothing.
      example: >-
        You cast Prey Upon on your Grizzly Bears and an opposing creature. The opponent kills the Bears
        in response with Lightning Bolt: their creature takes no damage.
      phrasings:
        - what does fight mean
        - my creature is killed in response to the fight spell, does it still deal damage
        - is fight combat damage
    fr:
      question: >-
        Comment fonctionne « se battre » ?
      verdict: >-
        Quand deux créatures se battent, chacune inflige à l'autre autant de blessures que sa force.
      explanation: >-
        Si l'une a quitté le champ de bataille, n'est plus une créature ou est une cible illégale, aucune
        n'inflige de blessures. Ce ne sont pas des blessures de combat : l'initiative n'y change rien.
      example: >-
        Vous lancez Chasseur chassé sur vos Grizzlis et une créature adverse. L'adversaire tue les Grizzlis
        en réponse avec la Foudre : sa créature ne subit rien.
      phrasings:
        - se bat contre ça veut dire quoi
        - ma créature est tuée en réponse au fight, elle fait quand même ses dégâts ?
        - se battre c'est des blessures de combat ?
    concepts: [fight]
    cards:
      - name: Prey Upon
        fr: Chasseur chassé
        fingerprint: a05ca16dd4
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-08-07:701.14a
        heading: Fight
        fingerprint: fc2c4fa7fe
      - rule: cr@2026-08-07:701.14b
        heading: Fight
        fingerprint: 1a8294a673
      - rule: cr@2026-08-07:701.14d
        heading: Fight
        fingerprint: 3686fa6339
      - rule: cr@2026-08-07:702.7a
        heading: First Strike
        fingerprint: 896ccd5bfc
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: tapped-creature-can-fight
    en:
      question: >-
        Can a tapped or summoning-sick creature fight, and does fighting tap it?
      verdict: >-
        A tapped or summoning-sick creature can fight and deals its full damage. Fighting doesn't tap
        it and isn't attacking.
      explanation: >-
        The same goes for an effect that has it deal damage equal to its power. If it survives and is
        otherwise able to, it can still attack that turn, with the damage still on it.
      example: >-
        You cast Colossal Dreadmaw, then Prey Upon. It fights at once and stays untapped.
      phrasings:
        - can a creature fight the turn it comes in
        - does a tapped creature fight back
        - does fighting count as attacking
        - can I fight and then attack with the same creature
    fr:
      question: >-
        Une créature engagée ou avec le mal d'invocation peut-elle se battre, et se battre l'engage-t-il
        ?
      verdict: >-
        Une créature engagée ou avec le mal d'invocation peut se battre et inflige toutes ses blessures.
        Se battre ne l'engage pas et n'est pas attaquer.
      explanation: >-
        Il en va de même d'un effet qui lui fait infliger autant de blessures que sa force. Si elle survit
        et en est capable par ailleurs, elle peut encore attaquer ce tour-ci, en gardant ses blessures.
      example: >-
        Vous lancez le Gueuleffroi colossal, puis Chasseur chassé. Il se bat aussitôt et reste dégagé.
      phrasings:
        - une créa peut se battre le tour où elle arrive
        - une créature engagée riposte dans un fight
        - se battre compte comme attaquer
        - fight puis attaquer avec la même créature
    concepts: [fight, tap|summoning-sickness]
    cards:
      - name: Prey Upon
        fr: Chasseur chassé
        fingerprint: a05ca16dd4
      - name: Colossal Dreadmaw
        fr: Gueuleffroi colossal
        fingerprint: 6d8920936a
    cites:
      - rule: cr@2026-08-07:701.14a
        heading: Fight
        fingerprint: fc2c4fa7fe
      - rule: cr@2026-08-07:701.14d
        heading: Fight
        fingerprint: 3686fa6339
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: shrink-plus-damage-kills
    en:
      question: >-
        Can I combine damage and a -X/-X effect to kill a creature?
      verdict: >-
        Damage and -X/-X combine within a turn, in either order: a creature is destroyed once the damage
        on it is at least its reduced toughness.
      explanation: >-
        An indestructible creature is the exception: its toughness has to reach 0.
      example: >-
        Shock deals 2 damage to Serra Angel, then Disfigure makes it a 2/2. It dies.
      phrasings:
        - does -2/-2 plus 2 damage kill a 4/4
        - finish off a damaged creature with a -1/-1 counter
        - shrink it after combat damage, does it die
        - do minus effects stack with damage
    fr:
      question: >-
        Puis-je combiner des blessures et un effet -X/-X pour tuer une créature ?
      verdict: >-
        Blessures et -X/-X se combinent dans un même tour, dans n'importe quel ordre : la créature est
        détruite dès que ses blessures atteignent son endurance réduite.
      explanation: >-
        Une créature indestructible fait exception : son endurance doit tomber à 0.
      example: >-
        Choc inflige 2 blessures à l'Ange de Serra, puis Défiguration en fait une 2/2. Il meurt.
      phrasings:
        - -2/-2 plus 2 dégâts ça tue une 4/4
        - achever une créa blessée avec un marqueur -1/-1
        - je la réduis après les blessures de combat, elle meurt
        - les malus se cumulent avec les dégâts
    concepts: [shrink|minus-counter, damage]
    twins: [indestructible-shrunk-after-damage]
    cards:
      - name: Shock
        fr: Choc
        fingerprint: 1830e7d5a4
      - name: Disfigure
        fr: Défiguration
        fingerprint: 0e64f7c628
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
    cites:
      - rule: cr@2026-08-07:704.5g
        heading: State-Based Actions
        fingerprint: da1ae47b9b
      - rule: cr@2026-08-07:120.6
        heading: Damage
        fingerprint: 1e73d638f2
      - rule: cr@2026-08-07:613.4c
        heading: Interaction of Continuous Effects
        fingerprint: bdbf66dbd7
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: destroy-ignores-toughness
    en:
      question: >-
        Can I save my creature from a “destroy” spell by boosting its toughness or preventing damage?
      verdict: >-
        A “destroy” effect deals no damage and ignores toughness, so boosting the creature or preventing
        damage doesn't save it.
      explanation: >-
        The exception is a spell limited to creatures of a certain size. Indestructible, regeneration,
        or hexproof against a targeted spell do work.
      example: >-
        Giant Growth in response to Murder changes nothing: the creature is destroyed.
      phrasings:
        - can I pump in response to destroy target creature
        - is destroy the same as dealing damage
        - does prevent all damage stop a wrath
        - does high toughness stop a kill spell
    fr:
      question: >-
        Puis-je sauver ma créature d'un sort « détruisez » en augmentant son endurance ou en prévenant
        les blessures ?
      verdict: >-
        Un effet « détruisez » n'inflige pas de blessures et ignore l'endurance : renforcer la créature
        ou prévenir les blessures ne la sauve pas.
      explanation: >-
        Fait exception un sort limité aux créatures d'une certaine taille. L'indestructible, la régénération,
        ou la défense talismanique contre un sort ciblé fonctionnent.
      example: >-
        Croissance gigantesque en réponse à Homicide ne change rien : la créature est détruite.
      phrasings:
        - booster en réponse à détruisez la créature ciblée
        - détruire c'est infliger des dégâts
        - prévenir toutes les blessures arrête une wrath
        - une grosse endurance protège d'un removal
    concepts: [destroy, pump|prevention]
    twins: [pump-and-burn-on-the-stack]
    cards:
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
      - name: Giant Growth
        fr: Croissance gigantesque
        fingerprint: 32a3969be3
    cites:
      - rule: cr@2026-08-07:701.8a
        heading: Destroy
        fingerprint: 2674756f9b
      - rule: cr@2026-08-07:701.8b
        heading: Destroy
        fingerprint: 07fef7eda1
      - rule: cr@2026-08-07:615.1
        heading: Prevention Effects
        fingerprint: 70fade5a78
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: no-maximum-life
    en:
      question: >-
        Can my life total go above my starting life total?
      verdict: >-
        There is no maximum life total: you can gain life beyond the 20 or 40 you started with.
      explanation: >-
        The starting total is only where you begin. A high total doesn't protect you from poison or commander
        damage.
      example: >-
        At 40 life in Commander, Soul Warden's trigger takes you to 41.
      phrasings:
        - can I go above 20 life
        - is life capped at 40 in commander
        - can I gain life when I'm at full health
        - is there a max life total
    fr:
      question: >-
        Mon total de points de vie peut-il dépasser mon total de départ ?
      verdict: >-
        Il n'y a pas de total de points de vie maximal : vous pouvez dépasser les 20 ou 40 points du départ.
      explanation: >-
        Le total de départ n'est qu'un point de départ. Un total élevé ne protège ni du poison ni des
        blessures de commandant.
      example: >-
        À 40 points de vie en Commander, la capacité de la Garde des âmes vous fait passer à 41.
      phrasings:
        - on peut dépasser 20 PV
        - la vie est plafonnée à 40 en commander
        - je peux gagner des PV si je suis au max
        - il y a un maximum de points de vie
    concepts: [life-gain, life-total]
    cards:
      - name: Soul Warden
        fr: Garde des âmes
        fingerprint: 4283068a38
    cites:
      - rule: cr@2026-08-07:119.3
        heading: Life
        fingerprint: d2a9791b38
      - rule: cr@2026-08-07:119.1
        heading: Life
        fingerprint: b70afd4287
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: keyword-heal
    en:
      question: >-
        What does it mean when a card says to heal damage?
      verdict: >-
        To heal damage on a permanent is to remove that marked damage from it; when its damage “is healed”,
        all of it is removed.
      explanation: >-
        The damage was still dealt, so lifelink and damage triggers are not undone. Healing gains no life,
        doesn't remove -1/-1 counters or restore loyalty, and can't bring back a creature that lethal
        damage has already destroyed.
      phrasings:
        - what does the heal keyword do
        - heal all damage on it, what does that mean
        - does the heal keyword count as gaining life
        - does heal all damage remove -1/-1 counters
    fr:
      question: >-
        Que signifie « heal » sur une carte qui parle de blessures ?
      verdict: >-
        « Heal » signifie retirer d'un permanent des blessures marquées sur lui ; si ses blessures sont
        dites « healed », elles sont toutes retirées.
      explanation: >-
        Les blessures ont bien été infligées : le lien de vie et les déclenchements ne sont pas annulés.
        Cela ne fait pas gagner de points de vie, ne retire pas de marqueurs -1/-1, ne rend pas de loyauté
        et ne ramène pas une créature déjà détruite par des blessures mortelles.
      phrasings:
        - le mot-clé heal ça fait quoi
        - heal all damage ça veut dire quoi
        - le mot-clé heal compte comme un gain de pv ?
        - heal all damage enlève les marqueurs -1/-1 ?
    concepts: [heal]
    cites:
      - rule: cr@2026-08-07:701.69a
        heading: Heal
        fingerprint: 49a78471b1
      - rule: cr@2026-08-07:120.6
        heading: Damage
        fingerprint: 1e73d638f2
      - rule: cr@2026-08-07:704.5g
        heading: State-Based Actions
        fingerprint: da1ae47b9b
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: damage-not-capped-by-life
    en:
      question: >-
        Is damage to a player limited to the life they have left?
      verdict: >-
        Damage and life loss are not capped by a player's life total, which can go below 0. The full amount
        counts for lifelink and for “that much”.
      explanation: >-
        The player loses only afterwards.
      example: >-
        In a multiplayer game, Old Gnawbone hitting a player at 2 life makes seven Treasures. Gray Merchant
        of Asphodel with devotion 5 gains you 5 from that player.
      phrasings:
        - do I gain the full amount if they only have 2 life
        - does overkill damage to a player count
        - can life go negative
        - how many tokens if I deal more damage than they have life
    fr:
      question: >-
        Les blessures infligées à un joueur sont-elles limitées aux points de vie qui lui restent ?
      verdict: >-
        Ni les blessures ni la perte de vie ne sont plafonnées par le total du joueur, qui peut passer
        sous 0. Toute la quantité compte pour le lien de vie et pour « autant ».
      explanation: >-
        Le joueur ne perd qu'ensuite.
      example: >-
        En multijoueur, La Vieille Ronge-os qui frappe un joueur à 2 points de vie crée sept trésors.
        Le Marchand gris d'Asphodèle avec une dévotion de 5 vous en fait gagner 5 sur ce joueur.
      phrasings:
        - je gagne tout s'il n'a que 2 points de vie
        - les blessures en trop sur un joueur comptent
        - les points de vie peuvent être négatifs
        - combien de jetons si j'inflige plus que ses points de vie
    concepts: [damage|combat-damage, life-total|zero-life, that-much|lifelink|this-way]
    cards:
      - name: Old Gnawbone
        fr: La Vieille Ronge-os
        fingerprint: 96ff71f5eb
      - name: Gray Merchant of Asphodel
        fr: Marchand gris d'Asphodèle
        fingerprint: 817478167b
    cites:
      - rule: cr@2026-08-07:120.3a
        heading: Damage
        fingerprint: 6e7f1c9d25
      - rule: cr@2026-08-07:119.3
        heading: Life
        fingerprint: d2a9791b38
      - rule: cr@2026-08-07:107.1b
        heading: Numbers and Symbols
        fingerprint: cc605f38f3
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: life-gained-this-turn-is-gross
    en:
      question: >-
        Does life that I lost reduce the life that I “gained this turn”?
      verdict: >-
        Life gained this turn is the sum of all your gains, with nothing taken off for life lost or paid.
        Life lost this turn likewise ignores your gains.
      explanation: >-
        Your life total may be lower than when the turn began.
      example: >-
        Gain 3, lose 6, then gain 2 before the end step: Resplendent Angel makes her token.
      phrasings:
        - does it count if I gained life but lost more
        - is life gained this turn net or total
        - do several small gains add up to five
        - does paying life cancel the life I gained
        - did they lose life this turn if they gained it back
    fr:
      question: >-
        Les points de vie perdus réduisent-ils ceux que j'ai « gagnés ce tour-ci » ?
      verdict: >-
        Les points de vie gagnés ce tour-ci sont la somme de vos gains, sans déduire ceux perdus ou payés.
        De même, ceux perdus ce tour-ci ignorent vos gains.
      explanation: >-
        Votre total peut être plus bas qu'au début du tour.
      example: >-
        Gagnez 3, perdez 6, puis gagnez 2 avant l'étape de fin : l'Ange resplendissant crée son jeton.
      phrasings:
        - ça compte si j'ai gagné des points de vie mais perdu plus
        - les points de vie gagnés ce tour c'est net ou au total
        - plusieurs petits gains s'additionnent jusqu'à cinq
        - payer des points de vie annule ceux gagnés
        - a-t-il perdu des points de vie s'il les a regagnés
    concepts: [turn-history, life-gain|life-loss]
    cards:
      - name: Resplendent Angel
        fr: Ange resplendissant
        fingerprint: 3704def731
    cites:
      - rule: cr@2026-08-07:608.2i
        heading: Resolving Spells and Abilities
        fingerprint: 6a44be139a
      - rule: cr@2026-08-07:119.3
        heading: Life
        fingerprint: d2a9791b38
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: dealt-damage-once-for-several-sources
    en:
      question: >-
        Several sources damage my creature at once. How many times does “whenever this creature is dealt
        damage” trigger?
      verdict: >-
        “Whenever this creature is dealt damage” triggers once for all the damage dealt to it at the
        same time, however many sources deal it. “That much” is the total.
      explanation: >-
        First-strike damage and regular damage are dealt at different times, so each triggers it. An
        ability worded “whenever a source deals damage to” triggers for each source.
      example: >-
        Two 1/1 creatures block Ripjaw Raptor: you draw one card. If only one of them has first strike,
        you draw two.
      phrasings:
        - does enrage trigger for each blocker
        - blocked by two creatures, how many is dealt damage triggers
        - several sources deal damage at the same time, one trigger or several
        - does whenever it is dealt damage trigger once per source
    fr:
      question: >-
        Plusieurs sources blessent ma créature à la fois. Combien de fois « à chaque fois que cette
        créature subit des blessures » se déclenche-t-elle ?
      verdict: >-
        « À chaque fois que cette créature subit des blessures » se déclenche une fois pour toutes les
        blessures subies en même temps, quel que soit le nombre de sources. « Autant » désigne le total.
      explanation: >-
        Les blessures d'initiative et les blessures normales sont infligées à deux moments : chacun la
        déclenche. Une capacité « à chaque fois qu'une source inflige des blessures à » se déclenche
        pour chaque source.
      example: >-
        Deux créatures 1/1 bloquent le Raptor déchiqueteur : vous piochez une carte. Si une seule des
        deux a l'initiative, vous en piochez deux.
      phrasings:
        - la rage se déclenche pour chaque bloqueur ?
        - bloquée par deux créatures, combien de déclenchements quand elle subit des blessures
        - plusieurs sources infligent des blessures en même temps, un ou plusieurs déclenchements
        - subit des blessures se déclenche une fois par source ?
    concepts: [damage-trigger|enrage, multiple-blockers|simultaneous|trigger-count|once-or-each]
    twins: [life-gain-triggers-per-source]
    cards:
      - name: Ripjaw Raptor
        fr: Raptor déchiqueteur
        fingerprint: 4625c09376
    cites:
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
      - rule: cr@2026-08-07:510.2
        heading: Combat Damage Step
        fingerprint: 1d58be269c
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
