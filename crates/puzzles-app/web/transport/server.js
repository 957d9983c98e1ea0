// Carries requests to the binary that served the page. Closing the connection cancels the work.

import { fateOfWork } from "../shell/app.js";
import { unwrap } from "../shell/engine.js";
import { fromBase64 } from "../shell/files.js";

/** @type {import("../shell/engine.js").Transport} */
export async function server(request, onLine, signal) {
  const response = await fetch("engine", { method: "POST", body: request, signal }).catch(stopped);
  // A server that has been started again has a new token.
  if (response.status === 403 || !response.body) stopped();
  if (!response.ok) throw new Error(await response.text());
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let unfinished = ""; ; ) {
    const { value } = await reader.read().catch(stopped);
    if (value === undefined) return;
    const lines = value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) onLine(line);
  }
}

/** The file named on the command line, if there was one, with any that it needs. */
export async function fetchOpenedFiles() {
  const response = await fetch("opened").catch(stopped);
  /** @type {import("../shell/files.js").NamedFile[]} */
  const files = unwrap(await response.json());
  return files.map(({ name, bytes }) => new File([fromBase64(bytes)], name));
}

/**
 * A browser keeps a copy for each port, so the engine has to come back on this one.
 * @returns {never}
 */
function stopped() {
  const again = `Run “puzzles app --port ${location.port}” and open the address that it prints.`;
  throw new Error(`The engine has stopped. ${again} ${fateOfWork()}`);
}
