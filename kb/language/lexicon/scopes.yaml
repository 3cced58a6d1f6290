# Rules that matter only when the question or its cards bring up one of these concepts: everyday
# rules come before variants. A keyword's rule is scoped to its keyword already. Model-written.
scopes:
  '123': casual-variant
  '303.4': aura|enchant
  '301.5': equipment|equip
  '301.7': vehicle|crew
  '306': planeswalker|loyalty|loyalty-ability
  '309': venture-into-the-dungeon|initiative
  '310': battle
  '311': planechase
  '312': planechase
  '313': casual-variant
  '314': archenemy
  '315': casual-variant
  '407': casual-variant
  '606': planeswalker|loyalty|loyalty-ability
  '705': coin-dice
  '706': coin-dice
  '707': copy|copy-spell|copy-token|enters-as-copy|becomes-copy
  '708': face-down|turn-face-up
  '709': split-card|room|fuse
  '711': level-up
  '712': double-faced|modal-double-faced|transform|meld
  '713': double-faced
  '714': saga
  '715': adventure
  '716': class-card
  '717': casual-variant
  '718': prototype
  '719': solved
  '721': station
  '8': multiplayer|commander|player-leaves|two-headed-giant
  '801': casual-variant
  '803': casual-variant
  '804': casual-variant
  '805': two-headed-giant|archenemy
  '807': casual-variant
  '808': casual-variant
  '809': casual-variant
  '810': two-headed-giant
  '811': casual-variant
  '9': casual-variant
  '901': planechase
  '903': commander
  '904': archenemy

# A ruling that does not speak of the variant asked about is never a sure answer.
variants: [two-headed-giant, planechase, archenemy, casual-variant]
