# What is said of a quotation that was checked against its reference.
exact: {en: These words are there today., fr: Ces mots y figurent aujourd’hui.}
abridged:
  en: These words are there today, with others left out. Check that the cut keeps the meaning.
  fr: Ces mots y figurent aujourd’hui, avec une coupure. Vérifiez qu’elle ne change pas le sens.
printed:
  en: These words are printed on the French card. They are not its Oracle text, which governs.
  fr: Ces mots sont imprimés sur la carte française. Ce n’est pas son texte Oracle, qui fait foi.
outdated:
  en: These words are a former answer of this ruling, which no longer holds.
  fr: Ces mots sont une ancienne réponse de cette décision, qui n’est plus valable.
elsewhere:
  en: These words are not there. They are in another entry, whose authority may differ.
  fr: Ces mots n’y figurent pas. Ils sont dans une autre entrée, dont l’autorité peut différer.
other_edition:
  en: These words are not there today. They are in an edition that is not the one in effect.
  fr: Ces mots n’y figurent pas aujourd’hui. Ils sont dans une édition qui n’est pas en vigueur.
different:
  en: These words are not there. A passage resembles them, and may mean something else.
  fr: Ces mots n’y figurent pas. Un passage leur ressemble, et peut avoir un autre sens.
absent: {en: These words are not there., fr: Ces mots n’y figurent pas.}
no_such_reference: {en: Nothing has this reference today., fr: Rien ne porte cette référence aujourd’hui.}
mid_sentence:
  en: The quotation is only part of a sentence, whose other words may change its meaning.
  fr: La citation n’est qu’une partie d’une phrase, dont le reste peut changer le sens.
untranslated:
  en: This text is in English. A translation of it is not a quotation, and cannot be checked.
  fr: Ce texte est en anglais. Sa traduction n’est pas une citation, et ne peut pas être vérifiée.
