// Asks the engine, whichever way a request travels.

/**
 * Sends one request, and hands over each line that comes back until there are no more.
 * @typedef {(request: string, onLine: (line: string) => void, signal?: AbortSignal) => Promise<void>} Transport
 */

/**
 * @typedef {object} Progress
 * @property {string} [stage]
 * @property {number} [count]
 * @property {number | null} [total]
 * @property {number} [lower]
 * @property {number} [upper]
 */

/** @typedef {{ signal?: AbortSignal, onProgress?: (progress: Progress) => void }} CallOptions */

/** @type {Transport} */
let transport;

/** @param {Transport} chosen */
export function connect(chosen) {
  transport = chosen;
}

/**
 * Resolves to the engine's result, or rejects with an error whose message is for the user.
 * @template Result
 * @param {string} part
 * @param {string} operation
 * @param {unknown} args
 * @param {CallOptions} [options]
 * @returns {Promise<Result>}
 */
export async function call(part, operation, args, { signal, onProgress } = {}) {
  /** @type {Parameters<typeof unwrap<Result>>[0]} */
  let response = { error: { message: "the engine gave no answer" } };
  /** @param {string} line */
  const onLine = (line) => {
    const message = JSON.parse(line);
    if (message.progress) onProgress?.(message.progress);
    else response = message;
  };
  try {
    await transport(JSON.stringify({ [part]: { [operation]: args } }), onLine, signal);
  } finally {
    signal?.throwIfAborted();
  }
  return unwrap(response);
}

/**
 * @template Result
 * @param {{ ok: Result } | { error: { message: string } }} response
 */
export function unwrap(response) {
  if ("error" in response) throw new Error(response.error.message);
  return response.ok;
}
