// Small pieces of English.

const NUMBERS = new Intl.NumberFormat("en");

/**
 * "1 seat", "1,200 seats".
 * @param {number} count
 * @param {string} one
 * @param {string} [many]
 */
export function counted(count, one, many = `${one}s`) {
  return `${NUMBERS.format(count)} ${count === 1 ? one : many}`;
}

/**
 * Makes a sentence of one of the engine's messages, which start in lower case, quote with
 * backticks and have no full stop. One that starts with a name such as hall.csv keeps its spelling.
 * @param {string} message
 */
export function sentence(message) {
  const text = message
    .replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase())
    .replace(/`([^`]*)`/g, "“$1”");
  return /[.?!…]$/.test(text) ? text : `${text}.`;
}
