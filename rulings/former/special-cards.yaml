title:
  en: Split cards, Adventures and other special cards
  fr: Cartes doubles, aventures et autres cartes spéciales
moved:
  - split-card-cast-one-half
  - split-card-combined-off-stack
  - adventure-card-is-its-main-part
  - adventure-spell-is-not-a-creature
  - adventure-then-creature
  - room-unlocking-a-door
  - room-enters-locked
  - class-levels-in-order
  - unmorph-no-response
  - transformed-needs-two-faces
  - mutated-pile-leaves-together
  - mutating-is-not-entering
