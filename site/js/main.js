// Starts what this page has. Everything pre-rendered reads without any of it.
/* global showCard, startAsking, startButtons, startCompletion, startKeys, startOffline */
/* global startPreviews, syncLanguageSwitch */

const questionBox = document.querySelector("form[role=search]");
const resultsHolder = document.querySelector("#results");
const cardHolder = document.querySelector("#card");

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
