# The site's quiz.
title: {en: Quiz, fr: Quiz}
invitation: {en: Train with the quiz, fr: S’entraîner avec le quiz}
on_topic: {en: Quiz on this topic, fr: Quiz sur ce thème}
lede:
  en: Ten situations. Decide, reveal the ruling and its rule, then mark yourself. Misses come back.
  fr: Dix situations. Tranchez, découvrez la décision et sa règle, puis notez-vous. Les erreurs reviennent.
standing:
  en: Each ruling says whose word it is. This is practice, not an official exam.
  fr: Chaque décision dit de qui elle vient. C’est un entraînement, pas un examen officiel.
needs_script:
  en: The quiz needs JavaScript. The topics read without it.
  fr: Le quiz demande JavaScript. Les thèmes se lisent sans.
nothing: {en: This site has no ruling to ask., fr: Ce site n’a aucune décision à poser.}
unknown_choice:
  en: "This site has no quiz on “{name}”. Choose another."
  fr: "Ce site n’a pas de quiz sur « {name} ». Choisissez-en un autre."
family: {en: Choose a family, fr: Choisissez une famille}
topic: {en: Or one topic, fr: Ou un seul thème}
start: {en: Start, fr: Commencer}
stays_here: {en: Your progress stays in this browser., fr: Votre progression reste dans ce navigateur.}
not_saved:
  en: This browser does not let the quiz save your progress. It lasts until you leave the page.
  fr: Ce navigateur ne laisse pas le quiz enregistrer votre progression. Elle dure tant que vous restez sur la page.
forget: {en: Erase my progress, fr: Effacer ma progression}
forget_sure: {en: "Erase it for good?", fr: "L’effacer définitivement ?"}
tally: {en: "Known: {known} · to review: {missed}", fr: "Acquises : {known} · à revoir : {missed}"}
unseen: {en: "not yet seen: {count}", fr: "pas encore vues : {count}"}
place: {en: "Situation {place} of {count}", fr: "Situation {place} sur {count}"}
twin: {en: "Twin case: what differs?", fr: "Cas jumeau : qu’est-ce qui change ?"}
again: {en: Missed last time, fr: Manquée la dernière fois}
reveal: {en: Reveal the ruling, fr: Voir la décision}
known: {en: I had it, fr: J’avais juste}
missed: {en: I missed it, fr: J’avais faux}
score: {en: "{known} of {count} right", fr: "{known} sur {count}"}
misses: {en: These will come back first, fr: Elles reviendront en priorité}
next_round: {en: Next round, fr: Série suivante}
other: {en: Another family or topic, fr: Autre famille ou autre thème}
retry: {en: Try again, fr: Réessayer}
loading: {en: "Loading…", fr: "Chargement…"}
