// Starts what this page has. Everything pre-rendered reads without any of it.
/* global showCard, startAsking, startButtons, startCompletion, startKeys, startOffline */
/* global startPreviews, syncLanguageSwitch */

const questionBox = document.querySelector("form[role=search]");
// Never by id alone: the anchor of a glossary term can be any word.
const resultsHolder = document.querySelector("#results[data-lang]");
const cardHolder = document.querySelector("[data-pages]");

document.documentElement.classList.add("scripted");
startCompletion(questionBox.elements.q);
startKeys(questionBox.elements.q);
if (resultsHolder) startAsking(questionBox, resultsHolder);
if (cardHolder) showCard(cardHolder);
startPreviews();
startButtons();
startOffline();
syncLanguageSwitch();
addEventListener("hashchange", syncLanguageSwitch);
