# The Discord bot. A description holds 100 characters at most, and a button 80.
ask:
  en: Ask a question on Magic’s rules or tournament policy
  fr: Poser une question sur les règles de Magic ou de tournoi
ask_question: {en: "Your question, in English or French", fr: "Votre question, en français ou en anglais"}
ask_card: {en: A card that the question is about, fr: Une carte sur laquelle porte la question}
ask_rel: {en: "For tournament policy: the event’s level", fr: "Pour les règles de tournoi : le niveau de l’événement"}
rule: {en: Show a rule or a section of tournament policy, fr: Afficher une règle du jeu ou de tournoi}
rule_name:
  en: "A number, a keyword or an abbreviation: 702.19b, trample, IPG 2.5, GRV"
  fr: "Un numéro, un mot-clé ou une abréviation : 702.19b, piétinement, IPG 2.5, GRV"
card: {en: Show a card’s Oracle text, fr: Afficher le texte Oracle d’une carte}
card_name: {en: Its English or French name, fr: Son nom français ou anglais}
ruling: {en: Show a ruling of this base, fr: Afficher une décision de cette base}
ruling_name: {en: "Words of its question, or its id", fr: "Des mots de sa question, ou son identifiant"}
private: {en: Only you see the reply, fr: La réponse n’est visible que pour vous}
lang: {en: Reply in this language, fr: Répondre dans cette langue}
en: {en: English, fr: Anglais}
fr: {en: French, fr: Français}
regular: {en: Regular, fr: Régulier}
competitive: {en: Competitive, fr: Compétitif}
professional: {en: Professional, fr: Professionnel}
twin: {en: "Twin case: {question}", fr: "Cas jumeau : {question}"}
more: {en: More, fr: En savoir plus}
more_on: {en: "More on {number}", fr: "En savoir plus sur {number}"}
next: {en: "Next ({page}/{pages})", fr: "Suite ({page}/{pages})"}
choose: {en: Choose…, fr: Choisir…}
which: {en: Which do you mean?, fr: Que cherchez-vous ?}
no_rule:
  en: No rule of this base has that number or name. For a question, use /ask.
  fr: Aucune règle de cette base ne porte ce numéro ou ce nom. Pour une question, utilisez /ask.
no_card:
  en: No card of this base has that name. Type its first three letters, and choose from the list.
  fr: Aucune carte de cette base ne porte ce nom. Tapez ses trois premières lettres et choisissez dans la liste.
no_ruling:
  en: No ruling of this base has those words. For a question, use /ask.
  fr: Aucune décision de cette base ne contient ces mots. Pour une question, utilisez /ask.
gone:
  en: This base cannot show that entry now. It may have been removed; ask again.
  fr: Cette base ne peut pas afficher cette entrée. Elle a peut-être été retirée ; reposez la question.
failed:
  en: Something went wrong. Tell a moderator, who will find the cause in the bot’s log.
  fr: Une erreur s’est produite. Prévenez un modérateur, qui en trouvera la cause dans le journal du bot.
kept:
  en: This question is kept, without your name, so that a ruling can be written.
  fr: Cette question est conservée, sans votre nom, pour qu’une décision soit rédigée.
