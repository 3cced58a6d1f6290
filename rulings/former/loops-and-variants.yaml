title:
  en: Loops, the monarch and variants
  fr: Boucles, monarque et variantes
moved:
  - loop-needs-a-number
  - interrupting-a-loop
  - loop-must-be-predictable
  - loop-between-two-players
  - not-forced-to-break-a-loop
  - monarch-how-it-passes
  - monarch-leaves-the-game
  - initiative-when-to-venture
  - controlling-a-player
  - two-headed-giant-what-is-shared
  - two-headed-giant-lose-together
  - two-headed-giant-poison
  - two-headed-giant-set-life
  - commander-deck-size-and-singleton
  - controlling-a-commander
