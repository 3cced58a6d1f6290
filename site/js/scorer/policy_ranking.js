// Ranking the sections of tournament policy.
{
  const { byText, ones, rounded } = window.kbScorer;

  window.kbScorer.rankPolicy = (knowledge, reading) => {
    const asked = knowledge.discountingPairs(reading.terms.en);
    const words = [...asked.keys()].filter((term) => !term.includes(" "));
    const least = knowledge.weights.status.related_coverage * words.length;
    const found = knowledge.importedSets("policy").flatMap((name) => {
      const { numbers } = knowledge.tables.get("rulebooks", name);
      const search = (terms) => knowledge.search("rule_postings", `${name}/text`, terms);
      const holders = words.map((word) => search(ones([word])));
      return [...search(asked)]
        .filter(([document]) => holders.filter((holding) => holding.has(document)).length >= least)
        .map(([document, score]) => ({ score: rounded(score), id: `${name}:${numbers[document]}` }));
    });
    return found.sort((a, b) => b.score - a.score || byText(a.id, b.id)).map(({ id }) => id);
  };
}
