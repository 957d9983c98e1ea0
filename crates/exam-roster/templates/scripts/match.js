// Decides whom a query finds. Words may be typed in any order, apart or run together, so that
// `vanderlinden` finds "Linden, Anna van der". A match does not start in the middle of one word and
// run into the next, so `dang` does not find Jordan Garcia.

"use strict";

/** How well a word matches, from the best to not at all. */
const [WHOLE, START, INSIDE, NONE] = [0, 1, 2, 3];

/** @param {string} text */
function foldedWords(text) {
  return text
    .split(/[\s,\p{Pd}]+/u)
    .map(fold)
    .filter(Boolean);
}

/**
 * Every run of neighbouring words joined into one, going round from the last word to the first.
 * @param {string[]} words
 */
function runsOf(words) {
  const twice = [...words, ...words];
  return words.flatMap((_, start) =>
    words.map((_, extra) => twice.slice(start, start + extra + 1).join("")),
  );
}

/**
 * Prepares a search of `items`. It returns those that match every word, the best first, and among
 * them those of which the query spells out one whole text.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string[]} textsOf
 * @returns {(query: string) => { matches: T[], exact: T[] }}
 */
function matcher(items, textsOf) {
  const index = items.map((item) => {
    const texts = textsOf(item).map(foldedWords);
    const wholes = texts.flatMap((words) =>
      runsOf(words).filter((run) => run.length === words.join("").length),
    );
    return { item, wholes, words: texts.flat(), runs: texts.flatMap(runsOf) };
  });
  return (query) => {
    const typed = foldedWords(query);
    const joined = typed.join("");
    const ranked = index.flatMap(({ item, wholes, words, runs }) => {
      /** @param {string} word */
      const rankOf = (word) => {
        if (runs.includes(word)) return WHOLE;
        if (runs.some((run) => run.startsWith(word))) return START;
        return words.some((own) => own.includes(word)) ? INSIDE : NONE;
      };
      const rank = Math.min(rankOf(joined), Math.max(...typed.map(rankOf)));
      return joined && rank < NONE ? [{ item, rank, isExact: wholes.includes(joined) }] : [];
    });
    ranked.sort((a, b) => Number(b.isExact) - Number(a.isExact) || a.rank - b.rank);
    return {
      matches: ranked.map(({ item }) => item),
      exact: ranked.filter(({ isExact }) => isExact).map(({ item }) => item),
    };
  };
}
