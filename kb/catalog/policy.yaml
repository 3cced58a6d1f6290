# The rules enforcement level at which each document applies.
levels: {ipg: competitive, mtr: all, jar: regular}

# What judges call the sections of the IPG. By title, since numbers change between editions.
abbreviations:
  Game Play Errors: [GPE]
  Missed Trigger: [MT]
  Looking at Extra Cards: [LEC, LAEC, L@EC]
  Drawing Extra Cards: [DEC]
  Hidden Card Error: [HCE]
  Mulligan Procedure Error: [MPE]
  Game Rule Violation: [GRV]
  Failure to Maintain Game State: [FTMGS, FtMGS]
  Tournament Errors: [TE]
  Outside Assistance: [OA]
  Decklist Problem: [DLP]
  Deck/Decklist Problem: [DDLP, D/DLP]
  Limited Procedure Violation: [LPV]
  Communication Policy Violation: [CPV]
  Unsporting Conduct: [USC]
  Unsporting Conduct — Minor: [USC-Minor, USC Minor]
  Unsporting Conduct — Major: [USC-Major, USC Major]
  Improperly Determining a Winner: [IDW, IDAW, IDaW]
