title: {en: "L’Aube des mages", fr: "L’Aube des mages"}
authority: fan
author: model
source:
  en: "The rules of a fan-made set, from a French forum post by the set's author, undated, reworded. The post is a draft put up for comment, and says that rules may be missing."
  fr: "Règles d’une extension amateur, d’après un message de forum en français de son auteur, non daté, reformulé. Ce message est un brouillon soumis aux commentaires, et signale qu’il peut y manquer des règles."
concepts: [aube]
