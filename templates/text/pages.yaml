# Text of the site that only pre-rendered pages hold. No script carries it.
keywords: {en: Keywords from A to Z, fr: Mots-clés de A à Z}
keywords_note:
  en: Each keyword action and keyword ability leads to its rule, and to the rulings that cite it.
  fr: >-
    Chaque action ou capacité mot-clé mène à sa règle, et aux décisions qui la citent. Les noms
    français viennent du lexique de cette base, rédigé par un modèle ; à défaut, le nom reste en anglais.
french_terms_note:
  en: The French terms are model-written, and do not come from the official rules.
  fr: Les termes français sont rédigés par un modèle, et ne viennent pas des règles officielles.
families: {en: Families of topics, fr: Familles de thèmes}
topic_count: {en: "Topics: {count}", fr: "Thèmes : {count}"}
siblings: {en: "More in {family}", fr: "Autres thèmes : {family}"}
no_rulings: {en: This site has no rulings yet., fr: Ce site n’a pas encore de décisions.}
see_twin: {en: "Twin case: no. {number}", fr: "Cas jumeau : nº {number}"}
copy_rule: {en: "Copy the link to {number}", fr: "Copier le lien vers {number}"}
link_copied: {en: Link copied, fr: Lien copié}

# A site built without them
lacks_rules:
  en: The Comprehensive Rules are not part of this site, so it cannot quote or check a rule.
  fr: "Les Règles complètes ne font pas partie de ce site : il ne peut ni citer ni vérifier une règle."
lacks_cards:
  en: Card text is not part of this site, so it cannot look a card up.
  fr: "Le texte des cartes ne fait pas partie de ce site : il ne peut pas consulter une carte."
lacks_both:
  en: The Comprehensive Rules and card text are not part of this site, so it cannot quote a rule or look a card up.
  fr: "Les Règles complètes et le texte des cartes ne font pas partie de ce site : il ne peut ni citer une règle ni consulter une carte."
lacks_remedy:
  en: Its owner can run kb sync, then build it again.
  fr: Son responsable peut lancer kb sync, puis le reconstruire.
