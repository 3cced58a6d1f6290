title:
  en: Damage abilities outside the battlefield
  fr: Capacités liées aux blessures hors du champ de bataille
rulings:
  - id: lifelink-any-zone
    en:
      question: >-
        An instant or sorcery with lifelink deals damage. Do I gain life?
      verdict: >-
        Lifelink works from every zone, so the controller of an instant or sorcery with lifelink gains
        as much life as the damage that spell deals.
      explanation: >-
        Lifelink isn't limited to creatures or permanents, but the spell itself must be the source of
        the damage. The rule is older than Fate Reforged, where Soulfire Grand Master first put it to
        use.
      example: >-
        You control Soulfire Grand Master and cast Lightning Bolt at your opponent. They take 3 and you
        gain 3 life.
      phrasings:
        - does lifelink work on spells
        - Soulfire Grand Master plus Bolt, do I gain 3
        - burn spell with lifelink
        - does lifelink function outside the battlefield
        - my sorcery has lifelink and hits every creature, do I gain life
        - can an instant have lifelink
        - lifelink from any zone
        - my Shock has been given lifelink, do I go up two
        - is lifelink only for creatures or do damage spells heal me too
        - something gives my instants lifelink, does that really do anything
        - a card with lifelink deals damage while it's not on the battlefield
        - lifelink on burn, legit?
    fr:
      question: >-
        Un éphémère ou un rituel avec le lien de vie inflige des blessures. Est-ce que je gagne des points
        de vie ?
      verdict: >-
        Le lien de vie agit depuis toute zone : le contrôleur d'un éphémère ou d'un rituel avec le lien
        de vie gagne autant de points de vie que ce sort inflige de blessures.
      explanation: >-
        Le lien de vie n'est pas réservé aux créatures ni aux permanents, mais le sort doit être lui-même
        la source des blessures. La règle est antérieure à Destin reforgé, où la Grande maîtresse âmefeu
        a été la première à s'en servir.
      example: >-
        Vous contrôlez la Grande maîtresse âmefeu et lancez la Foudre sur votre adversaire. Il subit 3
        blessures et vous gagnez 3 points de vie.
      phrasings:
        - le lien de vie marche sur un sort ?
        - Grande maîtresse âmefeu plus Foudre, je gagne 3 PV ?
        - blast avec lifelink
        - le lien de vie fonctionne-t-il hors du champ de bataille
        - mon rituel a le lien de vie et touche toutes les créatures, je gagne de la vie ?
        - un éphémère peut-il avoir le lifelink
        - lien de vie depuis toutes les zones
        - mon Choc a reçu le lien de vie, je remonte de deux points ?
        - le lien de vie est réservé aux créatures ou un sort de dégâts me soigne aussi ?
        - une carte donne le lien de vie à mes éphémères, ça sert vraiment à quelque chose ?
        - une carte avec le lien de vie inflige des blessures sans être sur le champ de bataille
        - lifelink sur un blast, ça gagne des PV ?
        - mon sort qui a le lien de vie blesse l'adversaire depuis la pile, je récupère de la vie ?
    concepts: [lifelink, spell-has-lifelink|which-zone]
    cards:
      - name: Soulfire Grand Master
        fr: Grande maîtresse âmefeu
        fingerprint: b432cef5ab
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-04-17:702.15d
        heading: Lifelink
        fingerprint: 4228d801ed
      - rule: cr@2026-04-17:702.15b
        heading: Lifelink
        fingerprint: 9d68f3db9a
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: damage-abilities-any-zone
    en:
      question: >-
        Do wither, infect and deathtouch work when the source of the damage isn't on the battlefield?
      verdict: >-
        Wither, infect and deathtouch work from every zone, as lifelink does.
      explanation: >-
        All that matters is that the source has the ability when it deals the damage. It can be a spell
        on the stack, such as Puncture Blast, or a card in another zone.
      example: >-
        Pestilent Spirit gives your Lightning Bolt deathtouch, so its 3 damage destroys Colossal Dreadmaw.
      phrasings:
        - does deathtouch work on a spell
        - instant with wither gives -1/-1 counters?
        - infect damage from a source outside the battlefield
        - which damage keywords work from any zone
        - Pestilent Spirit and a ping spell
        - card with deathtouch deals damage from the graveyard
        - does a sorcery with infect give poison
        - my one-damage spell has deathtouch, does it kill a 6/6
        - is wither only for creatures or does a burn spell shrink things too
        - an exiled card with infect deals damage, poison or life loss
        - must the source be in play for deathtouch to apply
        - deathtouch on a Shock, legit?
    fr:
      question: >-
        La flétrissure, l'infection et le contact mortel fonctionnent-ils quand la source des blessures
        n'est pas sur le champ de bataille ?
      verdict: >-
        La flétrissure, l'infection et le contact mortel agissent depuis toute zone, comme le lien de
        vie.
      explanation: >-
        Il suffit que la source ait la capacité quand elle inflige les blessures. Ce peut être un sort
        sur la pile, comme la Salve perforante, ou une carte dans une autre zone.
      example: >-
        L'Esprit pestiféré donne le contact mortel à votre Foudre : ses 3 blessures détruisent le Gueuleffroi
        colossal.
      phrasings:
        - le contact mortel marche sur un sort ?
        - un éphémère avec la flétrissure met des marqueurs -1/-1 ?
        - infection d'une source hors du champ de bataille
        - quelles capacités de blessures marchent depuis toutes les zones
        - Esprit pestiféré et un sort qui ping
        - une carte deathtouch inflige des dégâts depuis le cimetière
        - un rituel avec l'infection donne-t-il du poison
        - mon sort à une blessure a le contact mortel, il tue une 6/6 ?
        - la flétrissure est réservée aux créatures ou un sort de dégâts rétrécit aussi ?
        - une carte exilée avec l'infection inflige des blessures, poison ou perte de vie ?
        - la source doit-elle être en jeu pour que le contact mortel s'applique ?
        - deathtouch sur un blast, ça one-shot ?
        - infection, flétrissure et contact mortel valent-ils pour un sort sur la pile ou une carte en
          main ?
    concepts: [wither|infect|deathtouch|spell-has-damage-keyword, spell-has-damage-keyword|which-zone]
    cards:
      - name: Pestilent Spirit
        fr: Esprit pestiféré
        fingerprint: de90909e4d
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
      - name: Colossal Dreadmaw
        fr: Gueuleffroi colossal
        fingerprint: 6d8920936a
      - name: Puncture Blast
        fr: Salve perforante
        fingerprint: '3546303115'
    cites:
      - rule: cr@2026-04-17:702.2d
        heading: Deathtouch
        fingerprint: 10d829d13e
      - rule: cr@2026-04-17:702.80c
        heading: Wither
        fingerprint: f8943a04a2
      - rule: cr@2026-04-17:702.90e
        heading: Infect
        fingerprint: 52e6250cfc
      - rule: cr@2026-04-17:702.15d
        heading: Lifelink
        fingerprint: 4228d801ed
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model
