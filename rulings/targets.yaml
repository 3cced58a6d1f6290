title:
  en: Targets
  fr: Les cibles
rulings:
  - id: only-target-gone-spell-does-nothing
    en:
      question: >-
        The only target of my spell or ability is gone or illegal when it would resolve. Does the rest
        of the effect happen?
      verdict: >-
        A spell or ability whose only target is gone or illegal does not resolve at all, even the parts
        that do not involve the target.
      explanation: >-
        Targets are checked again just before resolution. You cannot pick a replacement target, and a
        spell that fails this way goes to its owner's graveyard.
      example: >-
        You aim Lightning Helix at Grizzly Bears and your opponent returns them to hand with Unsummon.
        You gain no life.
      phrasings:
        - do I still draw the card if my spell fizzles
        - the creature died in response, do I still gain the life
        - can I pick a new target if the first one is gone
        - what happens when a spell loses its target
    fr:
      question: >-
        La seule cible de mon sort ou de ma capacité a disparu ou est illégale au moment de la résolution.
        Le reste de l'effet a-t-il lieu ?
      verdict: >-
        Un sort ou une capacité dont l'unique cible a disparu ou est illégale ne se résout pas du tout,
        pas même les parties qui ne concernent pas la cible.
      explanation: >-
        Les cibles sont revérifiées juste avant la résolution. Vous ne pouvez pas choisir de cible de
        rechange, et un sort qui échoue ainsi va au cimetière de son propriétaire.
      example: >-
        Vous visez les Grizzlis avec Hélice d'éclairs et l'adversaire les renvoie en main avec Désinvocation.
        Vous ne gagnez pas de points de vie.
      phrasings:
        - je pioche quand même si mon sort fizzle ?
        - la créature est morte en réponse, je gagne quand même les PV ?
        - puis-je choisir une autre cible si la première n'est plus là
        - que se passe-t-il quand un sort perd sa cible
    concepts: [illegal-target]
    twins: [one-of-several-targets-illegal]
    cards:
      - name: Lightning Helix
        fr: Hélice d'éclairs
        fingerprint: 0a800ef825
      - name: Unsummon
        fr: Désinvocation
        fingerprint: fbe7b7aa3c
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
      - rule: cr@2026-08-07:115.1
        heading: Targets
        fingerprint: 167cb9ec05
    history:
      - date: 2015-01-23
        en: Nothing happened either, but the rules said that the spell or ability was countered.
        fr: Rien ne se passait non plus, mais les règles disaient que le sort ou la capacité était contrecarré.
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: one-of-several-targets-illegal
    en:
      question: >-
        My spell has several targets and only some of them have become illegal. Does it resolve?
      verdict: >-
        As long as one of its targets is still legal, a spell resolves and does all it can, leaving the
        illegal targets unaffected.
      explanation: >-
        The parts without a target happen too. A part that needs information about an illegal target is
        skipped, and so is a fight or an exchange involving it.
      example: >-
        Electrolyze targets two creatures and one is sacrificed in response. The other takes its 1 damage
        and you draw a card.
      phrasings:
        - one of two targets is gone, does the spell fizzle
        - partial fizzle
        - they killed one target in response, is the other still hit
        - do all targets need to be legal on resolution
    fr:
      question: >-
        Mon sort a plusieurs cibles et seules certaines sont devenues illégales. Se résout-il ?
      verdict: >-
        Tant qu'une de ses cibles reste légale, un sort se résout et fait tout ce qu'il peut, sans affecter
        les cibles illégales.
      explanation: >-
        Les parties sans cible ont lieu elles aussi. Une partie qui a besoin d'informations sur une cible
        illégale est ignorée ; si cette cible devait se battre ou être échangée, cela n'a pas lieu.
      example: >-
        Électrolyse cible deux créatures et l'une est sacrifiée en réponse. L'autre subit sa blessure
        et vous piochez une carte.
      phrasings:
        - une des deux cibles a disparu, le sort fizzle ?
        - résolution partielle d'un sort à plusieurs cibles
        - il tue une cible en réponse, l'autre est quand même touchée ?
        - toutes les cibles doivent-elles être légales à la résolution
    concepts: [illegal-target, multiple-targets]
    twins: [only-target-gone-spell-does-nothing]
    cards:
      - name: Electrolyze
        fr: Électrolyse
        fingerprint: 6a013a74be
    cites:
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
      - rule: cr@2026-08-07:701.14b
        heading: Fight
        fingerprint: 1a8294a673
      - rule: cr@2026-08-07:701.12a
        heading: Exchange
        fingerprint: b8bfe08011
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: target-no-longer-fits
    en:
      question: >-
        My target is still on the battlefield, but its power, color, type or tapped status changed in
        response. Is it still affected?
      verdict: >-
        A target changed in response is not affected if it no longer fits what the spell asks of its target:
        the requirement is checked again on resolution.
      explanation: >-
        A target must match its description both when chosen and when the spell resolves. A change that
        leaves it matching makes no difference. If the only target no longer matches, the spell does not
        resolve.
      example: >-
        Smite the Monstrous does nothing if the creature's power drops to 3 in response. Assassinate does
        nothing if the creature is untapped in response.
      phrasings:
        - shrink my creature in response to destroy target creature with power 4 or greater
        - untap in response to destroy target tapped creature
        - target changes color before the spell resolves
        - is the targeting condition checked twice
    fr:
      question: >-
        Ma cible est toujours sur le champ de bataille, mais sa force, sa couleur, son type ou son engagement
        a changé en réponse. Est-elle affectée ?
      verdict: >-
        Une cible modifiée en réponse n'est pas affectée si elle ne correspond plus à ce que le sort exige
        de sa cible : la condition est revérifiée à la résolution.
      explanation: >-
        Une cible doit correspondre à sa description quand elle est choisie et quand le sort se résout.
        Un changement qui la laisse conforme n'a pas d'importance. Si l'unique cible ne correspond plus,
        le sort ne se résout pas.
      example: >-
        Pourfendre le monstrueux ne fait rien si la force de la créature tombe à 3 en réponse. Meurtre
        ne fait rien si la créature est dégagée en réponse.
      phrasings:
        - baisser la force en réponse à détruisez une créature de force 4 ou plus
        - dégager en réponse à un sort qui détruit une créature engagée
        - la cible change de couleur avant la résolution
        - la condition de ciblage est-elle vérifiée deux fois
    concepts: [illegal-target|respond, target, power-toughness|color-change|untap|type-change]
    cards:
      - name: Assassinate
        fr: Meurtre
        fingerprint: 36b78afa5d
      - name: Smite the Monstrous
        fr: Pourfendre le monstrueux
        fingerprint: c46272e046
    cites:
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: spell-needs-target-to-be-cast
    en:
      question: >-
        Can I cast a spell that needs a target when there is no legal one, just for its other effects?
      verdict: >-
        You cannot cast a spell unless you choose a legal target for every target it requires, even if
        you only want its other effects.
      explanation: >-
        Targets are announced as part of casting. A spell cannot be its own target either. Only the targets
        of the modes you pick are required.
      example: >-
        With no other spell on the stack, you cannot cast Dismiss just to draw a card. With no creature
        on the battlefield, you cannot cast Murder.
      phrasings:
        - can I play a removal spell on an empty board
        - cast a spell with no valid target just to draw
        - do I need all the targets to cast it
        - can a counterspell target itself
    fr:
      question: >-
        Puis-je lancer un sort qui demande une cible alors qu'il n'y en a aucune de légale, juste pour
        ses autres effets ?
      verdict: >-
        Vous ne pouvez pas lancer un sort sans choisir une cible légale pour chaque cible qu'il exige,
        même si vous ne voulez que ses autres effets.
      explanation: >-
        Les cibles sont annoncées pendant le lancement. Un sort ne peut pas non plus être sa propre cible.
        Seules les cibles des modes choisis sont exigées.
      example: >-
        Sans autre sort sur la pile, vous ne pouvez pas lancer Déboutement juste pour piocher. Sans créature
        sur le champ de bataille, vous ne pouvez pas lancer Homicide.
      phrasings:
        - puis-je jouer un removal sur une table vide
        - lancer un sort sans cible valide juste pour piocher
        - faut-il toutes les cibles pour le lancer
        - un contresort peut-il se cibler lui-même
    concepts: [target, cast|no-legal-target]
    twins: [up-to-zero-targets, enters-trigger-without-target]
    cards:
      - name: Dismiss
        fr: Déboutement
        fingerprint: fb220dcacf
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
    cites:
      - rule: cr@2026-08-07:601.2c
        heading: Casting Spells
        fingerprint: 160627ab27
      - rule: cr@2026-08-07:601.2
        heading: Casting Spells
        fingerprint: d49cbd4713
      - rule: cr@2026-08-07:115.1a
        heading: Targets
        fingerprint: eb88fbadf5
      - rule: cr@2026-08-07:115.5
        heading: Targets
        fingerprint: c4d02dd712
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: up-to-zero-targets
    en:
      question: >-
        A spell or ability says “up to one target” or “up to two targets”. Can I choose none?
      verdict: >-
        With “up to one target” or “up to two targets”, you may choose none: the spell or ability resolves
        and its other effects happen.
      explanation: >-
        You announce the number of targets as you cast or activate. If you do choose targets and all of
        them become illegal, it does not resolve, even though choosing none was allowed.
      example: >-
        You use the −3 of Teferi, Time Raveler with no target and draw a card. If you target a creature
        and it leaves in response, you do not draw.
      phrasings:
        - does up to one include zero
        - can I cast an up to two targets spell with nothing to target
        - optional target removed, do I still draw
        - any number of targets, can that be none
    fr:
      question: >-
        Un sort ou une capacité dit « jusqu'à une cible » ou « jusqu'à deux cibles ». Puis-je n'en choisir
        aucune ?
      verdict: >-
        Avec « jusqu'à une cible » ou « jusqu'à deux cibles », vous pouvez n'en choisir aucune : le sort
        ou la capacité se résout et ses autres effets s'appliquent.
      explanation: >-
        Vous annoncez le nombre de cibles au lancement ou à l'activation. Si vous en choisissez et qu'elles
        deviennent toutes illégales, il n'y a pas de résolution, même s'il était permis de n'en choisir
        aucune.
      example: >-
        Vous utilisez le −3 de Téfeiri, effileur de temps sans cible et piochez une carte. Si vous ciblez
        une créature et qu'elle part en réponse, vous ne piochez pas.
      phrasings:
        - jusqu'à une cible, ça inclut zéro ?
        - lancer un sort jusqu'à deux cibles sans rien à cibler
        - cible facultative retirée, je pioche quand même ?
        - n'importe quel nombre de cibles, ça peut être aucune
    concepts: [target, up-to-targets|no-target, up-to-targets|choice|multiple-targets|must-or-may]
    twins: [spell-needs-target-to-be-cast]
    cards:
      - name: Teferi, Time Raveler
        fr: Téfeiri, effileur de temps
        fingerprint: 57477226e6
    cites:
      - rule: cr@2026-08-07:115.6
        heading: Targets
        fingerprint: 0b727e998e
      - rule: cr@2026-08-07:601.2c
        heading: Casting Spells
        fingerprint: 160627ab27
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: same-target-twice
    en:
      question: >-
        Can one spell or ability target the same thing more than once?
      verdict: >-
        A spell or ability can target the same thing once per separate use of the word “target”, but never
        twice for a single use such as “two target creatures”.
      explanation: >-
        Each use of the word is filled separately, and the same object or player may fill several if it
        fits each. Wording such as “another target” or “any other target” rules that out.
      example: >-
        Seeds of Strength can give one creature all three bonuses. Frost Breath cannot pick one creature
        twice, and neither can Arc Trail.
      phrasings:
        - can I choose the same creature for both targets
        - two target creatures, do they have to be different
        - double up on one target
        - both modes on the same creature
    fr:
      question: >-
        Un même sort ou une même capacité peut-il cibler plusieurs fois la même chose ?
      verdict: >-
        Un sort ou une capacité peut cibler la même chose une fois par emploi distinct du mot « cible
        », mais jamais deux fois pour un seul emploi comme « deux créatures ciblées ».
      explanation: >-
        Chaque emploi du mot se remplit séparément, et le même objet ou joueur peut en remplir plusieurs
        s'il convient à chacun. Une formule comme « une autre cible » l'interdit.
      example: >-
        Graines de force peut donner ses trois bonus à une seule créature. Souffle de givre ne peut pas
        choisir deux fois la même, pas plus que Trace d'arc électrique.
      phrasings:
        - puis-je choisir la même créature pour les deux cibles
        - deux créatures ciblées doivent-elles être différentes
        - cibler deux fois la même bête
        - les deux modes sur la même créature
    concepts: [multiple-targets, target]
    cards:
      - name: Seeds of Strength
        fr: Graines de force
        fingerprint: 0e6ab36642
      - name: Frost Breath
        fr: Souffle de givre
        fingerprint: 642ecb10c3
      - name: Arc Trail
        fr: Trace d'arc électrique
        fingerprint: 63dc9d0dde
    cites:
      - rule: cr@2026-08-07:115.3
        heading: Targets
        fingerprint: 3f6b7f4ce5
      - rule: cr@2026-08-07:601.2c
        heading: Casting Spells
        fingerprint: 160627ab27
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: affected-is-not-targeted
    en:
      question: >-
        A spell affects a creature or has someone choose one, without the word “target”. Does it target
        it?
      verdict: >-
        A spell targets nothing unless the word “target” is in its text or in a keyword's rule; Aura spells
        are the exception.
      explanation: >-
        “All”, “each” and “choose” do not target, so restrictions on targeting and abilities that watch
        for it do not apply. Such objects are usually picked only on resolution. Some keywords, such as
        equip, target without printing the word.
      example: >-
        Wrath of God destroys Gladecover Scout despite hexproof. Diabolic Edict targets only the player,
        who may have to sacrifice the Scout.
      phrasings:
        - is choose the same as target
        - does a board wipe target
        - does an edict target the creature
        - does each opponent count as targeting
    fr:
      question: >-
        Un sort affecte une créature ou en fait choisir une, sans le mot « cible ». La cible-t-il ?
      verdict: >-
        Un sort ne cible rien sans le mot « cible » dans son texte ou dans la règle d'un mot-clé ; les
        sorts d'aura sont l'exception.
      explanation: >-
        « Toutes », « chaque » et « choisissez » ne ciblent pas : les restrictions de ciblage et les capacités
        qui le surveillent ne s'appliquent pas. Ces objets ne sont en général désignés qu'à la résolution.
        Certains mots-clés, comme l'équipement, ciblent sans que le mot soit imprimé.
      example: >-
        Colère de Dieu détruit l'Éclaireuse des clairières malgré la défense talismanique. Édit diabolique
        ne cible que le joueur, qui peut devoir sacrifier l'Éclaireuse.
      phrasings:
        - choisir est-ce pareil que cibler
        - une wrath cible-t-elle
        - un édit cible-t-il la créature
        - chaque adversaire, ça compte comme un ciblage ?
    concepts: [no-target]
    cards:
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
      - name: Diabolic Edict
        fr: Édit diabolique
        fingerprint: 42e5f574e0
      - name: Gladecover Scout
        fr: Éclaireuse des clairières
        fingerprint: 114e1a0579
    cites:
      - rule: cr@2026-08-07:115.10a
        heading: Targets
        fingerprint: be90050a89
      - rule: cr@2026-08-07:115.10
        heading: Targets
        fingerprint: 08547f3019
      - rule: cr@2026-08-07:115.1b
        heading: Targets
        fingerprint: 011e11f712
      - rule: cr@2026-08-07:115.1e
        heading: Targets
        fingerprint: 3df631e23e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: any-target-meaning
    en:
      question: >-
        What can a damage spell that says “any target” be aimed at?
      verdict: >-
        “Any target” means a creature, a player, a planeswalker or a battle, and nothing else.
      explanation: >-
        An artifact, enchantment or land qualifies only if it is also a creature, planeswalker or battle.
        Spells and cards in graveyards never do. You may pick yourself or your own permanents.
      example: >-
        Lightning Bolt can target your opponent's planeswalker or your own creature, but not Sol Ring.
      phrasings:
        - does any target include artifacts
        - can I bolt a planeswalker directly
        - can I burn a land or an enchantment
        - what counts as any target
    fr:
      question: >-
        Que peut viser un sort de blessures qui dit « n'importe quelle cible » ?
      verdict: >-
        « N'importe quelle cible » désigne une créature, un joueur, un planeswalker ou une bataille, et
        rien d'autre.
      explanation: >-
        Un artefact, un enchantement ou un terrain ne convient que s'il est aussi une créature, un planeswalker
        ou une bataille. Les sorts et les cartes des cimetières ne conviennent jamais. Vous pouvez vous
        choisir ou choisir vos propres permanents.
      example: >-
        Foudre peut cibler le planeswalker adverse ou votre propre créature, mais pas l'Anneau solaire.
      phrasings:
        - n'importe quelle cible inclut les artefacts ?
        - puis-je bolt directement un planeswalker
        - infliger des dégâts à un terrain ou un enchantement
        - c'est quoi any target
    concepts: [target, damage, planeswalker|battle|artifact|enchantment|land]
    cards:
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
      - name: Sol Ring
        fr: Anneau solaire
        fingerprint: c6e8ec4ecf
    cites:
      - rule: cr@2026-08-07:115.4
        heading: Targets
        fingerprint: 9a680258a3
      - rule: cr@2026-08-07:115.2
        heading: Targets
        fingerprint: 188235aad4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: target-creature-means-battlefield
    en:
      question: >-
        Can a spell that says “target creature” be aimed at a creature card in a graveyard, in a hand
        or on the stack?
      verdict: >-
        “Target creature” means a creature on the battlefield, not a creature card in a graveyard, in
        a hand or on the stack.
      explanation: >-
        To reach another zone, the text must say so, with “creature card” and the zone, or with “creature
        spell”. The same goes for every other permanent type.
      example: >-
        Unsummon cannot bring a creature card back from your graveyard, but Raise Dead can. Murder cannot
        hit a creature spell that has not resolved.
      phrasings:
        - can I bounce a creature from my graveyard
        - difference between creature and creature card
        - kill a creature while it is still on the stack
        - does target permanent reach cards in the graveyard
    fr:
      question: >-
        Un sort qui dit « créature ciblée » peut-il viser une carte de créature dans un cimetière, une
        main ou sur la pile ?
      verdict: >-
        « Créature ciblée » désigne une créature sur le champ de bataille, pas une carte de créature dans
        un cimetière, une main ou sur la pile.
      explanation: >-
        Pour atteindre une autre zone, le texte doit le dire, avec « carte de créature » et la zone, ou
        avec « sort de créature ». Il en va de même pour les autres types de permanent.
      example: >-
        Désinvocation ne ramène pas une carte de créature de votre cimetière, mais Exhumation le peut.
        Homicide ne peut pas viser un sort de créature pas encore résolu.
      phrasings:
        - puis-je bounce une créature depuis mon cimetière
        - différence entre créature et carte de créature
        - tuer une créature encore sur la pile
        - permanent ciblé touche-t-il les cartes du cimetière
    concepts: [target, creature, graveyard|hand|stack|which-zone|command-zone]
    cards:
      - name: Unsummon
        fr: Désinvocation
        fingerprint: fbe7b7aa3c
      - name: Raise Dead
        fr: Exhumation
        fingerprint: 93c9688bdb
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
    cites:
      - rule: cr@2026-08-07:109.2
        heading: Objects
        fingerprint: 2f6fec664a
      - rule: cr@2026-08-07:115.2
        heading: Targets
        fingerprint: 188235aad4
      - rule: cr@2026-08-07:109.2a
        heading: Objects
        fingerprint: e720f42bc2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: becomes-target-triggers-at-once
    en:
      question: >-
        A permanent has an ability that triggers when it becomes a target. Does it happen before the spell,
        and even if the spell is countered?
      verdict: >-
        A “becomes the target” ability triggers as soon as the target is chosen and resolves before the
        spell, whatever then happens to that spell.
      explanation: >-
        The trigger goes on the stack above the spell or ability that caused it. Unless its text says
        otherwise, your own spells trigger it too. If it removes the only target, the spell does not resolve.
      example: >-
        You cast Giant Growth on your Phantasmal Bear. The Bear is sacrificed first and Giant Growth does
        nothing.
      phrasings:
        - does the spell have to resolve for a when targeted trigger
        - my illusion is targeted and I counter the spell, do I still sacrifice it
        - does my own pump trigger becomes the target
        - which resolves first, the targeting trigger or the spell
    fr:
      question: >-
        Un permanent a une capacité qui se déclenche quand il devient une cible. A-t-elle lieu avant le
        sort, même si celui-ci est contrecarré ?
      verdict: >-
        Une capacité « devient la cible » se déclenche dès que la cible est choisie et se résout avant
        le sort, quoi qu'il arrive ensuite à ce dernier.
      explanation: >-
        La capacité va sur la pile au-dessus du sort ou de la capacité qui l'a provoquée. Sauf mention
        contraire, vos propres sorts la déclenchent aussi. Si elle retire l'unique cible, le sort ne se
        résout pas.
      example: >-
        Vous lancez Croissance gigantesque sur votre Ours phantasmatique. L'Ours est sacrifié d'abord
        et Croissance gigantesque ne fait rien.
      phrasings:
        - le sort doit-il se résoudre pour un trigger de ciblage
        - mon illusion est ciblée et je contre le sort, je la sacrifie quand même ?
        - mon propre boost déclenche-t-il devient la cible
        - qui se résout en premier, le trigger de ciblage ou le sort
    concepts: [becomes-target]
    cards:
      - name: Phantasmal Bear
        fr: Ours phantasmatique
        fingerprint: d9bbcb0ecf
      - name: Giant Growth
        fr: Croissance gigantesque
        fingerprint: 32a3969be3
    cites:
      - rule: cr@2026-08-07:601.2c
        heading: Casting Spells
        fingerprint: 160627ab27
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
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

  - id: new-target-must-be-legal
    en:
      question: >-
        I change the target of a spell. What can I change it to?
      verdict: >-
        A spell's target can be changed only to one that is legal for that spell. If there is none, the
        target stays as it was.
      explanation: >-
        Only targets change: the spell keeps its controller, its modes and any division of damage. An
        effect that lets you “choose new targets” also allows you to leave some or all of them alone.
      example: >-
        You cast Swerve on a Murder aimed at your Grizzly Bears. You can move it to another creature,
        but not to a player; if the Bears are the only creature, they remain the target.
      phrasings:
        - can I redirect a kill spell to a player
        - deflect a spell with no other legal target
        - can I change the mode when I retarget a spell
        - send their removal back at their own creature
    fr:
      question: >-
        Je change la cible d'un sort. Par quoi puis-je la remplacer ?
      verdict: >-
        La cible d'un sort ne peut être remplacée que par une cible légale pour ce sort. S'il n'y en a
        aucune, la cible reste la même.
      explanation: >-
        Seules les cibles changent : le sort garde son contrôleur, ses modes et sa répartition de blessures.
        Un effet qui permet de « choisir de nouvelles cibles » autorise aussi à en laisser tout ou partie
        inchangées.
      example: >-
        Vous lancez Embardée sur un Homicide qui vise vos Grizzlis. Vous pouvez le dévier vers une autre
        créature, mais pas vers un joueur ; si les Grizzlis sont la seule créature, ils restent la cible.
      phrasings:
        - puis-je rediriger un removal sur un joueur
        - dévier un sort sans autre cible légale
        - changer le mode en changeant la cible
        - renvoyer son sort sur sa propre créature
    concepts: [change-target]
    cards:
      - name: Swerve
        fr: Embardée
        fingerprint: 087e9a60e6
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:115.7a
        heading: Targets
        fingerprint: 6282a2cf28
      - rule: cr@2026-08-07:115.7d
        heading: Targets
        fingerprint: be1821cc6e
      - rule: cr@2026-08-07:115.8
        heading: Targets
        fingerprint: 344aeebd10
      - rule: cr@2026-08-07:115.7f
        heading: Targets
        fingerprint: bee98215c7
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: divided-damage-is-locked
    en:
      question: >-
        When do I divide damage or counters among targets, and can I move a share if one target disappears?
      verdict: >-
        You divide a spell's damage or counters among its targets as you cast it, at least 1 each. The
        share of a target that becomes illegal is lost.
      explanation: >-
        The split is announced before anyone responds and cannot be revised on resolution. The targets
        that remain legal get exactly what was assigned to them.
      example: >-
        Forked Bolt is split 1 and 1 between two creatures, and one is sacrificed in response. The other
        takes 1, not 2.
      phrasings:
        - can I reassign the damage if a target is gone
        - can I assign 0 damage to a target
        - damage divided as you choose, on cast or on resolution
        - distribute counters and one creature dies in response
    fr:
      question: >-
        Quand dois-je répartir des blessures ou des marqueurs entre des cibles, et puis-je déplacer une
        part si une cible disparaît ?
      verdict: >-
        Vous répartissez les blessures ou les marqueurs d'un sort entre ses cibles au lancement, au moins
        1 par cible. La part d'une cible devenue illégale est perdue.
      explanation: >-
        La répartition est annoncée avant toute réponse et ne se corrige pas à la résolution. Les cibles
        restées légales reçoivent exactement ce qui leur a été attribué.
      example: >-
        Éclair fourchu est réparti à 1 et 1 entre deux créatures, et l'une est sacrifiée en réponse. L'autre
        subit 1 blessure, pas 2.
      phrasings:
        - puis-je réattribuer les dégâts si une cible n'est plus là
        - peut-on attribuer 0 blessure à une cible
        - blessures réparties comme vous le désirez, au lancement ou à la résolution
        - je distribue des marqueurs et une créature meurt en réponse
    concepts: [divide]
    cards:
      - name: Forked Bolt
        fr: Éclair fourchu
        fingerprint: 3325268e43
    cites:
      - rule: cr@2026-08-07:601.2d
        heading: Casting Spells
        fingerprint: bb15044d8e
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
      - rule: cr@2026-08-07:115.7f
        heading: Targets
        fingerprint: bee98215c7
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: bite-creature-removed
    en:
      question: >-
        My spell has a target creature deal damage equal to its power to another target, and my creature
        is removed in response. Is damage dealt?
      verdict: >-
        A target creature told to deal damage equal to its power deals none if removed in response, though
        the spell resolves if its other target is legal.
      explanation: >-
        The spell cannot get any information about an illegal target, so it cannot read that creature's
        power. Last known information is not used here.
      example: >-
        You cast Rabid Bite with Colossal Dreadmaw, and your opponent responds with Murder on it. Their
        creature takes no damage.
      phrasings:
        - they killed my creature in response to my bite spell
        - does a punch spell use last known power
        - one-sided fight and my guy gets bounced
        - deals damage equal to its power but it is gone
    fr:
      question: >-
        Mon sort fait infliger à une créature ciblée des blessures égales à sa force à une autre cible,
        et ma créature est retirée en réponse. Y a-t-il des blessures ?
      verdict: >-
        Une créature ciblée censée infliger des blessures égales à sa force n'inflige rien si elle est
        retirée en réponse, mais le sort se résout si son autre cible est légale.
      explanation: >-
        Le sort ne peut obtenir aucune information sur une cible illégale, donc pas la force de cette
        créature. Les dernières informations connues ne servent pas ici.
      example: >-
        Vous lancez Morsure enragée avec le Gueuleffroi colossal, et l'adversaire répond avec Homicide
        sur lui. Sa créature ne subit aucune blessure.
      phrasings:
        - il tue ma créature en réponse à mon sort de morsure
        - un bite utilise-t-il la dernière force connue
        - combat à sens unique et ma bête se fait bounce
        - inflige des blessures égales à sa force mais elle n'est plus là
    concepts: [illegal-target|source-removed, damage, power-toughness|reads-power]
    twins: [departed-source-last-known-power]
    cards:
      - name: Rabid Bite
        fr: Morsure enragée
        fingerprint: 6b8bb21a7b
      - name: Colossal Dreadmaw
        fr: Gueuleffroi colossal
        fingerprint: 6d8920936a
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
    cites:
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: targets-chosen-before-paying
    en:
      question: >-
        Can my spell or ability target the creature I sacrifice to pay for it, or that same card in the
        graveyard?
      verdict: >-
        A spell or ability can target the creature sacrificed to pay for it, which is gone on resolution,
        but not that card in the graveyard: it isn't there yet.
      explanation: >-
        Targets are chosen before costs are paid. A card sacrificed or discarded as a cost reaches the
        graveyard too late to be chosen there, and a permanent both targeted and sacrificed becomes an
        illegal target.
      example: >-
        You can cast Bone Splinters targeting your Grizzly Bears and sacrifice them for its cost. The
        spell then does not resolve.
      phrasings:
        - can I reanimate the creature I sacrificed as the cost
        - target a creature then sac it to pay
        - do I choose targets or pay costs first
        - return the card I discarded to pay for the spell
    fr:
      question: >-
        Mon sort ou ma capacité peut-il cibler la créature que je sacrifie pour le payer, ou cette même
        carte au cimetière ?
      verdict: >-
        Un sort ou une capacité peut cibler la créature sacrifiée pour son coût, qui aura disparu à la
        résolution, mais pas cette carte au cimetière : elle n'y est pas encore.
      explanation: >-
        Les cibles sont choisies avant le paiement des coûts. Une carte sacrifiée ou défaussée comme coût
        arrive au cimetière trop tard pour y être choisie, et un permanent à la fois ciblé et sacrifié
        devient une cible illégale.
      example: >-
        Vous pouvez lancer Fragments d'os en ciblant vos Grizzlis et les sacrifier pour son coût. Le sort
        ne se résout alors pas.
      phrasings:
        - puis-je réanimer la créature sacrifiée en coût
        - cibler une créature puis la sac pour payer
        - on choisit les cibles ou on paie d'abord
        - récupérer la carte défaussée pour payer le sort
    concepts: [target, additional-cost|cost, sacrifice|discard]
    cards:
      - name: Bone Splinters
        fr: Fragments d'os
        fingerprint: 101a4dea6d
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:601.2c
        heading: Casting Spells
        fingerprint: 160627ab27
      - rule: cr@2026-08-07:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
      - rule: cr@2026-08-07:602.2b
        heading: Activating Activated Abilities
        fingerprint: d3f1d2a2c3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: uncounterable-spell-can-lose-target
    en:
      question: >-
        A spell that can't be countered loses its only target. Does it still resolve?
      verdict: >-
        A spell that can't be countered still leaves the stack without resolving if it loses its only
        target: that is not being countered.
      explanation: >-
        Being uncounterable only protects a spell from effects that counter it. It needs a legal target
        like any other spell.
      example: >-
        Abrupt Decay targets Grizzly Bears, which Unsummon returns to hand in response. Abrupt Decay goes
        to the graveyard with no effect.
      phrasings:
        - can an uncounterable spell fizzle
        - save my creature from can't be countered removal
        - is fizzling the same as being countered
        - uncounterable kill spell but the target is gone
    fr:
      question: >-
        Un sort qui ne peut pas être contrecarré perd son unique cible. Se résout-il quand même ?
      verdict: >-
        Un sort qui ne peut pas être contrecarré quitte quand même la pile sans se résoudre s'il perd
        son unique cible : ce n'est pas être contrecarré.
      explanation: >-
        Être impossible à contrecarrer ne protège un sort que des effets qui le contrecarrent. Il lui
        faut une cible légale comme à tout autre sort.
      example: >-
        Décomposition abrupte cible les Grizzlis, que Désinvocation renvoie en main en réponse. Décomposition
        abrupte va au cimetière sans effet.
      phrasings:
        - un sort incontrable peut-il fizzle
        - sauver ma créature d'un removal qui ne peut pas être contré
        - fizzler est-ce être contrecarré
        - sort incontrecarrable mais la cible a disparu
    concepts: [cant-be-countered, illegal-target]
    twins: [uncounterable-spell-still-a-target]
    cards:
      - name: Abrupt Decay
        fr: Décomposition abrupte
        fingerprint: 2bfca6bc97
      - name: Unsummon
        fr: Désinvocation
        fingerprint: fbe7b7aa3c
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
      - rule: cr@2026-08-07:701.6a
        heading: Counter
        fingerprint: 55b42811cd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: when-targets-are-chosen
    en:
      question: >-
        When do I choose targets, and can I switch after my opponent responds?
      verdict: >-
        You choose targets as the spell or ability goes on the stack, and only an effect that says so
        can change them.
      explanation: >-
        Your opponent therefore knows the targets before deciding whether to respond. This holds for spells,
        activated abilities and triggered abilities alike.
      example: >-
        You aim Lightning Bolt at a creature and it gets +3/+3 in response. You can't aim it elsewhere.
      phrasings:
        - must I announce the target before they counter
        - can I pick a new target if they save the creature
        - are targets chosen on cast or on resolution
        - changed my mind about the target after a response
    fr:
      question: >-
        Quand choisit-on les cibles, et puis-je en changer après la réponse de mon adversaire ?
      verdict: >-
        Vous choisissez les cibles quand le sort ou la capacité va sur la pile, et seul un effet qui le
        dit peut les changer.
      explanation: >-
        Votre adversaire connaît donc les cibles avant de décider s'il répond. Cela vaut pour les sorts
        comme pour les capacités activées et déclenchées.
      example: >-
        Vous visez une créature avec Foudre et elle gagne +3/+3 en réponse. Vous ne pouvez pas viser autre
        chose.
      phrasings:
        - dois-je annoncer la cible avant qu'il contre
        - prendre une autre cible s'il sauve sa créature
        - les cibles se choisissent au lancement ou à la résolution
        - changer d'avis sur la cible après une réponse
    concepts: [target, cast|respond|when-chosen, change-target|choice|when-chosen]
    cards:
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-08-07:115.1
        heading: Targets
        fingerprint: 167cb9ec05
      - rule: cr@2026-08-07:115.1a
        heading: Targets
        fingerprint: eb88fbadf5
      - rule: cr@2026-08-07:115.1c
        heading: Targets
        fingerprint: 89f1dee9e8
      - rule: cr@2026-08-07:115.1d
        heading: Targets
        fingerprint: e0ff8c88ba
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: new-targets-may-stay
    en:
      question: >-
        An effect lets me “choose new targets” for a spell with several targets. Must I change them all?
      verdict: >-
        When you “choose new targets”, you may change any, all or none of them, and may even leave a target
        that has become illegal.
      explanation: >-
        Each new target must be legal and must not make an unchanged one illegal. “Change the targets”
        is different, as it is all or nothing, and “change a target” changes just one.
      phrasings:
        - can I keep one target and redirect the other
        - choose new targets versus change the target
        - do I have to pick different targets
        - redirect only half of a two-target spell
    fr:
      question: >-
        Un effet me permet de « choisir de nouvelles cibles » pour un sort qui en a plusieurs. Dois-je
        toutes les changer ?
      verdict: >-
        Quand vous pouvez « choisir de nouvelles cibles », vous en changez une partie, toutes ou aucune,
        et pouvez même laisser une cible devenue illégale.
      explanation: >-
        Chaque nouvelle cible doit être légale et ne pas rendre illégale une cible conservée. « Changer
        les cibles » est différent, car c'est tout ou rien, et « changer une cible » n'en change qu'une.
      phrasings:
        - garder une cible et rediriger l'autre
        - choisir de nouvelles cibles ou changer la cible
        - suis-je obligé de prendre d'autres cibles
        - rediriger la moitié d'un sort à deux cibles
    concepts: [change-target, multiple-targets]
    cites:
      - rule: cr@2026-08-07:115.7d
        heading: Targets
        fingerprint: be1821cc6e
      - rule: cr@2026-08-07:115.7a
        heading: Targets
        fingerprint: 6282a2cf28
      - rule: cr@2026-08-07:115.7b
        heading: Targets
        fingerprint: 6ba9edd6df
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: single-target-count
    en:
      question: >-
        Does a spell have “a single target” if it targets the same thing twice, or if only one of its
        targets is left?
      verdict: >-
        A spell that targets one thing twice, or has one of several targets left, doesn't have “a single
        target”: count each choice made as it went on the stack.
      explanation: >-
        “Targets only” a given object is different: a spell that picked that same object several times
        does qualify.
      phrasings:
        - redirect a spell with a single target when both modes hit one creature
        - one of two targets died, is it single target now
        - what does spell with a single target mean
        - targets only this creature but twice
    fr:
      question: >-
        Un sort a-t-il « une cible unique » s'il cible deux fois la même chose, ou s'il ne lui reste qu'une
        de ses cibles ?
      verdict: >-
        Un sort qui cible deux fois la même chose, ou n'a plus qu'une de ses cibles, n'a pas « une cible
        unique » : on compte chaque choix de cible fait à sa mise sur la pile.
      explanation: >-
        « Ne cible que » tel objet est différent : un sort qui a choisi plusieurs fois ce même objet remplit
        bien cette condition.
      phrasings:
        - rediriger un sort à cible unique dont les deux modes visent une créature
        - une des deux cibles est morte, est-il monocible
        - que veut dire sort avec une cible unique
        - ne cible que cette créature mais deux fois
    concepts: [multiple-targets, change-target|illegal-target]
    cites:
      - rule: cr@2026-08-07:115.9a
        heading: Targets
        fingerprint: 2de23fbc8c
      - rule: cr@2026-08-07:115.9c
        heading: Targets
        fingerprint: abc143df53
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: ability-may-target-its-source
    en:
      question: >-
        Can a creature's ability target that creature itself?
      verdict: >-
        A permanent's ability can target that very permanent if it fits the description, unless the text
        says “another” or “other”.
      explanation: >-
        This holds for enters abilities too, as the permanent is already on the battlefield. If it is
        the only legal target of a trigger that needs one, you must choose it. Shroud or a matching protection
        still forbids it.
      example: >-
        Mother of Runes can give herself protection. Man-o'-War, alone on the battlefield, has to return
        itself.
      phrasings:
        - can it target itself
        - can my creature use its ability on itself
        - can an ETB put the counter on the creature itself
        - target creature you control, can she pick herself
    fr:
      question: >-
        La capacité d'une créature peut-elle cibler cette créature elle-même ?
      verdict: >-
        La capacité d'un permanent peut cibler ce permanent lui-même s'il correspond à la description,
        sauf si le texte dit « autre ».
      explanation: >-
        Cela vaut aussi pour les capacités d'arrivée, le permanent étant déjà sur le champ de bataille.
        S'il est la seule cible légale d'une capacité déclenchée qui en exige une, vous devez le choisir.
        Le linceul ou une protection adaptée l'interdit toujours.
      example: >-
        La Mère des runes peut se donner la protection. La Physalie, seule sur le champ de bataille, doit
        se renvoyer elle-même.
      phrasings:
        - elle peut se cibler elle-même ?
        - ma créa peut utiliser sa capa sur elle-même ?
        - un ETB peut-il mettre le marqueur sur la créature elle-même
        - créature ciblée que vous contrôlez, il peut se choisir lui-même ?
    concepts: [target, includes-itself, activated-ability|triggered-ability]
    cards:
      - name: Mother of Runes
        fr: Mère des runes
        fingerprint: 239dde23c9
      - name: Man-o'-War
        fr: Physalie
        fingerprint: 035bb3736d
    cites:
      - rule: cr@2026-08-07:115.1c
        heading: Targets
        fingerprint: 89f1dee9e8
      - rule: cr@2026-08-07:115.1d
        heading: Targets
        fingerprint: e0ff8c88ba
      - rule: cr@2026-08-07:601.2c
        heading: Casting Spells
        fingerprint: 160627ab27
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: target-player-may-be-you
    en:
      question: >-
        Can I aim “target player” at myself, or “target creature” at any player's creature?
      verdict: >-
        “Target player” can be any player, you included, and “target creature” anyone's creature, unless
        the text adds a limit such as “opponent” or “you control”.
      explanation: >-
        It does not matter whether the effect helps or harms. “Target opponent” can never be you.
      example: >-
        Sign in Blood can draw you two cards, or finish off an opponent at 2 life. Beast Within can destroy
        your own land to give you a Beast.
      phrasings:
        - can I target myself
        - can I use removal on my own creature
        - can I cast a pump spell on my opponent's creature
        - does target player include me
        - can I bolt myself
    fr:
      question: >-
        Puis-je me choisir comme « joueur ciblé », ou prendre la créature de n'importe qui comme « créature
        ciblée » ?
      verdict: >-
        « Le joueur ciblé » peut être n'importe quel joueur, vous compris, et « la créature ciblée » celle
        de n'importe qui, sauf limite comme « adversaire » ou « que vous contrôlez ».
      explanation: >-
        Peu importe que l'effet aide ou nuise. « L'adversaire ciblé » ne peut jamais être vous.
      example: >-
        Signature de sang peut vous faire piocher deux cartes, ou achever un adversaire à 2 points de
        vie. Réveiller la bête peut détruire votre propre terrain pour vous donner une bête.
      phrasings:
        - je peux me cibler moi-même ?
        - lancer un removal sur ma propre créa
        - je peux booster la créature d'un adversaire ?
        - joueur ciblé, moi aussi ?
        - je peux me foudroyer moi-même ?
    concepts: [target, whose-things]
    cards:
      - name: Sign in Blood
        fr: Signature de sang
        fingerprint: f64025af85
      - name: Beast Within
        fr: Réveiller la bête
        fingerprint: e9355554ed
    cites:
      - rule: cr@2026-08-07:115.1
        heading: Targets
        fingerprint: 167cb9ec05
      - rule: cr@2026-08-07:601.2c
        heading: Casting Spells
        fingerprint: 160627ab27
      - rule: cr@2026-08-07:102.1
        heading: Players
        fingerprint: 6ffabd0625
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: what-is-a-crime
    en:
      question: >-
        What counts as committing a crime?
      verdict: >-
        You commit a crime when your spell or ability targets an opponent, something they control or a
        card in their graveyard. Attacks and untargeted effects are not crimes.
      explanation: >-
        It is one crime per spell or ability, committed once that is on the stack and paid for, even if
        it is then countered.
      example: >-
        Murder on an opponent's creature triggers Magda, the Hoardmaster; Wrath of God doesn't.
      phrasings:
        - is attacking a crime
        - does a board wipe count as a crime
        - does each opponent loses life commit a crime
        - is it still a crime if the spell is countered
        - are two targets two crimes
    fr:
      question: >-
        Qu'est-ce que commettre un crime ?
      verdict: >-
        Vous commettez un crime quand votre sort ou capacité cible un adversaire, ce qu'il contrôle ou
        une carte de son cimetière. Les attaques et effets sans cible n'en sont pas.
      explanation: >-
        C'est un seul crime par sort ou capacité, commis dès sa mise sur la pile et son paiement, même
        s'il est ensuite contrecarré.
      example: >-
        L'Homicide sur une créature adverse déclenche Magda, maîtresse du butin ; la Colère de Dieu, non.
      phrasings:
        - attaquer est-il un crime
        - une wrath compte comme un crime
        - chaque adversaire perd des points de vie est un crime
        - c'est quand même un crime si le sort est contré
        - deux cibles font deux crimes
    concepts: [crime]
    cards:
      - name: Magda, the Hoardmaster
        fr: Magda, maîtresse du butin
        fingerprint: c6e09cd471
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
    cites:
      - rule: cr@2026-08-07:700.13
        heading: General
        fingerprint: 3b9d652cf9
      - rule: cr@2026-08-07:115.10a
        heading: Targets
        fingerprint: be90050a89
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: another-target-must-differ
    en:
      question: >-
        Can I choose the same target twice when a spell says “another target”?
      verdict: >-
        “Another target” or “any other target” must differ from the earlier target. If it is required
        and there is no second one, you can't cast the spell.
      explanation: >-
        You may have to pick yourself or something of your own.
      example: >-
        Arc Trail can't deal all 3 damage to one creature; the other 1 can go to a player.
      phrasings:
        - can both targets be the same creature if it says another
        - can I put all the damage on one target
        - do I need two different targets
        - can I cast it with only one target
    fr:
      question: >-
        Puis-je choisir deux fois la même cible quand un sort dit « une autre cible » ?
      verdict: >-
        « Une autre cible » doit être différente de la cible précédente. Si elle est obligatoire et qu'il
        n'y en a pas de seconde, vous ne pouvez pas lancer le sort.
      explanation: >-
        Vous pouvez avoir à vous choisir vous-même, ou quelque chose à vous.
      example: >-
        La Trace d'arc électrique ne peut pas infliger ses 3 blessures à une seule créature ; la dernière
        peut aller à un joueur.
      phrasings:
        - les deux cibles peuvent être la même créature s'il y a écrit autre
        - puis-je mettre toutes les blessures sur une cible
        - me faut-il deux cibles différentes
        - puis-je le lancer avec une seule cible
    concepts: [multiple-targets, another]
    twins: [same-target-twice]
    cards:
      - name: Arc Trail
        fr: Trace d'arc électrique
        fingerprint: 63dc9d0dde
    cites:
      - rule: cr@2026-08-07:115.3
        heading: Targets
        fingerprint: 3f6b7f4ce5
      - rule: cr@2026-08-07:601.2c
        heading: Casting Spells
        fingerprint: 160627ab27
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
