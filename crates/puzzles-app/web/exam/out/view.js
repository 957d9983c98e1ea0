// The last step: the files that go to the staff, to the students and into the archive, and those
// that come back from the proctors.

import { button } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { attempt } from "../../shell/messages.js";
import { Query } from "../../shell/query.js";
import * as api from "../api.js";
import { showChanges } from "../changes.js";
import { settledExam } from "../editing.js";
import { hasSeats } from "../model/seating.js";
import { behindView } from "../needs/view.js";
import { chosenFiles, read } from "../reading.js";
import { store } from "../state.js";
import { attendanceView } from "./attendance.js";
import { card } from "./card.js";
import { headingView } from "./heading.js";
import { noticesButton, noticesCard, unlistedCard } from "./notices.js";
import { packetCard, studentsPageCard } from "./pages.js";
import { warningView } from "./readiness.js";
import { saveExam, saveOutput } from "./saving.js";

/** @import { Document, PageCheck } from "../model/types.js" */

/** @type {Query<[Document], PageCheck>} */
const pageChecks = new Query((signal, document) => api.checkStudentsPage({ document }, { signal }));

export function outView() {
  const disabled = !hasSeats(store.value);
  const check = disabled ? undefined : pageChecks.read(store.value);
  return h(
    "div.sheet",
    null,
    warningView(),
    behindView(),
    headingView(),
    check && unlistedCard(check),
    h(
      "div.columns.cards-row",
      null,
      packetCard(),
      studentsPageCard(check?.refusal),
      noticesCard(),
      card(
        "table",
        "As a spreadsheet",
        "Your class list with each student’s room, seat and version added. It has their needs too, so it is for the staff alone.",
        [
          button("Save for Excel", () => saveOutput("xlsx"), { icon: "download", disabled }),
          button("Save as CSV", () => saveOutput("csv"), { icon: "download", disabled }),
        ],
      ),
    ),
    card(
      "file",
      "The whole exam",
      "Rooms, class, rules and seats in one file, to open here again or to pass to a colleague. Compare with one that you saved before to see whom to tell.",
      [
        button("Save the exam", saveExam, { icon: "download" }),
        button("Compare…", () => attempt(compare), { disabled }),
      ],
    ),
    attendanceView(),
  );
}

async function compare() {
  const files = await chosenFiles(false);
  if (files.length === 0) return;
  const { content: earlier } = await read(api.readExam, files);
  const difference = await api.compare({ document: await settledExam(), earlier });
  showChanges(difference, noticesButton("Notices for Excel", "noticesXlsx", {}, earlier));
}
