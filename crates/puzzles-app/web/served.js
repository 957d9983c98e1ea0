// The start of the page that `puzzles app` serves.

import { parts } from "./parts.js";
import { openFiles, start } from "./shell/app.js";
import { attempt } from "./shell/messages.js";
import { fetchOpenedFiles, server } from "./transport/server.js";

start(parts, server);

if (location.search === "?open") {
  // A reload must not open the file again, over whatever has been done to it since.
  history.replaceState(null, "", location.pathname + location.hash);
  attempt(async () => openFiles(await fetchOpenedFiles()));
}
