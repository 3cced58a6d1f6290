# Written by `make anchors`: the fingerprint and heading of each rule number in the
# lexicon, so that its knowledge follows the rules when they are renumbered.
anchors:
  cr@2026-08-07:
    100.2a: 4c6feda26e General
    100.2b: ff28d76e84 General
    100.4a: 8ab42acd66 General
    100.4b: efe3403e55 General
    '100.5': 8e774967fc General
    '101.1': 95c2e30456 The Magic Golden Rules
    '101.2': b04088a7e6 The Magic Golden Rules
    '101.3': de03cdffc0 The Magic Golden Rules
    '101.4': 6db96ad618 The Magic Golden Rules
    101.4a: 53ef826f9c The Magic Golden Rules
    101.4b: a2b0362877 The Magic Golden Rules
    '102.1': 6ffabd0625 Players
    '102.3': 3b0fd6e332 Players
    '103.1': 4a42661794 Starting the Game
    103.2b: e399fee2a3 Starting the Game
    '103.4': b70afd4287 Starting the Game
    103.4c: d9fb34e069 Starting the Game
    '103.5': 5236bc0951 Starting the Game
    103.5b: 8a64febaae Starting the Game
    103.5c: 57ff79da25 Starting the Game
    '103.6': 72aae781b7 Starting the Game
    103.6a: 40ad32646d Starting the Game
    103.8a: 1b00590d40 Starting the Game
    103.8c: 0e91d8a4b2 Starting the Game
    '104.1': a92d228c6e Ending the Game
    104.2a: 9ec490038d Ending the Game
    104.2b: c42be06789 Ending the Game
    104.3a: cff49262df Ending the Game
    104.3b: e2c4d1e76a Ending the Game
    104.3c: c3dab60895 Ending the Game
    104.3f: 351765b987 Ending the Game
    104.4a: 17ac02dc83 Ending the Game
    104.4b: 5f17e555e8 Ending the Game
    '104.6': 0b24685d72 Ending the Game
    '105.2': 3b1d903155 Colors
    105.2b: f0596c41c4 Colors
    105.2c: 3d9e02ad70 Colors
    '105.3': 07903e3723 Colors
    '105.4': b76633874b Colors
    106.1b: 8a91f1b56d Mana
    '106.4': a5d63a9dad Mana
    '106.5': 54f4cad1b0 Mana
    '106.6': 5f0e1f5859 Mana
    106.6a: 29387edd0b Mana
    '106.7': d8dc16f955 Mana
    '106.12': 9643e0a5eb Mana
    106.12a: 8226e62159 Mana
    106.12b: d91069a862 Mana
    107.1a: e147cfce8d Numbers and Symbols
    107.1b: cc605f38f3 Numbers and Symbols
    107.1c: 1857d5c3b5 Numbers and Symbols
    '107.2': 36bee8de9e Numbers and Symbols
    107.3a: e83dcc8a98 Numbers and Symbols
    107.3b: 50af15ac27 Numbers and Symbols
    107.3c: ea87aa5b30 Numbers and Symbols
    107.3g: 164da6ca41 Numbers and Symbols
    107.3i: fd291ba31a Numbers and Symbols
    107.3k: 90394e41f7 Numbers and Symbols
    107.3m: d02d38dce1 Numbers and Symbols
    107.4b: 95ae7fc5ee Numbers and Symbols
    107.4c: 32c76f2d10 Numbers and Symbols
    107.4e: b6e73e6494 Numbers and Symbols
    107.4f: 29ca2f55c2 Numbers and Symbols
    107.4h: d11fd1b9ed Numbers and Symbols
    '107.5': 7574c5c8ee Numbers and Symbols
    '107.6': c8be79ff87 Numbers and Symbols
    '107.14': 391c19aa67 Numbers and Symbols
    '108.1': 53545ccc8d Cards
    108.2b: 1696b671a8 Cards
    '108.3': ac2f33c188 Cards
    108.3b: 536eb5f71e Cards
    '108.4': 187954a1ae Cards
    108.4a: 7f8eb11e8b Cards
    '109.2': 2f6fec664a Objects
    109.2c: 57d627bec9 Objects
    '109.3': 287bf5e9fd Objects
    '109.4': 22eb255718 Objects
    '109.5': 9dc191e22d Objects
    '110.1': b3d64ffb4e Permanents
    '110.2': 6d4dfe8586 Permanents
    110.2a: 8e8a388fa6 Permanents
    110.2b: 9482ca4844 Permanents
    '110.4': 58d9a16cd4 Permanents
    110.4a: 5231ef2d8e Permanents
    110.4c: f9a4f30e9a Permanents
    '110.5': 1e88c70dcd Permanents
    110.5a: 9ccde9bcc6 Permanents
    110.5b: 08fda45cca Permanents
    110.5c: 5ec3083ef0 Permanents
    '111.1': fd0ac1d5eb Tokens
    '111.2': 7ed3e6fd2a Tokens
    '111.3': 7b54268c72 Tokens
    '111.4': fe9f118b3d Tokens
    '111.5': 397bbf4a49 Tokens
    '111.6': e44ca212d6 Tokens
    '111.7': d69cf6257f Tokens
    '111.8': 00a5611237 Tokens
    '111.10': 0d18fd728f Tokens
    111.10a: dd58c4f2ba Tokens
    111.10b: c13ca71546 Tokens
    111.10f: d47519d4f0 Tokens
    '111.12': 75e1229f95 Tokens
    '111.13': 0ee2f5a3a1 Tokens
    '112.1': b61620db3f Spells
    112.1a: 584dc74837 Spells
    '112.2': 860347e5e3 Spells
    '112.4': 726049d94c Spells
    113.2c: 21883d7798 Abilities
    113.3b: 0ceebe2f4a Abilities
    113.3c: 74a519c4bf Abilities
    113.3d: 1894bf41f1 Abilities
    '113.6': bc83040aad Abilities
    113.6a: 7ea6c2873f Abilities
    113.6b: 7bd2726f87 Abilities
    113.6d: a6f9d2f6ad Abilities
    113.6g: 6604521f70 Abilities
    113.6k: beade980bc Abilities
    113.6m: 8eabf4be64 Abilities
    113.6n: 9f02354e22 Abilities
    '113.7': d6a7f7b2db Abilities
    113.7a: c48bfc18b5 Abilities
    '113.8': 678a4abfb6 Abilities
    '113.9': cccdb55094 Abilities
    '113.10': ef172f19dd Abilities
    113.10b: 1ded2be00d Abilities
    113.10c: b558b1a966 Abilities
    '113.11': 66afd84a25 Abilities
    '113.12': 6fb1baea54 Abilities
    '114.2': 283df188a9 Emblems
    '114.4': d9796e20f9 Emblems
    '114.5': 3cad1b99a8 Emblems
    '115.1': 167cb9ec05 Targets
    115.1a: eb88fbadf5 Targets
    115.1b: 011e11f712 Targets
    115.1d: e0ff8c88ba Targets
    '115.2': 188235aad4 Targets
    '115.3': 3f6b7f4ce5 Targets
    '115.4': 9a680258a3 Targets
    '115.5': c4d02dd712 Targets
    '115.6': 0b727e998e Targets
    '115.7': a414901a84 Targets
    115.7a: 6282a2cf28 Targets
    115.7b: 6ba9edd6df Targets
    115.7d: be1821cc6e Targets
    115.7e: 870ded993e Targets
    115.7f: bee98215c7 Targets
    '115.8': 344aeebd10 Targets
    115.9a: 2de23fbc8c Targets
    115.9b: d8de7518b0 Targets
    115.9c: abc143df53 Targets
    '115.10': 08547f3019 Targets
    115.10a: be90050a89 Targets
    '116.1': 2d7252f851 Special Actions
    116.2a: 143b73b97f Special Actions
    116.2b: 70612a045a Special Actions
    116.2f: 8a69674e05 Special Actions
    116.2g: 9f208cf4db Special Actions
    116.2h: 1861a6a9c7 Special Actions
    116.2m: 77170bcee4 Special Actions
    '116.3': f98d189f7b Special Actions
    '117.1': eed84536fe Timing and Priority
    117.1a: b8566a786e Timing and Priority
    117.1b: b9a5d56c01 Timing and Priority
    117.2a: fc6ce058ca Timing and Priority
    117.2e: bc1264bac0 Timing and Priority
    117.3a: 3e606f7c99 Timing and Priority
    117.3b: 1b9d1739d6 Timing and Priority
    117.3c: 6d462cc4b8 Timing and Priority
    117.3d: 02085670f4 Timing and Priority
    '117.4': 1fb3d9ad32 Timing and Priority
    '117.5': 41d32b98a3 Timing and Priority
    '117.7': 082dbd7801 Timing and Priority
    '118.3': 6937f074bd Costs
    118.3b: 2b22c75b1d Costs
    118.3c: da77ccc61c Costs
    '118.5': 96f6b6a869 Costs
    '118.6': 77385bba78 Costs
    118.6a: 40e23e6e51 Costs
    '118.7': be511c9885 Costs
    118.7a: c03ed84d21 Costs
    118.7b: e9ae46d9dd Costs
    118.7c: 3ba7abcd6f Costs
    118.7e: c7871c2d32 Costs
    '118.8': 1980c68c0e Costs
    118.8a: 57ffec4f40 Costs
    118.8d: df86e5252d Costs
    '118.9': 6d51f586de Costs
    118.9a: 80a5c5ba0b Costs
    118.9b: 6e1f7047a8 Costs
    118.9c: bfa619978f Costs
    118.9d: 9c6e5cbfd9 Costs
    '118.10': d21f95b5ab Costs
    '118.11': 88ed97c86d Costs
    '118.12': a11ea62aa2 Costs
    118.12a: 2c78ff66d7 Costs
    118.13a: d8bfb3bbc6 Costs
    '118.14': bdc81b4dba Costs
    '119.1': b70afd4287 Life
    '119.2': 865b7a1b22 Life
    '119.3': d2a9791b38 Life
    '119.4': 407e8612bc Life
    119.4a: f7dccbacf1 Life
    119.4b: ca6d48e0ea Life
    '119.5': a7fb1f920a Life
    '119.7': 64644029a3 Life
    '119.8': cb3da6ee0a Life
    '119.9': 6319c1496f Life
    '119.10': 7c241ec1ae Life
    '120.1': 2dc641f2c0 Damage
    120.2a: 769b81de85 Damage
    120.2b: 42d19ba15d Damage
    '120.3': 0d5dfa0849 Damage
    120.3a: 6e7f1c9d25 Damage
    120.3b: 0cd0f5cb6d Damage
    120.3c: 2f0486fd8c Damage
    120.3d: 6d93726b0c Damage
    120.3e: a5613be6f2 Damage
    120.3f: dee18ca334 Damage
    120.3h: 4b900ab9d6 Damage
    120.4a: 5ba8d3e60c Damage
    120.4b: f9d941cc67 Damage
    120.4c: 08678876af Damage
    '120.5': 9c89047459 Damage
    '120.6': 1e73d638f2 Damage
    '120.7': 54fa37eb4a Damage
    '120.8': 3b3b17022a Damage
    '120.10': 90e9703550 Damage
    '121.1': 4decb59653 Drawing a Card
    '121.2': 1cd162a92b Drawing a Card
    121.2a: 8f744e0859 Drawing a Card
    121.2b: c7fcc594c6 Drawing a Card
    121.2c: faf221a3ea Drawing a Card
    '121.3': bfa15477d9 Drawing a Card
    '121.4': 39aa750bbb Drawing a Card
    '121.5': a9a4fbf684 Drawing a Card
    '121.6': 7f7b488cc5 Drawing a Card
    121.6a: 1e6f5c1296 Drawing a Card
    121.6b: f906698f61 Drawing a Card
    121.6c: 0ca041219a Drawing a Card
    '122.1': 0fd27a0d02 Counters
    122.1a: 7252896e20 Counters
    122.1b: 4832e0d868 Counters
    122.1c: 2e21caf664 Counters
    122.1d: 82aa845383 Counters
    122.1f: 7e912746e4 Counters
    122.1h: 77a1dd6bed Counters
    '122.2': a1ecaafdb2 Counters
    '122.3': 63bcb41d0a Counters
    '122.5': e876d23acf Counters
    '122.6': 23e281ee7c Counters
    122.6a: 2be42e0457 Counters
    '122.8': 5e60ec1dab Counters
    '123': 9ff45e6119 Stickers
    '201.2': 1bd4977c92 Name
    201.2a: e10dbe19e5 Name
    201.2b: 630ca5e942 Name
    '201.4': a6751ac671 Name
    201.4b: dabee1d20d Name
    201.4d: 81bf5d02c3 Name
    201.4f: 5859d3bf13 Name
    '201.5': 69d46e1f72 Name
    201.5a: 4fbaf308f2 Name
    201.5b: cf7fe867b5 Name
    202.1b: 2a72288e1d Mana Cost and Color
    '202.2': 08d6269297 Mana Cost and Color
    202.2b: da6618153c Mana Cost and Color
    202.2d: 5d0ab7501a Mana Cost and Color
    202.2e: 8524a67530 Mana Cost and Color
    '202.3': a867f3797c Mana Cost and Color
    202.3a: 62cdac43af Mana Cost and Color
    202.3b: 498961d2fc Mana Cost and Color
    202.3c: e31f10ce5b Mana Cost and Color
    202.3d: 0467cfe2e1 Mana Cost and Color
    202.3e: 366f8a3e6d Mana Cost and Color
    202.3f: 7ef877fdfd Mana Cost and Color
    202.3g: ae0b7a1795 Mana Cost and Color
    '202.4': 3db20766fa Mana Cost and Color
    '204.2': 0d8a179b2b Color Indicator
    205.1a: 43e952b877 Type Line
    205.1b: 4205b04f42 Type Line
    205.2a: b7f5ae6ba4 Card Types
    205.2b: 6c27c6aadd Card Types
    205.3d: 7a243fdec3 Subtypes
    205.3e: 010b3f73e6 Subtypes
    205.3i: e0d8ea3058 Subtypes
    205.3m: f0b3d943ae Subtypes
    205.4a: 53faf3f965 Supertypes
    205.4b: ed304cc83e Supertypes
    205.4c: 3d0e95400a Supertypes
    205.4e: 983f481bc4 Supertypes
    205.4g: 279bef9b2d Supertypes
    207.2a: 37a72bee5d Text Box
    207.2c: e16d1674ac Text Box
    '208.1': df6a3d06ff Power/Toughness
    208.2a: ca5cf427b7 Power/Toughness
    '208.3': fb4dae8455 Power/Toughness
    208.3a: 735108f415 Power/Toughness
    208.4a: c64837e637 Power/Toughness
    208.4b: a34bf685a5 Power/Toughness
    '208.5': c2687c9a7a Power/Toughness
    '209.1': 6aa24bf64b Loyalty
    '300.2': 4cce2b01d3 General
    300.2a: b66bb7ed8d General
    '301.4': 12c2563539 Artifacts
    '301.5': db7cef9324 Artifacts
    301.5a: ada6998751 Artifacts
    301.5b: 59789b7848 Artifacts
    301.5c: 97a7f8dbda Artifacts
    301.5d: dafb51819a Artifacts
    '301.7': 9ce8a3bad6 Artifacts
    301.7a: 3e2c122753 Artifacts
    301.7b: 5590d4390d Artifacts
    '302.1': a9069d1133 Creatures
    '302.6': 9452641f22 Creatures
    '302.7': 02848a0b25 Creatures
    '303.4': b6a83a5c58 Enchantments
    303.4a: 75032b5111 Enchantments
    303.4b: 06ea07b546 Enchantments
    303.4c: 5c58b05430 Enchantments
    303.4d: 026aaddcd9 Enchantments
    303.4e: da982f322f Enchantments
    303.4f: 080259cbbb Enchantments
    303.4g: facc2ec26e Enchantments
    303.4i: 4cff0ed923 Enchantments
    303.4j: 44b4dd77ff Enchantments
    303.7a: 1073147ed9 Enchantments
    '304.1': 8376a73a18 Instants
    '304.4': 32a964d147 Instants
    '304.5': 19b4e89f1f Instants
    '305.1': 64a82165e2 Lands
    '305.2': 9ec65ddfc7 Lands
    305.2a: 2269007e19 Lands
    305.2b: 2683f15c82 Lands
    '305.3': a092179237 Lands
    '305.4': 9d834d4a02 Lands
    '305.6': 5dd9ca7b93 Lands
    '305.7': b5c65df8be Lands
    '305.8': 1dcce4e025 Lands
    '305.9': 407e4b1b45 Lands
    '306': ec744b3898 Planeswalkers
    '306.4': d6c5ba2306 Planeswalkers
    '306.5': 0b176f8459 Planeswalkers
    306.5b: 2aa9862c05 Planeswalkers
    306.5c: 6899570f66 Planeswalkers
    '306.6': bd4331933b Planeswalkers
    '306.7': 6eacac0066 Planeswalkers
    '306.8': 6cf5e096db Planeswalkers
    '306.9': 96bbabdec2 Planeswalkers
    '307.1': 294570172c Sorceries
    '307.4': af82df4450 Sorceries
    '307.5': 58c44bde94 Sorceries
    '308.1': 359ee8c873 Kindreds
    '308.2': a4312efcd6 Kindreds
    '309': a6c9ac7c88 Dungeons
    '309.3': 6dea6f6566 Dungeons
    309.4c: acd52002ec Dungeons
    '309.7': 31e6dd9f61 Dungeons
    '310': b4850966c7 Battles
    '310.5': bcfffc30be Battles
    '310.6': 3ce16691c9 Battles
    '310.7': 05604b43c5 Battles
    310.9b: e97b25aef9 Battles
    310.9c: 6f111662e2 Battles
    310.12b: 116f0b771b Battles
    '311': 5003f9b63b Planes
    '312': 8eb84dd4dc Phenomena
    '313': 279a3b11d9 Vanguards
    '314': a53e9e45d6 Schemes
    '315': 569981f265 Conspiracies
    '400.2': 7a8193c745 General
    '400.3': db78150428 General
    400.4a: 76656eb03e General
    '400.7': 76d8021b2f General
    400.7a: 8faa7ffa32 General
    400.7b: 0f96976477 General
    400.7d: 65f6b39eca General
    400.7e: 572b895235 General
    400.7f: c9ecdd700f General
    400.7g: f2b9656b60 General
    400.7h: dfd2a79d2e General
    400.7j: eb939e6475 General
    '400.11': 2347fb2014 General
    400.11a: d636a03601 General
    400.11b: 9b1d856ef8 General
    '401.2': 43f6cc8b03 Library
    '401.3': 7ea5638bce Library
    '401.4': 6179cd025e Library
    '401.5': 48b4762f26 Library
    '401.7': 03c7b90091 Library
    '402.2': 717ede8a45 Hand
    '402.3': ea4b542566 Hand
    '403.3': 583af87be2 Battlefield
    '404.1': 6116658008 Graveyard
    '404.2': f41f455b86 Graveyard
    '404.3': c782af5a3c Graveyard
    '405.1': 392302a7d6 Stack
    '405.2': 6b82c4f1f0 Stack
    '405.3': ed6b6dcc00 Stack
    '405.4': 2b50dc8603 Stack
    '405.5': 590ee8b630 Stack
    405.6b: 5bc5f005c6 Stack
    405.6c: 6a7846ebbc Stack
    '406.1': 722171a3fd Exile
    '406.3': f1af8cc877 Exile
    406.3a: 1430760e39 Exile
    '406.6': 73c3981a6b Exile
    '407': d968e224a0 Ante
    '408.1': d9f3b4d16d Command
    '500.1': a8eebc280a General
    '500.2': f2b75f9eaf General
    '500.4': 89ae9ee61d General
    '500.5': 02fcfd85bf General
    500.5a: f3ce73bd51 General
    '500.6': 40c84fb5c2 General
    '500.7': 32e4e756de General
    '500.8': 63f662a94e General
    '500.9': 584c41a8be General
    '500.11': 8b40865112 General
    '501.1': f54e85d3c8 Beginning Phase
    '502.1': e3f9dbd068 Untap Step
    '502.2': 89fdba61aa Untap Step
    '502.3': 2443cc69c2 Untap Step
    '502.4': 26d42babdb Untap Step
    '503.1': 8701425afb Upkeep Step
    503.1a: 2894f2e2b8 Upkeep Step
    '504.1': b5f06c0075 Draw Step
    '504.2': e8ec467b49 Draw Step
    '505.1': e07306b1ee Main Phase
    505.1a: ee28704abd Main Phase
    '505.2': 294426e42d Main Phase
    '505.4': 0296794440 Main Phase
    505.6a: 6b205d37a9 Main Phase
    505.6b: e64fb3c4ce Main Phase
    '506.1': 3c6ef9428c Combat Phase
    '506.2': 5e51d46d4b Combat Phase
    '506.3': a9dc98a679 Combat Phase
    506.3a: 9c4db15a49 Combat Phase
    506.3b: 485e934105 Combat Phase
    506.3d: 886a8c2f10 Combat Phase
    '506.4': 800af449fc Combat Phase
    506.4a: 6749d4035a Combat Phase
    506.4b: 892baaa238 Combat Phase
    506.4c: 38f7bf7e1d Combat Phase
    '506.5': 0142bc75db Combat Phase
    '506.7': f39cf56920 Combat Phase
    '507.2': e8ec467b49 Beginning of Combat Step
    '508.1': ea6720c8c8 Declare Attackers Step
    508.1a: 55c40cc17a Declare Attackers Step
    508.1b: 5f1b2c1036 Declare Attackers Step
    508.1c: ac05e91c1e Declare Attackers Step
    508.1d: 11622855c0 Declare Attackers Step
    508.1f: 731947f78b Declare Attackers Step
    508.1g: 49671909c4 Declare Attackers Step
    508.1h: 1be7c635c9 Declare Attackers Step
    508.1i: 760b3f1690 Declare Attackers Step
    508.1j: 8b4b7cc05e Declare Attackers Step
    508.1k: aea2994433 Declare Attackers Step
    508.1m: e39d9564be Declare Attackers Step
    '508.2': e8ec467b49 Declare Attackers Step
    508.2a: 74fc981e64 Declare Attackers Step
    508.2b: c10bc2502c Declare Attackers Step
    508.3a: b039aed465 Declare Attackers Step
    508.3b: b21ffca498 Declare Attackers Step
    508.3d: 4b6093175d Declare Attackers Step
    508.3e: 0333799aad Declare Attackers Step
    '508.4': e9c0a175e3 Declare Attackers Step
    508.4c: 156b662ba8 Declare Attackers Step
    508.4d: 94c8740d75 Declare Attackers Step
    '508.5': 42642db935 Declare Attackers Step
    508.5a: d48ecceb05 Declare Attackers Step
    '508.6': b1a279c598 Declare Attackers Step
    '508.8': 61f60ab025 Declare Attackers Step
    '509.1': 0e219c93c5 Declare Blockers Step
    509.1a: 777cb70887 Declare Blockers Step
    509.1b: ceefafa857 Declare Blockers Step
    509.1c: c213208a8e Declare Blockers Step
    509.1d: b9674d06a9 Declare Blockers Step
    509.1g: 0e42bfc1bc Declare Blockers Step
    509.1h: 4f372c8335 Declare Blockers Step
    509.1i: c598580235 Declare Blockers Step
    '509.2': e8ec467b49 Declare Blockers Step
    509.2a: 2cb941fde6 Declare Blockers Step
    509.3a: a5acc11ec2 Declare Blockers Step
    509.3b: 3faf72c032 Declare Blockers Step
    509.3c: d67a6890d2 Declare Blockers Step
    509.3d: f45c1851bc Declare Blockers Step
    509.3f: 4446d37878 Declare Blockers Step
    509.3g: bc01ea26ac Declare Blockers Step
    '509.4': a908e16544 Declare Blockers Step
    509.4b: 0ef227d7a5 Declare Blockers Step
    '510.1': 5a5679404f Combat Damage Step
    510.1a: e4e9aa3858 Combat Damage Step
    510.1b: a53b005114 Combat Damage Step
    510.1c: 309b22d91d Combat Damage Step
    510.1d: ae2e7f1651 Combat Damage Step
    '510.2': 1d58be269c Combat Damage Step
    '510.3': 1f324e32f9 Combat Damage Step
    510.3a: f08e2802ae Combat Damage Step
    '510.4': 357d79db37 Combat Damage Step
    '511.1': 8419cc8f55 End of Combat Step
    '511.2': 0a9bb875df End of Combat Step
    '511.3': 5deabe4fd5 End of Combat Step
    '513.1': 254f302674 End Step
    513.1a: 1b6ac71014 End Step
    '513.2': 756ea1ec4b End Step
    '514.1': 2856201044 Cleanup Step
    '514.2': 33da13abe7 Cleanup Step
    '514.3': 197ae98871 Cleanup Step
    514.3a: db02bd38d2 Cleanup Step
    601.1a: 76b995dede Casting Spells
    '601.2': d49cbd4713 Casting Spells
    601.2a: f0e58a869e Casting Spells
    601.2b: 6ade8f132a Casting Spells
    601.2c: 160627ab27 Casting Spells
    601.2d: bb15044d8e Casting Spells
    601.2e: ad2a5c9750 Casting Spells
    601.2f: 0e17c6ddfa Casting Spells
    601.2g: 32d608df2a Casting Spells
    601.2h: 2491970a82 Casting Spells
    601.2i: 73c2512d61 Casting Spells
    '601.3': fb406667fe Casting Spells
    601.3a: 79768f030d Casting Spells
    601.3b: 60a7d56289 Casting Spells
    601.3e: 182afd629a Casting Spells
    601.6a: d3c1868304 Casting Spells
    '602.1': 454b6d0a3f Activating Activated Abilities
    602.1a: 53cc913701 Activating Activated Abilities
    602.1b: 7d3d0f2275 Activating Activated Abilities
    602.1c: 2dcf9f651f Activating Activated Abilities
    '602.2': 5142c64414 Activating Activated Abilities
    602.2a: 3860bf9a2f Activating Activated Abilities
    602.2b: d3f1d2a2c3 Activating Activated Abilities
    '602.5': 8cd6fecaa6 Activating Activated Abilities
    602.5a: 237bda5ce5 Activating Activated Abilities
    602.5b: c9b710207d Activating Activated Abilities
    602.5c: 1d4232a9ee Activating Activated Abilities
    602.5d: 458b5270fb Activating Activated Abilities
    '603.1': 98a2592cad Handling Triggered Abilities
    '603.2': c2f0302b50 Handling Triggered Abilities
    603.2a: ba9d58720f Handling Triggered Abilities
    603.2b: b433de3ea0 Handling Triggered Abilities
    603.2c: 41ddd8bf68 Handling Triggered Abilities
    603.2d: bbfbfb5bf9 Handling Triggered Abilities
    603.2e: 13ad000149 Handling Triggered Abilities
    603.2g: 115742b840 Handling Triggered Abilities
    603.2h: 13523003e3 Handling Triggered Abilities
    '603.3': bc394067e4 Handling Triggered Abilities
    603.3a: ae9c700f6e Handling Triggered Abilities
    603.3b: d3370962bd Handling Triggered Abilities
    603.3c: d809eedd3b Handling Triggered Abilities
    603.3d: 8c4d51c158 Handling Triggered Abilities
    '603.4': 7a311e5c38 Handling Triggered Abilities
    '603.5': 51f3667065 Handling Triggered Abilities
    '603.6': 016d10ac72 Handling Triggered Abilities
    603.6a: acc3223799 Handling Triggered Abilities
    603.6b: edb3c10528 Handling Triggered Abilities
    603.6c: fa0faa6a59 Handling Triggered Abilities
    603.6d: fc95cc6367 Handling Triggered Abilities
    603.6e: 37e5900cc6 Handling Triggered Abilities
    '603.7': 1611efce27 Handling Triggered Abilities
    603.7a: 8419611cfb Handling Triggered Abilities
    603.7b: a367119fe6 Handling Triggered Abilities
    603.7c: 1472eb71de Handling Triggered Abilities
    603.7d: d23ef93022 Handling Triggered Abilities
    603.7e: cfcead136c Handling Triggered Abilities
    '603.8': a4f7c0ccc4 Handling Triggered Abilities
    '603.9': c147435153 Handling Triggered Abilities
    '603.10': 391965eed7 Handling Triggered Abilities
    603.10a: b963259f1a Handling Triggered Abilities
    '603.12': c2e9abd890 Handling Triggered Abilities
    '604.1': 3c64c24497 Handling Static Abilities
    '604.2': bac479aec9 Handling Static Abilities
    '604.3': 155c5f8849 Handling Static Abilities
    604.3a: 74293561c2 Handling Static Abilities
    '604.4': 36ed446a6b Handling Static Abilities
    605.1a: c5047e9c9a Mana Abilities
    605.1b: abfd667dc8 Mana Abilities
    605.3a: 39cb4b2d2d Mana Abilities
    605.3b: 5b0f108667 Mana Abilities
    605.4a: 7f89f747cc Mana Abilities
    605.5a: ee055f12b2 Mana Abilities
    605.5b: 71da00c4fc Mana Abilities
    '606': 9f964052de Loyalty Abilities
    '606.2': a1990bbcf1 Loyalty Abilities
    '606.3': 8d9624357f Loyalty Abilities
    '606.4': fb626fc9b5 Loyalty Abilities
    '606.6': 52ffb27ed6 Loyalty Abilities
    '607.1': d7b2eb62a3 Linked Abilities
    607.2a: c6050bb38f Linked Abilities
    607.2d: 1ebbe8a23d Linked Abilities
    '607.3': 8185383497 Linked Abilities
    '607.5': 3c42ff6004 Linked Abilities
    607.5a: c82bc856e9 Linked Abilities
    '608.1': 3d6b43966a Resolving Spells and Abilities
    608.2a: 6c34dd4470 Resolving Spells and Abilities
    608.2b: d10ec25b09 Resolving Spells and Abilities
    608.2c: a54a86a36b Resolving Spells and Abilities
    608.2d: 67ac178597 Resolving Spells and Abilities
    608.2e: 3f0d2aa8eb Resolving Spells and Abilities
    608.2f: 49e82963d8 Resolving Spells and Abilities
    608.2g: 7c0a374465 Resolving Spells and Abilities
    608.2h: 5ade2c8ffd Resolving Spells and Abilities
    608.2i: 6a44be139a Resolving Spells and Abilities
    608.2j: 23c3bf60c8 Resolving Spells and Abilities
    608.2k: 6b80291122 Resolving Spells and Abilities
    608.2m: 5546a30f7d Resolving Spells and Abilities
    608.2n: a3915074f2 Resolving Spells and Abilities
    608.3a: 439b20105e Resolving Spells and Abilities
    608.3b: ae62fb8a08 Resolving Spells and Abilities
    608.3e: 8ed212b31b Resolving Spells and Abilities
    608.3f: 1272f9e94b Resolving Spells and Abilities
    '609.2': 78aab38b0e Effects
    '609.3': 6524f42aae Effects
    '609.4': 2523c21638 Effects
    609.4b: 5ece6aeeff Effects
    609.7a: f19a53e75b Effects
    609.7b: 7293a9db30 Effects
    '610.3': 1ae33567ed One-Shot Effects
    610.3a: d00487b9ed One-Shot Effects
    610.3b: 5a37500ea3 One-Shot Effects
    610.3c: 92db9682c7 One-Shot Effects
    610.3d: e5a6f27088 One-Shot Effects
    611.2a: a36e6eab49 Continuous Effects
    611.2b: dade150999 Continuous Effects
    611.2c: 46eddcda1d Continuous Effects
    611.2d: 6973aa46fb Continuous Effects
    611.2e: 22af463dc1 Continuous Effects
    611.3a: 511f30a5ff Continuous Effects
    611.3b: d167569761 Continuous Effects
    611.3c: 2c9952a88c Continuous Effects
    '612.1': 1262374534 Text-Changing Effects
    '612.2': 36fdb92634 Text-Changing Effects
    612.2a: 3afb565985 Text-Changing Effects
    '612.3': 6bef876a43 Text-Changing Effects
    '613.1': c1eb2aacd2 Interaction of Continuous Effects
    613.1a: 0687b310ee Interaction of Continuous Effects
    613.1b: be2aa9bafe Interaction of Continuous Effects
    613.1d: 61e329b982 Interaction of Continuous Effects
    613.1e: d32a2778eb Interaction of Continuous Effects
    613.1f: 5c92855217 Interaction of Continuous Effects
    613.1g: f38c497f03 Interaction of Continuous Effects
    613.2a: d17840cf6e Interaction of Continuous Effects
    '613.3': 6b286bb9b5 Interaction of Continuous Effects
    '613.4': 067b8003b4 Interaction of Continuous Effects
    613.4a: 8fdbd67372 Interaction of Continuous Effects
    613.4b: ade32005d6 Interaction of Continuous Effects
    613.4c: bdbf66dbd7 Interaction of Continuous Effects
    613.4d: ab298ee2c4 Interaction of Continuous Effects
    '613.5': 80a66f2cbe Interaction of Continuous Effects
    '613.6': 11b7f2587b Interaction of Continuous Effects
    '613.7': 221266f06e Interaction of Continuous Effects
    613.7a: 55ac2b2eb8 Interaction of Continuous Effects
    613.7b: d1b19d2abb Interaction of Continuous Effects
    613.7c: a549afcb24 Interaction of Continuous Effects
    613.7d: 05825611ff Interaction of Continuous Effects
    613.7e: d9b8b8fd76 Interaction of Continuous Effects
    613.7f: 08074f67e4 Interaction of Continuous Effects
    613.7g: 54e2289e7d Interaction of Continuous Effects
    613.7m: 72dfaea9c6 Interaction of Continuous Effects
    '613.8': 12545a2cf5 Interaction of Continuous Effects
    613.8a: 29ce9b2bbe Interaction of Continuous Effects
    613.8b: 6fefcbdaa7 Interaction of Continuous Effects
    '613.9': c465f39d12 Interaction of Continuous Effects
    '613.10': 69268f7af7 Interaction of Continuous Effects
    '613.11': 46d126b6a0 Interaction of Continuous Effects
    '614.1': 05a3ef1b92 Replacement Effects
    614.1a: 50bb634596 Replacement Effects
    614.1b: 13407268c2 Replacement Effects
    614.1c: 4bfc4f1202 Replacement Effects
    614.1d: 634ef5b3a7 Replacement Effects
    614.1e: 1606d03276 Replacement Effects
    '614.2': 6d8a067a43 Replacement Effects
    '614.4': 59f009af12 Replacement Effects
    '614.5': e767ffa9b2 Replacement Effects
    '614.6': a8f0618825 Replacement Effects
    '614.7': dd770d187b Replacement Effects
    614.7a: 16d98766fe Replacement Effects
    '614.8': f2e712ef33 Replacement Effects
    '614.9': aab8e1cfa7 Replacement Effects
    '614.10': 614d87ba45 Replacement Effects
    614.10a: 3350c1163c Replacement Effects
    '614.11': f8c441d193 Replacement Effects
    614.11a: 691b37c855 Replacement Effects
    614.11b: ef62a377f2 Replacement Effects
    '614.12': a99cdf8547 Replacement Effects
    614.12a: 95cc78972d Replacement Effects
    614.12c: 90a1155905 Replacement Effects
    614.13a: a7fae604d3 Replacement Effects
    614.13b: 09f9c4c02a Replacement Effects
    '614.15': d7769a07c4 Replacement Effects
    '614.16': 8c6bd7c142 Replacement Effects
    '614.17': 7818e22164 Replacement Effects
    614.17b: a027a459d7 Replacement Effects
    614.17c: 1cbc219f6c Replacement Effects
    614.17d: 1b629a038a Replacement Effects
    '615.1': 70fade5a78 Prevention Effects
    615.1a: 663e2e57dc Prevention Effects
    '615.4': f7a289b410 Prevention Effects
    '615.5': 98e05d4dd6 Prevention Effects
    '615.6': 7de554c4c1 Prevention Effects
    '615.7': f2ee5cc2f3 Prevention Effects
    '615.8': 72687c188c Prevention Effects
    '615.9': 2395d80c44 Prevention Effects
    '615.10': 45a0555285 Prevention Effects
    '615.12': 49ea498a2b Prevention Effects
    '616.1': 95e9f275b1 Interaction of Replacement and/or Prevention Effects
    616.1a: 3aa705011c Interaction of Replacement and/or Prevention Effects
    616.1b: 8306dc9052 Interaction of Replacement and/or Prevention Effects
    616.1c: 895c6bbcf7 Interaction of Replacement and/or Prevention Effects
    616.1e: 40ef92abb8 Interaction of Replacement and/or Prevention Effects
    616.1f: 648f87e675 Interaction of Replacement and/or Prevention Effects
    616.1g: 03cc650221 Interaction of Replacement and/or Prevention Effects
    '616.2': 1b50477a2c Interaction of Replacement and/or Prevention Effects
    '700.1': 3b09272fd2 General
    '700.2': 9e806e35ef General
    700.2a: a054b51950 General
    700.2b: 5469271ae4 General
    700.2c: 7472ecac63 General
    700.2d: 6e23d17f7c General
    700.2f: 4fb80589d9 General
    700.2g: 840565aef1 General
    700.2h: 1943089bb5 General
    700.3a: 213c0b52c7 General
    700.3d: 3020bc9385 General
    '700.4': 64ebf4324e General
    '700.5': 102a1b6b57 General
    '700.6': f891ece45c General
    '700.7': 9998fc17b7 General
    '700.8': 87d47eda71 General
    700.8b: 2148aa5b8e General
    '700.9': 6d94582114 General
    '700.13': 3b9d652cf9 General
    '701.2': 200c7e6220 Activate
    '701.3': a919007637 Attach
    701.3a: d3225577f3 Attach
    701.3b: 086ffe01dd Attach
    '701.4': 30b69f6a31 Behold
    '701.5': 603705cc26 Cast
    701.5a: 596cb3249d Cast
    '701.6': efe899c745 Counter
    701.6a: 55b42811cd Counter
    701.6b: 930b5d2c6e Counter
    '701.7': fa8847b0c3 Create
    701.7a: e85eee07ad Create
    701.7b: d4ab410a80 Create
    '701.8': 6f61ec5c7a Destroy
    701.8a: 2674756f9b Destroy
    701.8b: 07fef7eda1 Destroy
    '701.9': 109fa9f54c Discard
    701.9a: ba9114f787 Discard
    701.9b: 77334819be Discard
    701.9c: b73190412c Discard
    '701.10': 2ce06a9e7f Double
    701.10a: 7aa6b61413 Double
    701.10b: 424d0a0216 Double
    701.10d: aff9443f27 Double
    701.10e: 39422af5ac Double
    701.10f: 58ea123a25 Double
    '701.11': aea96c13c0 Triple
    '701.12': ab27b729d9 Exchange
    701.12a: b8bfe08011 Exchange
    701.12b: 39dd5e97bd Exchange
    701.12c: 02d0c429da Exchange
    701.12g: 18772f1180 Exchange
    '701.13': 55ab75d85a Exile
    701.13a: bf07c6c406 Exile
    '701.14': 23b6a8f399 Fight
    701.14a: fc2c4fa7fe Fight
    701.14b: 1a8294a673 Fight
    701.14c: ddf4759693 Fight
    701.14d: 3686fa6339 Fight
    '701.15': 143c30fe16 Goad
    701.15a: ef01583c1b Goad
    701.15b: 3389449bf6 Goad
    701.15c: bcb7516566 Goad
    '701.16': 29ba694787 Investigate
    '701.17': 901fac08e3 Mill
    701.17a: 40b941a01c Mill
    701.17b: 0f4369800b Mill
    701.17c: 4a3a6f5b15 Mill
    '701.18': aba4cc9b8a Play
    701.18b: 72bc48173f Play
    '701.19': 459ba967bb Regenerate
    701.19a: b218747442 Regenerate
    701.19c: 1cdf614588 Regenerate
    '701.20': 419a636ccc Reveal
    701.20a: 6aa8f61018 Reveal
    701.20b: d856f262ef Reveal
    '701.21': d17bd922ea Sacrifice
    701.21a: a31281e7a6 Sacrifice
    '701.22': 73c46de911 Scry
    701.22a: 614920e9cd Scry
    701.22b: b38e69849e Scry
    701.22d: 2b6c8196cd Scry
    '701.23': 2419329067 Search
    701.23a: db1179f9d1 Search
    701.23b: 3f96942614 Search
    701.23d: 74e1eb9f5f Search
    701.23e: 42112f17aa Search
    701.23f: d266bd80eb Search
    '701.24': 8f30a852b7 Shuffle
    701.24b: 933b22794b Shuffle
    701.24c: 5238875fa3 Shuffle
    701.24d: 8b827f3d94 Shuffle
    '701.25': 343b5b500d Surveil
    701.25a: e0698d773d Surveil
    '701.26': 0fe9eb02ad Tap and Untap
    701.26a: 55b2664e18 Tap and Untap
    701.26b: 38b89d6140 Tap and Untap
    '701.27': aa214ea383 Transform
    701.27a: 5ed70cbc77 Transform
    701.27b: 116e00fd7e Transform
    701.27c: ead06e0a3d Transform
    701.27f: ed060d1d8b Transform
    '701.28': c47579671e Convert
    '701.29': 352fc3f12b Fateseal
    '701.30': 15a5a49734 Clash
    '701.31': 0fd7aeb210 Planeswalk
    '701.32': f01b1ab0af Set in Motion
    '701.33': df864c0596 Abandon
    '701.34': ec971a9b64 Proliferate
    701.34a: 7a83360ce6 Proliferate
    '701.35': d0b5009d20 Detain
    '701.36': f1010f5da5 Populate
    701.36a: 8ab64f7557 Populate
    '701.37': e9ac8d78f3 Monstrosity
    701.37a: 3b73f390d6 Monstrosity
    701.37b: df4ef19c1e Monstrosity
    '701.38': ab274474a6 Vote
    '701.39': 26dca1726d Bolster
    701.39a: 6f6d796c09 Bolster
    '701.40': 05b3abf257 Manifest
    701.40a: b8cb75bac5 Manifest
    701.40b: 2b0fae5166 Manifest
    701.40c: 6c953fa5c5 Manifest
    701.40d: 7851f320ea Manifest
    701.40e: 6468683b9f Manifest
    701.40f: 84e1fbb6d9 Manifest
    701.40g: 30dae8bd7b Manifest
    '701.41': a18603086e Support
    '701.42': cfe6a6676d Meld
    701.42b: 19f810f3db Meld
    701.42c: 124df56074 Meld
    '701.43': 4eac0cdd1f Exert
    701.43a: a6946d50a4 Exert
    701.43b: baca5da904 Exert
    '701.44': 6f281157ab Explore
    701.44a: ac740f44b4 Explore
    701.44b: 6eb908b0e8 Explore
    701.44c: 34a62a6b60 Explore
    '701.45': 63ebfab6ce Assemble
    '701.46': f1f61cc721 Adapt
    '701.47': f921d18890 Amass
    701.47a: 53d66a470c Amass
    '701.48': 6a8da52e92 Learn
    '701.49': 699479bb18 Venture into the Dungeon
    701.49a: 96376e2700 Venture into the Dungeon
    701.49b: 08f785865a Venture into the Dungeon
    '701.50': 5e93776236 Connive
    701.50b: cf6a69c294 Connive
    '701.51': a26cd7ebed Open an Attraction
    '701.52': 6dfac32b5f Roll to Visit Your Attractions
    '701.53': 94e3dcac16 Incubate
    '701.54': 884cec7f5f The Ring Tempts You
    '701.55': cb462f0ff7 Face a Villainous Choice
    '701.56': 56726f49ff Time Travel
    '701.57': 5b90071aea Discover
    701.57a: b91287afd8 Discover
    '701.58': bf25637b0f Cloak
    '701.59': c71139b205 Collect Evidence
    '701.60': 982776aa0b Suspect
    '701.61': c39e5817b2 Forage
    '701.62': 9aa9bb8c8c Manifest Dread
    '701.63': 93a8039471 Endure
    '701.64': 49f756463a Harness
    '701.65': 7decef8831 Airbend
    '701.66': e5005fd8c5 Earthbend
    '701.67': a9ea4e1780 Waterbend
    '701.68': 9f8050c7b3 Blight
    '701.69': 599f8341fe Heal
    '701.70': fde2b189f6 Recruit
    '702.2': a55f0d13af Deathtouch
    702.2b: a15492f4e3 Deathtouch
    702.2c: f3207b4ab4 Deathtouch
    702.2d: 10d829d13e Deathtouch
    702.2e: 589a9759f6 Deathtouch
    '702.3': 7246d2b2b9 Defender
    702.3b: 96ca348e1c Defender
    '702.4': b928476635 Double Strike
    702.4b: deac8a0447 Double Strike
    702.4c: 18645caedf Double Strike
    702.4d: e52c08a1aa Double Strike
    '702.5': 4775e91d5c Enchant
    702.5a: 429a44512e Enchant
    '702.6': 26f963c92b Equip
    702.6a: ec3174c885 Equip
    '702.7': a13fc436cf First Strike
    702.7b: 158073c94d First Strike
    702.7c: 26972feb91 First Strike
    '702.8': 851e43bd44 Flash
    702.8a: f9015572b2 Flash
    '702.9': a1f95e4f6e Flying
    702.9b: 643b93ab5e Flying
    '702.10': 49fa6d753c Haste
    702.10b: 94865b1cbf Haste
    702.10c: 600404d8a7 Haste
    '702.11': 13c332cb0f Hexproof
    702.11b: d87d7b9a3f Hexproof
    702.11c: cf3dba23d8 Hexproof
    702.11d: c4738785dd Hexproof
    '702.12': c76e43455b Indestructible
    702.12b: 830648ec02 Indestructible
    '702.13': ffa53c9ada Intimidate
    702.13b: eb849d4b63 Intimidate
    '702.14': 5772d2ef6d Landwalk
    702.14c: 250197427c Landwalk
    '702.15': 8aa1ff60cc Lifelink
    702.15b: 9d68f3db9a Lifelink
    702.15c: 778f6bab84 Lifelink
    702.15d: 4228d801ed Lifelink
    702.15e: ed7776d92c Lifelink
    702.15f: 5dd955cb46 Lifelink
    '702.16': 433c3507c3 Protection
    702.16a: b0cd782765 Protection
    702.16b: 6052ba3fea Protection
    702.16c: d1152a3401 Protection
    702.16d: 765b6ef021 Protection
    702.16e: 0755070d7a Protection
    702.16f: d1dfb9318c Protection
    702.16j: 82f0b39e45 Protection
    702.16k: b51494419d Protection
    702.16n: 936c1e0f50 Protection
    '702.17': ed4561f685 Reach
    702.17b: 230f9b3b5f Reach
    '702.18': 0652cc8a43 Shroud
    702.18a: d27e0a2a59 Shroud
    '702.19': 21f692d2c8 Trample
    702.19a: f66380f870 Trample
    702.19b: 53891d7f90 Trample
    702.19c: 0592faac1f Trample
    702.19d: 5b6e42086a Trample
    702.19f: 9680f7b09c Trample
    '702.20': 6077e63824 Vigilance
    702.20b: 8855cc5501 Vigilance
    '702.21': 96b8f576c7 Ward
    702.21a: 1ff080fe62 Ward
    '702.22': 1adaadac5f Banding
    702.22h: d322ff3832 Banding
    702.22j: c29e7221d1 Banding
    '702.23': 8dd9b085ad Rampage
    '702.24': a8047f5548 Cumulative Upkeep
    702.24a: b7a580824a Cumulative Upkeep
    '702.25': 87d8b63a5e Flanking
    702.25a: 8f79bfb7f7 Flanking
    702.25b: 165039ace5 Flanking
    '702.26': 8d48b03b28 Phasing
    702.26a: 79f51d27c1 Phasing
    702.26b: 0ba88f2d37 Phasing
    702.26d: e5deeb638f Phasing
    702.26f: 410075c164 Phasing
    702.26g: f37efb9f85 Phasing
    702.26m: 4f1a1feb79 Phasing
    '702.27': 6733b79462 Buyback
    702.27a: e028f425fb Buyback
    '702.28': 0bb09d8060 Shadow
    702.28b: 155601c8d8 Shadow
    '702.29': d14787ecd4 Cycling
    702.29a: 946af11e11 Cycling
    702.29c: 1165251f61 Cycling
    702.29d: d410731c86 Cycling
    702.29e: 43f1f625a4 Cycling
    702.29f: 3522b22dcf Cycling
    '702.30': 092c79e8f8 Echo
    702.30a: 1c37a0d87d Echo
    '702.31': 1ebd995c77 Horsemanship
    '702.32': 49f1cc89c0 Fading
    '702.33': b11c64a282 Kicker
    702.33a: aa946b9bfa Kicker
    702.33d: 404f794207 Kicker
    702.33g: 49a166b00b Kicker
    '702.34': 167a4f0f96 Flashback
    702.34a: 0052d8565d Flashback
    '702.35': 1642c1186f Madness
    702.35a: 9b179d7503 Madness
    702.35b: 3b8fd4957e Madness
    '702.36': 58d54e7c75 Fear
    702.36b: 110258682a Fear
    '702.37': f5f61e927c Morph
    702.37a: 9b208ae728 Morph
    702.37b: 9486922a6f Morph
    702.37c: e7ce48c36a Morph
    702.37e: 99fa1b8e4f Morph
    '702.38': 29e60c5e58 Amplify
    '702.39': 5b091bdd85 Provoke
    '702.40': 9a105749cf Storm
    702.40a: 7896bdcc84 Storm
    '702.41': 74283e2216 Affinity
    702.41a: 554df6fcd0 Affinity
    '702.42': cfbf5656b9 Entwine
    '702.43': 0511abcb24 Modular
    702.43a: fb59aa28cb Modular
    '702.44': 18bc252d5f Sunburst
    702.44b: ca56057818 Sunburst
    '702.45': 0dd22cbbe8 Bushido
    '702.46': e3b8a4ef7e Soulshift
    '702.47': a067c68e29 Splice
    702.47a: 07bba23e38 Splice
    702.47c: 07ec02e809 Splice
    '702.48': 5691093abe Offering
    '702.49': 9e3169df53 Ninjutsu
    702.49a: 199b555c5c Ninjutsu
    702.49c: 417d76ad05 Ninjutsu
    '702.50': 49a70bd1e7 Epic
    '702.51': 4f24efc32c Convoke
    702.51a: 437c3e62d5 Convoke
    702.51b: 3d87229921 Convoke
    '702.52': d091318755 Dredge
    702.52a: d74dafa73c Dredge
    702.52b: ffd88b057b Dredge
    '702.53': af0e6100f2 Transmute
    '702.54': 18e49607b5 Bloodthirst
    '702.55': 6c8d4a2c6c Haunt
    '702.56': b23b068c81 Replicate
    '702.57': 59f0db4785 Forecast
    '702.58': 4e762e9903 Graft
    '702.59': ec3915f542 Recover
    '702.60': 591b66b117 Ripple
    '702.61': a252868e98 Split Second
    702.61a: 0a34a72b8d Split Second
    702.61b: 56c1725a80 Split Second
    '702.62': f516e6c264 Suspend
    702.62a: 59bea5fdd3 Suspend
    702.62b: 77d155fdd5 Suspend
    702.62c: bb9c8c503a Suspend
    702.62d: 0c6bf2e4ee Suspend
    '702.63': 00aa382d04 Vanishing
    702.63a: 92260ccb36 Vanishing
    '702.64': 22b090dd46 Absorb
    '702.65': 076692905b Aura Swap
    '702.66': 9480e2c096 Delve
    702.66a: ed14925548 Delve
    702.66b: e401ae7a72 Delve
    '702.67': 4a58c6bdbb Fortify
    '702.68': f44faea484 Frenzy
    '702.69': ad48102b7b Gravestorm
    '702.70': 847f5804f3 Poisonous
    '702.71': 7ddc6f10e3 Transfigure
    '702.72': d14a7310bd Champion
    702.72a: 3484aa06d8 Champion
    '702.73': 2d1d832507 Changeling
    702.73a: a53596fcca Changeling
    '702.74': a04e52d895 Evoke
    702.74a: 3df397a652 Evoke
    '702.75': fbaccf0ecf Hideaway
    '702.76': 95c00a540a Prowl
    '702.77': 5c17fb27fc Reinforce
    '702.78': 921a320aa9 Conspire
    '702.79': 1c61425b1b Persist
    702.79a: d8e004f636 Persist
    '702.80': c878000952 Wither
    702.80a: 8fbe8a49b9 Wither
    '702.81': df349a092a Retrace
    '702.82': 8e11386019 Devour
    '702.83': c8dc432b1f Exalted
    702.83a: ea472e98c8 Exalted
    702.83b: f3541c3f77 Exalted
    '702.84': 51fb08d94e Unearth
    702.84a: 7b736ee41f Unearth
    '702.85': fd782ad6a7 Cascade
    702.85a: 07f92765ef Cascade
    702.85c: 0ef0ebdfcf Cascade
    '702.86': 7c9f70f012 Annihilator
    702.86a: fe167eb4d5 Annihilator
    '702.87': 3564675ea7 Level Up
    702.87a: e329f84ec9 Level Up
    '702.88': e647f94eff Rebound
    702.88a: 9d3a7ffb3a Rebound
    '702.89': 76d4e72cee Umbra Armor
    702.89a: 149b971d63 Umbra Armor
    '702.90': b396bd3ffb Infect
    702.90b: 6f64e68baf Infect
    702.90c: 08082fe868 Infect
    '702.91': 4a3a8add08 Battle Cry
    '702.92': 4ca65a6c20 Living Weapon
    702.92a: 3f7f72bb96 Living Weapon
    '702.93': cd93151243 Undying
    702.93a: a400f6306e Undying
    '702.94': 04e84b3a86 Miracle
    702.94a: a08b736d35 Miracle
    '702.95': 80dea4489a Soulbond
    702.95a: 60d165c2ba Soulbond
    702.95c: b38e67b197 Soulbond
    702.95e: 87456bf52a Soulbond
    '702.96': ef527af5f7 Overload
    702.96a: d72ea67f8e Overload
    702.96b: 3d1e71d60e Overload
    '702.97': 8f781b5e8f Scavenge
    '702.98': 8509984c0d Unleash
    '702.99': c806cd9c71 Cipher
    '702.100': b200897121 Evolve
    702.100a: fe68c45e4d Evolve
    '702.101': afe6e3be5b Extort
    '702.102': 125c521a95 Fuse
    702.102a: 1492e41dad Fuse
    702.102b: 5247fb1d32 Fuse
    '702.103': 439caa0d2e Bestow
    702.103b: ad31574479 Bestow
    702.103e: 9eb41a468e Bestow
    702.103f: 87459db6b0 Bestow
    '702.104': 70edfd75bd Tribute
    '702.105': d377a572a5 Dethrone
    '702.106': 5fae6c4d30 Hidden Agenda
    '702.107': edb442f20f Outlast
    '702.108': 08ccccb1a4 Prowess
    702.108a: c0ed014ee7 Prowess
    '702.109': af9d2c92dd Dash
    702.109a: 3b2fe4b3c8 Dash
    '702.110': 04da09655d Exploit
    702.110a: 3b1e2ef4b3 Exploit
    702.110b: 9c177febb0 Exploit
    '702.111': 29f02fa6bd Menace
    702.111b: 76a0e222f3 Menace
    '702.112': a27d4c91b0 Renown
    '702.113': cdd35a708c Awaken
    '702.114': 818a5ed747 Devoid
    702.114a: c2fcaca474 Devoid
    '702.115': 6eb7f2ea8f Ingest
    '702.116': 71d2ce39cc Myriad
    702.116a: 2f80fd141b Myriad
    '702.117': 41ef29df4a Surge
    '702.118': 0f39d798a0 Skulk
    '702.119': 15275743f9 Emerge
    702.119a: 5be656ad38 Emerge
    '702.120': f965e5fbf9 Escalate
    '702.121': c5f5aae976 Melee
    '702.122': 9cae07a2e9 Crew
    702.122a: aa4e11ff26 Crew
    '702.123': c26f1f66ef Fabricate
    '702.124': 7f3fa48ca8 Partner
    702.124c: f27e89e2b4 Partner
    702.124d: 35a977395b Partner
    702.124f: 82500c2741 Partner
    '702.125': c016d50d4a Undaunted
    '702.126': 3e2d23643f Improvise
    702.126a: 0fece0c328 Improvise
    702.126b: 8429c68269 Improvise
    '702.127': bf648e3127 Aftermath
    702.127a: 6a1b7f3134 Aftermath
    '702.128': 342be03351 Embalm
    702.128a: bfcda5dbd3 Embalm
    '702.129': 49e53eff45 Eternalize
    702.129a: 384c6cc2ad Eternalize
    '702.130': 906dbff91c Afflict
    '702.131': 2ea802eeb4 Ascend
    702.131b: ac380fdc76 Ascend
    702.131c: 1cb2992b75 Ascend
    '702.132': 7b0363b655 Assist
    '702.133': 311c1d567f Jump-Start
    '702.134': d9d771df57 Mentor
    702.134a: 75e19ed857 Mentor
    '702.135': 953f9a66ca Afterlife
    '702.136': fccda8faef Riot
    '702.137': 52cfa94401 Spectacle
    '702.138': b3140286ac Escape
    702.138a: 94e1ae1e96 Escape
    702.138b: b28fc77db5 Escape
    '702.139': c989edf182 Companion
    702.139a: 65c6ad41a6 Companion
    702.139d: c1cc169bf9 Companion
    '702.140': 3f440ef4a0 Mutate
    702.140a: d63f4138da Mutate
    702.140b: 673081936d Mutate
    702.140c: 1f1da7154f Mutate
    702.140e: 5036ef51c0 Mutate
    '702.141': f7b4ccaa2c Encore
    '702.142': d265d1416b Boast
    '702.143': 4871c53c82 Foretell
    702.143a: bd5cdfd475 Foretell
    '702.144': a65dd3628d Demonstrate
    '702.145': aec706e64b Daybound and Nightbound
    702.145b: dc589bc5c9 Daybound and Nightbound
    702.145e: c62aff51d4 Daybound and Nightbound
    '702.146': 2fba0a7b10 Disturb
    702.146a: e4b66cfaa5 Disturb
    '702.147': 86efca2fc6 Decayed
    '702.148': c301c5af51 Cleave
    '702.149': c2fb788c7d Training
    '702.150': 3cab97439c Compleated
    '702.151': d76dc3b170 Reconfigure
    702.151b: 555aa39336 Reconfigure
    '702.152': 9cafe03be4 Blitz
    '702.153': 2ad2022fdd Casualty
    702.153a: c6ce0b5807 Casualty
    '702.154': 4e1022fda3 Enlist
    '702.155': 0c68f838b8 Read Ahead
    '702.156': 94f02eaacd Ravenous
    '702.157': 1bd3279565 Squad
    '702.158': c4dfb71a55 Space Sculptor
    '702.159': f0e68ac26d Visit
    '702.160': b34563e2eb Prototype
    '702.161': 7dfb107283 Living Metal
    '702.162': 22f5b443c8 More Than Meets the Eye
    '702.163': 00a71624ef For Mirrodin!
    '702.164': 04651cd5fa Toxic
    702.164b: 51a30a73ce Toxic
    702.164c: 0733ff7bcc Toxic
    '702.165': 54d00d8677 Backup
    '702.166': 60bca9331d Bargain
    '702.167': 355543f790 Craft
    '702.168': 83180b745c Disguise
    '702.169': ca7b733303 Solved
    '702.170': 0f3850ab36 Plot
    702.170d: 2e4f5456c0 Plot
    '702.171': ba08dad18a Saddle
    '702.172': 994398b90c Spree
    '702.173': 27d1238b8b Freerunning
    '702.174': a1954b15a7 Gift
    '702.175': 6cf5ee09ce Offspring
    '702.176': 980a002c4d Impending
    '702.177': 3592f48abb Exhaust
    '702.178': f8d2602b64 Max Speed
    '702.179': ee124fd758 Start Your Engines!
    '702.180': 27d7f9b410 Harmonize
    '702.181': 61fb11e9a8 Mobilize
    '702.182': 648a6cf4d9 Job Select
    '702.183': 6e1740b4bc Tiered
    '702.184': 9b4ef3e5b7 Station
    702.184a: 7049e1f3bd Station
    '702.185': da9e96b401 Warp
    '702.186': d4206ec23c ∞ (Infinity)
    '702.187': 9813624fc5 Mayhem
    '702.188': 8ae6233d4a Web-slinging
    '702.189': b9400c90bb Firebending
    '702.190': 94c75c39f2 Sneak
    '702.191': f679230253 Increment
    '702.192': cacd11bd74 Paradigm
    '702.193': 33eec2c102 Power-up
    '702.194': 9d9a67a66d Teamwork
    '702.195': d0cf83cb00 Storied
    '703.3': 6613883ae2 Turn-Based Actions
    '704.1': d176095772 State-Based Actions
    '704.3': 2abf2c8593 State-Based Actions
    '704.4': 801f0f21e4 State-Based Actions
    704.5a: 01c7732d9f State-Based Actions
    704.5b: 2aace1a534 State-Based Actions
    704.5c: e14387709f State-Based Actions
    704.5d: 68d5e8166a State-Based Actions
    704.5e: 1b1a80caf0 State-Based Actions
    704.5f: e904aff8b8 State-Based Actions
    704.5g: da1ae47b9b State-Based Actions
    704.5h: 7b24dc19a6 State-Based Actions
    704.5i: 7ef1b65bc0 State-Based Actions
    704.5j: cc001c3c4d State-Based Actions
    704.5k: a3cd85e762 State-Based Actions
    704.5m: 47d8d69e46 State-Based Actions
    704.5n: 640f930e94 State-Based Actions
    704.5p: 3a1667264b State-Based Actions
    704.5q: 61ec1f276d State-Based Actions
    704.5s: 5abf2fef43 State-Based Actions
    704.5v: 5190a3607c State-Based Actions
    704.5z: 5ed913d74d State-Based Actions
    704.6c: de88574c7e State-Based Actions
    704.6d: 1efa10e0b6 State-Based Actions
    '704.7': 99c8f01db2 State-Based Actions
    '704.8': 2dc39d233d State-Based Actions
    '705': 2e559c68e0 Flipping a Coin
    '705.2': 1ed40972b8 Flipping a Coin
    '706': 7fb14a0d22 Rolling a Die
    '706.2': e8d74b1b44 Rolling a Die
    706.2b: a9056c8e6d Rolling a Die
    '706.6': d24cbaabe7 Rolling a Die
    '707': 52fe9dec07 Copying Objects
    '707.2': 4abe421630 Copying Objects
    707.2a: 7898279f80 Copying Objects
    707.2b: 10c30b65bd Copying Objects
    '707.3': f23d0e2c54 Copying Objects
    '707.4': 11ae1dd230 Copying Objects
    '707.5': 9a59e719bb Copying Objects
    '707.6': a4c0d2662b Copying Objects
    '707.7': 1359d39e1d Copying Objects
    '707.8': fc039a3ad7 Copying Objects
    707.8a: 9c069097cc Copying Objects
    '707.9': bb6a3ad3d0 Copying Objects
    707.9a: 697c605af0 Copying Objects
    707.9b: a1065344cd Copying Objects
    707.9d: 6116d20796 Copying Objects
    707.9e: 1a1927db85 Copying Objects
    '707.10': 67496701e2 Copying Objects
    707.10a: de7aa6ac16 Copying Objects
    707.10b: 9540a145e5 Copying Objects
    707.10c: 439789a57c Copying Objects
    707.10d: c4d35d92bb Copying Objects
    707.10f: 95dd2ced41 Copying Objects
    '707.11': 60c7b91116 Copying Objects
    '707.12': b359dc7bfb Copying Objects
    '708': 06e0637358 Face-Down Spells and Permanents
    '708.2': 3bab5e9be3 Face-Down Spells and Permanents
    708.2a: 228976dd93 Face-Down Spells and Permanents
    '708.3': 8f66b7681f Face-Down Spells and Permanents
    '708.4': 462752d6c6 Face-Down Spells and Permanents
    '708.5': c2552aebf6 Face-Down Spells and Permanents
    '708.6': 00fa718bac Face-Down Spells and Permanents
    '708.7': 152b8c231d Face-Down Spells and Permanents
    '708.8': 1abb5d5151 Face-Down Spells and Permanents
    '708.9': b0ee126bb2 Face-Down Spells and Permanents
    '708.10': 6763ea78d0 Face-Down Spells and Permanents
    '709': 4ed30b7cbf Split Cards
    '709.3': d9f86fa7b8 Split Cards
    709.3a: 3535b7bad4 Split Cards
    709.3b: f3232b9a27 Split Cards
    709.3c: 8ff6671abf Split Cards
    '709.4': 54e72f8ffb Split Cards
    709.4a: b4ca7258f2 Split Cards
    709.4b: 9d9d5a7035 Split Cards
    709.4c: d8fb4d63f3 Split Cards
    '709.5': 9686af8178 Split Cards
    709.5d: dd011d2a47 Split Cards
    709.5e: c8e847305d Split Cards
    710.1c: bdc3e204cc Flip Cards
    '710.2': 64a805893c Flip Cards
    '711': b43944a4ac Leveler Cards
    711.2a: 79db5ec229 Leveler Cards
    '712': 630ee1c5ed Double-Faced Cards
    712.8a: 97820f5131 Double-Faced Cards
    712.8c: 54f39417dd Double-Faced Cards
    712.8e: 87e5281cd5 Double-Faced Cards
    712.8f: 03e649d44a Double-Faced Cards
    '712.9': 1dd2f54d47 Double-Faced Cards
    '712.11': 805fd3cc27 Double-Faced Cards
    712.11b: 080d1c47d8 Double-Faced Cards
    712.11c: a2ed59c6ad Double-Faced Cards
    '712.12': a9fe989b5c Double-Faced Cards
    '712.14': a34f14d877 Double-Faced Cards
    712.14a: 11691990c3 Double-Faced Cards
    712.14b: 42526c6fef Double-Faced Cards
    '712.15': a523e9e109 Double-Faced Cards
    712.15a: 7eb1be9be6 Double-Faced Cards
    '712.16': 5be02f43ab Double-Faced Cards
    '712.18': 175b3b0e98 Double-Faced Cards
    '712.19': 97359cc5b3 Double-Faced Cards
    '712.21': a057d417b0 Double-Faced Cards
    '713': 4011fd992f Substitute Cards
    '714': b461ae8033 Saga Cards
    714.2b: ff5e8f0676 Saga Cards
    714.2d: 1c92c4a06d Saga Cards
    714.3a: 3d4645fc6d Saga Cards
    714.3c: 08b18134e8 Saga Cards
    '714.4': 0a1c6ef9c2 Saga Cards
    '715': 5f253014a2 Adventurer Cards
    '715.3': 80924cf365 Adventurer Cards
    715.3a: e007479b44 Adventurer Cards
    715.3b: b582eac75b Adventurer Cards
    715.3c: 511a33ec03 Adventurer Cards
    715.3d: 0fcd2dd1b0 Adventurer Cards
    '715.4': b7fd38e090 Adventurer Cards
    '715.5': 2961ba1b43 Adventurer Cards
    '716': b924b34e35 Class Cards
    716.2a: 07c8e7c6d7 Class Cards
    716.2b: 8b7e9ae6b8 Class Cards
    '717': bd4ed5ff09 Attraction Cards
    '718': 2f680b7efb Prototype Cards
    718.3b: ed77d6f091 Prototype Cards
    718.3d: 0859348664 Prototype Cards
    '718.4': 294feb2beb Prototype Cards
    '719': faf07e7c9c Case Cards
    719.3a: dd68ca504a Case Cards
    719.3b: 0f0ee16635 Case Cards
    720.3d: 26c35ba7c5 Omen Cards
    '721': 4f454218a1 Station Cards
    721.2b: e60083a732 Station Cards
    722.3c: d8c58e145b Preparation Cards
    '723.1': 57035a6612 Controlling Another Player
    '723.4': 550a9b88a3 Controlling Another Player
    '723.5': e7bc773b6e Controlling Another Player
    723.5a: df630a3290 Controlling Another Player
    '723.6': 18fa8fea73 Controlling Another Player
    '724.1': 3fa887224b Ending Turns and Phases
    724.1b: d3dea6bffc Ending Turns and Phases
    724.1d: 34d5757934 Ending Turns and Phases
    724.1e: 60b1b4af9d Ending Turns and Phases
    '725.2': 965bd69034 The Monarch
    '725.4': 670295c03e The Monarch
    '726.2': 70fa57d8d0 The Initiative
    '726.4': b381735844 The Initiative
    '727.1': 5f073d4a88 Restarting the Game
    730.2a: f31aa0e170 Merging with Permanents
    730.2b: 87a90b2443 Merging with Permanents
    730.2c: a18fce8499 Merging with Permanents
    730.2d: 1ace77438f Merging with Permanents
    '730.3': be829dcff1 Merging with Permanents
    730.3c: 7eaabf76b4 Merging with Permanents
    '731.1': 61b1887591 Day and Night
    '731.2': 9e4ecb61c8 Day and Night
    731.2a: 28b20c72dc Day and Night
    731.2b: 069267163b Day and Night
    732.2a: 1c6f3d0d77 Taking Shortcuts
    732.2b: 01720dd61b Taking Shortcuts
    '732.3': 8102dfd8ff Taking Shortcuts
    '732.4': 605c231a89 Taking Shortcuts
    '732.5': 46fb7bbacf Taking Shortcuts
    '733.1': 5ae6ed9095 Handling Illegal Actions
    '8': 76b672f871 Multiplayer Rules
    800.4a: c60bf196fa General
    800.4b: c3f826eeb4 General
    800.4c: 8999c2c7f6 General
    800.4d: 12ffae296e General
    800.4e: 782a46962c General
    800.4f: 56b40aec7c General
    800.4g: 75fc746106 General
    800.4i: 42e4ce54dc General
    800.4j: 577ea57fc4 General
    800.4k: 2e1b325b54 General
    800.4m: 7d031da5f0 General
    '800.6': 1759f9d98b General
    '800.7': 7cde2f3037 General
    '801': 9e4abe9bbc Limited Range of Influence Option
    '802.2': ccd19873be Attack Multiple Players Option
    802.2a: 19dc5a1ffa Attack Multiple Players Option
    '802.3': aa26b55fe9 Attack Multiple Players Option
    '802.4': 18557ae3b1 Attack Multiple Players Option
    802.4a: a1eba8b494 Attack Multiple Players Option
    '803': 5d88e98c90 Attack Left and Attack Right Options
    '804': 5e9739a3e7 Deploy Creatures Option
    '805': 3e4d86bd9a Shared Team Turns Option
    805.4b: ad34387ac7 Shared Team Turns Option
    '805.8': e8a5abe8ee Shared Team Turns Option
    805.10b: e0cccbdb72 Shared Team Turns Option
    805.10d: 52945923cf Shared Team Turns Option
    '807': c13f0ac815 Grand Melee Variant
    '808': f2e5485aa1 Team vs. Team Variant
    '809': 4534153845 Emperor Variant
    '810': 19d7bbdf52 Two-Headed Giant Variant
    '810.4': 0f30680268 Two-Headed Giant Variant
    '810.5': 9dd1bb5160 Two-Headed Giant Variant
    '810.6': 042795ec09 Two-Headed Giant Variant
    '810.7': f17e2b2a59 Two-Headed Giant Variant
    810.8a: ead11fc0ec Two-Headed Giant Variant
    810.8d: e323e581dc Two-Headed Giant Variant
    '810.9': ead83be42d Two-Headed Giant Variant
    810.9a: d63825ff61 Two-Headed Giant Variant
    810.9b: 0bff88e759 Two-Headed Giant Variant
    810.9c: c75db75d94 Two-Headed Giant Variant
    810.9e: bf502f2a1a Two-Headed Giant Variant
    810.9g: c5fe9358b4 Two-Headed Giant Variant
    '810.10': ed976ef672 Two-Headed Giant Variant
    '811': 590c1f5ee7 Alternating Teams Variant
    '9': aa8f61cf82 Casual Variants
    '901': b53d7fece0 Planechase
    '901.3': 463509c098 Planechase
    '901.9': 745d5348e4 Planechase
    '903': fc2dff6ac3 Commander
    '903.3': d30439c05a Commander
    903.3a: 4b952d5075 Commander
    903.3c: 1ddf3345df Commander
    903.3d: 53c82738eb Commander
    '903.4': e10fcda2fa Commander
    903.4c: 738bd4cd33 Commander
    903.4d: f139921379 Commander
    903.4e: c4d4fd2f89 Commander
    903.4f: 61d13c28bd Commander
    903.5a: d97b4e6047 Commander
    903.5b: 4dd66cd914 Commander
    903.5c: 7f8a287b31 Commander
    903.5d: 1533b917c4 Commander
    903.5e: 47bc253e85 Commander
    '903.7': 2604abf0cf Commander
    '903.8': 350fb8dc7d Commander
    903.9a: 844c82c0db Commander
    903.9b: e6cb475185 Commander
    903.9c: a119ec710d Commander
    903.10a: 659f8fc660 Commander
    '903.11': ca1f0cebae Commander
    '904': b39d75c5a0 Archenemy
    '904.9': d61e88faa1 Archenemy
