# Questions that this base must go on answering in the same way; `kb check` asks them.
# `expect` is the id of the first answer. `status` is optional: answer, ambiguous, related or none.
# The starter questions are model-written. Add your own.
questions:
  - question: "My face-down manifest is really an Aura and I flicker it: where does it end up?"
    expect: blink-aura
  - question: "Mon manifeste cache une aura et je le fais clignoter : que devient-elle ?"
    expect: blink-aura
  - question: An effect turns my manifested Aura face up. What happens to it?
    expect: turn-up-aura
    status: answer
  - question: Un effet retourne face visible mon aura manifestée, elle va où ?
    expect: turn-up-aura
    status: answer
  - question: Does a creature cast for its dash cost get haste?
    expect: dash-alt-cost-haste
  - question: Deux créatures à égalité d'endurance, laquelle reçoit le renforcement ?
    expect: bolster-tie
  - question: How much damage must a trampler with deathtouch assign to each blocker?
    expect: trample-with-deathtouch
  - question: The only blocker died before damage, does my attacker hit the player?
    expect: blocked-blocker-gone
  - question: Does protection stop a board wipe that destroys all creatures?
    expect: protection-against-untargeted-removal
  - question: Mon jeton est renvoyé dans ma main, est-ce qu'il y reste ?
    expect: token-bounced-is-gone
  - question: La cible de mon sort n'est plus là à la résolution, que se passe-t-il ?
    expect: only-target-gone-spell-does-nothing
  - question: Combien coûte mon commandant quand je le relance depuis la zone de commandement ?
    expect: commander-tax-what-counts
  - question: When is a Saga sacrificed after its last chapter?
    expect: saga-sacrificed-after-last-chapter
  - question: Puis-je activer deux capacités de loyauté du même planeswalker dans le tour ?
    expect: loyalty-ability-timing
  - question: Does an indestructible creature die with zero toughness?
    expect: indestructible-against-shrink
  - question: Tu peux m'expliquer la parade ?
    expect: keyword-ward
  - question: If I kill the source of an activated ability, does the ability still resolve?
    expect: activated-ability-survives-its-source
  - question: Une créature dont je viens de prendre le contrôle peut-elle attaquer ?
    expect: stolen-creature-summoning-sick
  - question: Where can I buy a good bicycle pump?
    status: none
