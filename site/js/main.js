// Starts what this page has. Everything pre-rendered reads without any of it.
/* global showCard, startAsking, startButtons, startCompletion, startKeys, startOffline */
/* global showOldMeanings, startPreviews, startSearching, syncLanguageSwitch */

const questionBox = document.querySelector("form[role=search]");
// Never by id alone: the anchor of a glossary term can be any word.
const resultsHolder = document.querySelector("#results[data-lang]");
const hitsHolder = document.querySelector("[data-hits]");
const cardHolder = document.querySelector("[data-pages]");

document.documentElement.classList.add("scripted");
if (hitsHolder) startSearching(questionBox, hitsHolder);
else startCompletion(questionBox.elements.q);
startKeys(questionBox.elements.q);
if (resultsHolder) startAsking(questionBox, resultsHolder);
if (cardHolder) showCard(cardHolder);
showOldMeanings();
startPreviews();
startButtons();
startOffline();
syncLanguageSwitch();
addEventListener("hashchange", syncLanguageSwitch);
