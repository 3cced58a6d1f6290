# The site's interface text. Its scripts read these too.
skip: {en: Skip to the content, fr: Aller au contenu}
navigation: {en: Sections of the site, fr: Rubriques du site}
language: {en: English, fr: Français}
thousands: {en: ",", fr: "\u00a0"}
tagline:
  en: Magic rulings, with the rules that settle them.
  fr: Les décisions de Magic, et les règles qui les fondent.
fan_content:
  en: >-
    {title} is unofficial fan content, permitted under Wizards’ Fan Content Policy, and is neither
    approved nor endorsed by Wizards. Magic: The Gathering, its rules, cards and official rulings
    are the property of Wizards of the Coast. © Wizards of the Coast LLC.
  fr: >-
    {title} est un contenu de fan non officiel, autorisé par la politique de Wizards sur le contenu
    de fans (Fan Content Policy), ni approuvé ni soutenu par Wizards. Magic: The Gathering, ses
    règles, ses cartes et ses décisions officielles appartiennent à Wizards of the Coast.
    © Wizards of the Coast LLC.

# Asking
home_heading: {en: "What happens if…", fr: "Que se passe-t-il si…"}
question: {en: Your question, fr: Votre question}
placeholder: {en: "Question, card or rule", fr: "Question, carte ou règle"}
ask: {en: Ask, fr: Demander}
hint:
  en: In English or French, accents or not. It tells you when it does not know.
  fr: En français ou en anglais, avec ou sans accents. Quand la base ne sait pas, elle le dit.
try: {en: For example, fr: Par exemple}
needs_script:
  en: Asking needs JavaScript. The topics, rules and glossary read without it.
  fr: Poser une question demande JavaScript. Les thèmes, les règles et le glossaire se lisent sans.
searching: {en: "Searching…", fr: "Recherche…"}
load_failed:
  en: This could not be loaded. Check the connection, then try again.
  fr: Le chargement a échoué. Vérifiez la connexion, puis réessayez.
load_slow:
  en: This is taking a long time. Check the connection; it will appear if it gets through.
  fr: "Le chargement est très lent. Vérifiez la connexion : tout s’affichera s’il aboutit."
try_again: {en: Try again, fr: Réessayer}
which_card: {en: "Which card is “{name}”?", fr: "Quelle carte est « {name} » ?"}

# Numbers of other editions
old_meaning:
  en: "In the edition of {date}, {number} was a rule on {heading}."
  fr: "Dans l’édition du {date}, {number} était une règle sur « {heading} »."
old_untitled:
  en: "The edition of {date} had a rule {number}."
  fr: "L’édition du {date} avait une règle {number}."
old_same: {en: "It is still", fr: "Elle est toujours numérotée"}
old_moved: {en: "With the same text, it is now", fr: "Avec le même texte, elle est devenue"}
old_edited: {en: "Its text has changed, and it is now", fr: "Son texte a changé, et elle est devenue"}
old_reworded: {en: "Its text has changed, and it is still", fr: "Son texte a changé, et elle est toujours numérotée"}
old_removed:
  en: It has been removed, and no current rule resembles it
  fr: Elle a été supprimée, et aucune règle actuelle ne lui ressemble
old_unsure:
  en: It has been rewritten or removed, and may now be
  fr: Réécrite ou supprimée, elle est peut-être devenue
old_heading: {en: This number is from another edition., fr: Ce numéro vient d’une autre édition.}
old_text: {en: "Text of {date}, no longer in force", fr: "Texte du {date}, qui n’est plus en vigueur"}
old_unknown:
  en: "{reference} cannot be followed: this site lacks that edition, or it had no such number."
  fr: "Impossible de suivre {reference} : ce site n’a pas cette édition, ou elle n’avait pas ce numéro."

# Searching
search: {en: Search, fr: Recherche}
search_button: {en: Search, fr: Chercher}
search_words: {en: Search for words, fr: Chercher des mots}
search_placeholder: {en: "Words or a “phrase”", fr: "Mots, « expression »"}
search_hint:
  en: >-
    Lists every ruling, rule, glossary term and policy section that holds all your words, in French
    or English. Words in quotes must stand side by side. For a card, use the question box.
  fr: >-
    Liste chaque décision, règle, terme du glossaire et section de politique de tournoi qui contient
    tous vos mots, en français ou en anglais. Les mots entre guillemets doivent se suivre. Pour une
    carte, posez une question.
search_needs_script:
  en: Searching needs JavaScript. The topics, rules and glossary read without it.
  fr: La recherche demande JavaScript. Les thèmes, les règles et le glossaire se lisent sans.
kind: {en: Kind, fr: Type}
set: {en: Set, fr: Ensemble}
every: {en: All, fr: Tout}
hit: {en: 1 entry, fr: 1 entrée}
hits: {en: "{count} entries", fr: "{count} entrées"}
hits_filtered: {en: "{found} with these filters, of {total}", fr: "{found} avec ces filtres, sur {total}"}
no_hits: {en: No entry holds all these words., fr: Aucune entrée ne contient tous ces mots.}
no_hits_filtered:
  en: "No entry with these filters, and {total} without them."
  fr: "Aucune entrée avec ces filtres, et {total} sans eux."
all_hits: {en: "Show the other {count}", fr: "Afficher les {count} autres"}
other_spelling: {en: "Did you mean:", fr: "Vouliez-vous dire :"}
fewer_words: {en: "Try fewer words:", fr: "Essayez avec moins de mots :"}
ask_instead: {en: Ask it as a question, fr: Poser comme une question}
cards_unsearched:
  en: The text of cards and their rulings is not searched here.
  fr: Le texte des cartes et leurs décisions ne sont pas parcourus ici.
passage_phrasing: {en: Also asked as, fr: Autre formulation}
passage_reference: {en: Refers to, fr: Renvoie à}
passage_en: {en: In English, fr: En anglais}
passage_fr: {en: In French, fr: En français}
reply_is_partial: {en: A reply is a selection., fr: Une réponse est une sélection.}
search_all: {en: List every entry with these words, fr: Lister toutes les entrées qui contiennent ces mots}
search_phrase: {en: "List every entry with {phrase}", fr: "Lister toutes les entrées qui contiennent {phrase}"}

# Rulings and topics
topics: {en: Topics, fr: Thèmes}
refiled:
  en: "Rulings of this page are now filed under:"
  fr: "Des décisions de cette page sont désormais classées sous :"
ruling_count: {en: "Rulings: {count}", fr: "Décisions : {count}"}
twins: {en: Do not confuse, fr: À ne pas confondre}
legality_heading: {en: From the card data., fr: D’après les données des cartes.}
not_official: {en: Not official, fr: Non officielle}
rules_and_source: {en: Rules and source, fr: Règles et source}
whole_rule: {en: The whole rule, fr: La règle entière}
reasons: {en: "Why, and the rules", fr: "Pourquoi, et les règles"}
this_case: {en: This case, fr: Ce cas}
successor: {en: Read the ruling that replaces it, fr: Lire la décision qui la remplace}
unchecked: {en: not checked here, fr: non vérifiée ici}
likely: {en: "perhaps now", fr: "peut-être devenue"}
date: {en: Date, fr: Date}
reference: {en: Reference, fr: Référence}
share: {en: Copy, fr: Copier}
link: {en: Link, fr: Lien}
copied: {en: "Copied: {what}", fr: "Copié : {what}"}
copy_failed: {en: The browser refused to copy., fr: Le navigateur a refusé de copier.}
report: {en: Report an error, fr: Signaler une erreur}
print: {en: Print as a handout, fr: Imprimer en fiche}
numbered_as:
  en: "Rule numbers are those of the Comprehensive Rules of {date}."
  fr: "Les numéros sont ceux des Règles complètes du {date}."
contents: {en: Contents, fr: Sommaire}
format_bbcode: {en: phpBB, fr: phpBB}
format_discourse: {en: Discourse, fr: Discourse}
format_reddit: {en: Reddit, fr: Reddit}
format_discord: {en: Discord, fr: Discord}

# Rules and glossary
rule_count: {en: "Rules: {count}", fr: "Règles : {count}"}
fan_title: {en: "Fan rule, not official", fr: "Règle de fan, non officielle"}
community_title: {en: "Community text, not official", fr: "Texte communautaire, non officiel"}
no_official_rules:
  en: The Comprehensive Rules are not part of this site.
  fr: Les Règles complètes ne font pas partie de ce site.
infractions: {en: Infractions, fr: Infractions}
infractions_title: {en: "Infractions, penalties and fixes", fr: "Infractions, pénalités et corrections"}
infractions_note:
  en: "Unless quoted, fixes are model-written summaries, not official: read the section. ↑ upgrade, ↓ downgrade."
  fr: "Sauf citation, les corrections sont résumées par un modèle, non officielles : lisez la section. ↑ aggravée, ↓ atténuée."
not_at_regular: {en: Regular REL has its own document., fr: Le niveau régulier a son propre document.}
no_guide:
  en: The Infraction Procedure Guide is not part of this site. Its owner can add it with kb sync.
  fr: Le guide de procédure d’infraction ne fait pas partie de ce site. Son responsable peut l’ajouter avec kb sync.
introduction: {en: Introduction, fr: Introduction}
infraction: {en: Infraction, fr: Infraction}
base_penalty: {en: Penalty, fr: Pénalité}
fix: {en: Fix, fr: Correction}
read_section: {en: Read the section., fr: Lire la section.}
open_rule: {en: "Go to rule {number}", fr: "Aller à la règle {number}"}
preview: {en: Preview of the rule, fr: Aperçu de la règle}
history: {en: History, fr: Historique}
neighbours: {en: Previous and next sections, fr: Sections précédente et suivante}
glossary: {en: Glossary, fr: Glossaire}
letters: {en: Initial letters, fr: Initiales}

# Cards
card: {en: Card, fr: Carte}
oracle: {en: Oracle text, fr: Texte Oracle (en anglais)}
cited_cards: {en: Cards that the rulings cite, fr: Cartes citées par les décisions}
any_card:
  en: "For any of the {count} cards, type its English or French name in the box above."
  fr: "Pour n’importe laquelle des {count} cartes, tapez son nom français ou anglais ci-dessus."
no_card_data: {en: Card text is not part of this site., fr: Le texte des cartes ne fait pas partie de ce site.}
name_a_card: {en: Type a card’s name in the box above., fr: Tapez le nom d’une carte ci-dessus.}
card_needs_script:
  en: This page needs JavaScript. The cards that rulings cite read without it.
  fr: Cette page demande JavaScript. Les cartes citées par les décisions se lisent sans.
no_such_card:
  en: "No card of this site is called “{name}”."
  fr: "Aucune carte de ce site ne s’appelle « {name} »."

# Changes
changes: {en: Changes between editions, fr: Changements entre éditions}
no_changes:
  en: This site has only one edition of each rule set.
  fr: Ce site n’a qu’une édition de chaque ensemble de règles.
from_to: {en: "From {old} to {new}", fr: "Du {old} au {new}"}
chapter: {en: "Chapter {number}", fr: "Chapitre {number}"}
undated: {en: (undated), fr: (sans date)}

# Pins
pins: {en: Pinned answers, fr: Réponses épinglées}
no_pins: {en: No forum answer is pinned from this base., fr: Aucune réponse de cette base n’est épinglée sur un forum.}
pin_thread: {en: "Posted on {date}", fr: "Publiée le {date}"}

# Coverage
about: {en: What this base covers, fr: Ce que couvre cette base}
about_rulings: {en: Rulings, fr: Décisions}
about_model: {en: Model-written rulings, fr: Décisions rédigées par un modèle}
about_reviewed: {en: Rulings reviewed by a person, fr: Décisions relues par une personne}
about_stale: {en: Rulings that need review, fr: Décisions à revoir}
about_cards: {en: Cards with their text, fr: Cartes avec leur texte}
limits: {en: Limits, fr: Limites}
limit_policy:
  en: Tournament policy (penalties, deck checks) is not covered.
  fr: La politique de tournoi (pénalités, vérifications de deck) n’est pas couverte.
limit_composing:
  en: An answer is always an entry of this base. None is made up on the spot.
  fr: Une réponse est toujours une entrée de cette base. Aucune n’est composée à la volée.
limit_authority:
  en: Each entry says whose word it is. At an event, the head judge has the last word.
  fr: Chaque entrée dit de qui elle vient. En tournoi, l’arbitre principal a le dernier mot.
limit_privacy:
  en: Questions are answered in your browser, and the site contacts no other host.
  fr: Les réponses sont calculées dans votre navigateur, et le site ne contacte aucun autre hôte.
card_credit: {en: Card data comes from MTGJSON or Scryfall., fr: Les données des cartes viennent de MTGJSON ou de Scryfall.}
feed: {en: New and changed rulings, fr: Décisions nouvelles et modifiées}
feed_link: {en: Atom feed, fr: Flux Atom}
not_found: {en: There is no page at this address, fr: Il n’y a pas de page à cette adresse}
not_found_next: {en: Ask your question, fr: Poser votre question}

# Offline
keep: {en: Keep offline, fr: Garder hors ligne}
offline_lede:
  en: >-
    Keep the whole site on this device. Every page and the question box then work with no network,
    and the copy updates itself when the site changes.
  fr: >-
    Gardez tout le site sur cet appareil. Toutes les pages et les questions fonctionnent alors sans
    réseau, et la copie se met à jour quand le site change.
install:
  en: To open it like an app, choose “Install” or “Add to Home Screen” in the browser’s menu.
  fr: >-
    Pour l’ouvrir comme une application, choisissez « Installer » ou « Ajouter à l’écran d’accueil »
    dans le menu du navigateur.
copy_size: {en: "The copy takes {size} MB.", fr: "La copie occupe {size} Mo."}
home_screen_first:
  en: >-
    On an iPhone or iPad, first choose Share, then “Add to Home Screen”, open the site from there
    and keep it. Safari deletes a copy that has not been used for a week.
  fr: >-
    Sur iPhone ou iPad, choisissez d’abord Partager, puis « Sur l’écran d’accueil », ouvrez le site
    depuis cette icône et gardez-le. Safari supprime une copie restée une semaine sans servir.
may_be_cleared:
  en: The browser may clear it if space runs short, so check it before an event.
  fr: "Le navigateur peut l’effacer si la place manque : vérifiez-la avant un tournoi."
host_busy:
  en: "The host is busy, and asks to wait until {time}. The download then goes on."
  fr: "L’hébergeur est occupé et demande d’attendre {time}. Le téléchargement reprendra alors."
progress_start: {en: Starting the download…, fr: Début du téléchargement…}
progress: {en: "{done} of {size} MB", fr: "{done} Mo sur {size}"}
kept: {en: The whole site is on this device., fr: Tout le site est sur cet appareil.}
copy_date: {en: "Offline copy of {date}.", fr: "Copie hors ligne du {date}."}
remove_copy: {en: Remove the copy, fr: Supprimer la copie}
keep_failed:
  en: "The download stopped. Check the connection and the free space, then try again: it resumes."
  fr: "Le téléchargement s’est arrêté. Vérifiez la connexion et l’espace libre, puis réessayez : il reprendra."
from_folder:
  en: This site is open from a folder, so it already works with no network.
  fr: "Ce site est ouvert depuis un dossier : il fonctionne déjà sans réseau."
cannot_keep:
  en: A copy needs JavaScript, an https address and a window that is not private.
  fr: Une copie demande JavaScript, une adresse https et une fenêtre qui ne soit pas privée.
replaced: {en: The site has been updated., fr: Le site a été mis à jour.}
reload: {en: Reload, fr: Recharger}

# Text alternatives of symbols: `symbol_W` is {W}. A symbol with none is shown as typed.
symbol_number: {en: "{number} generic mana", fr: "{number} mana générique"}
symbol_or: {en: " or ", fr: " ou "}
symbol_phyrexian: {en: 2 life, fr: 2 points de vie}
symbol_W: {en: white mana, fr: mana blanc}
symbol_U: {en: blue mana, fr: mana bleu}
symbol_B: {en: black mana, fr: mana noir}
symbol_R: {en: red mana, fr: mana rouge}
symbol_G: {en: green mana, fr: mana vert}
symbol_C: {en: colorless mana, fr: mana incolore}
symbol_S: {en: snow mana, fr: mana neigeux}
symbol_X: {en: X generic mana, fr: X mana générique}
symbol_Y: {en: Y generic mana, fr: Y mana générique}
symbol_Z: {en: Z generic mana, fr: Z mana générique}
symbol_T: {en: tap, fr: engager}
symbol_Q: {en: untap, fr: dégager}
symbol_E: {en: energy, fr: énergie}
symbol_P: {en: pawprint, fr: empreinte}
did_you_mean: {en: "Did you mean one of these?", fr: "Vouliez-vous dire l’une de ces cartes ?"}
