// A change may have to wait for the engine. So that none overtakes another or starts from an outdated
// document, whatever changes a document takes its turn.

import { redraw } from "./redraw.js";

/**
 * The first is running.
 * @type {(() => Promise<void>)[]}
 */
const queue = [];

addEventListener("beforeunload", (event) => {
  if (isWaiting()) event.preventDefault();
});

/**
 * Runs `task` once all earlier ones have ended. It must not wait for the user or for a later turn.
 * @template Result
 * @param {() => Result | Promise<Result>} task
 * @returns {Promise<Result>}
 */
export function inTurn(task) {
  return new Promise((resolve, reject) => {
    queue.push(async () => {
      try {
        resolve(await task());
      } catch (error) {
        reject(error);
      }
    });
    if (queue.length === 1) work();
  });
}

async function work() {
  while (queue.length > 0) {
    await queue[0]();
    queue.shift();
  }
  redraw();
}

/** Whether something that the user has done is not in the document yet. */
export function isWaiting() {
  return queue.length > 0;
}
