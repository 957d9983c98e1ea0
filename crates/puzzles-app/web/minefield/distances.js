// The heat map: how far each cell is from the start, and its legend.

import { checkbox, notice } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { call } from "../shell/engine.js";
import { fromBase64 } from "../shell/files.js";
import { memo, Query } from "../shell/query.js";
import { sentence } from "../shell/wording.js";
import { indexOf, pack } from "./drawing.js";
import { changeLightly, store } from "./state.js";

/** @import { Cell, Drawing } from "./drawing.js" */

/**
 * @typedef {object} HeatMap
 * @property {Drawing["size"]} size
 * @property {Uint8Array} bands For each cell, its band counted from 1, or 0 if it has no route.
 * @property {DataView} values For each cell, its distance as a little-endian `f32`.
 * @property {{ colour: number[], tick: string | null }[]} legend
 * @property {boolean} hasCosts
 * @property {string | null} caveat
 */

/** @type {Query<[Drawing], HeatMap>} */
const heat = new Query(async (signal, drawing) => {
  /** @type {Omit<HeatMap, "bands" | "values"> & { bands: string, values: string }} */
  const sent = await call("minefield", "distances", { drawing: pack(drawing) }, { signal });
  const values = new DataView(fromBase64(sent.values).buffer);
  return { ...sent, size: drawing.size, bands: fromBase64(sent.bands), values };
});

/**
 * The drawing as it was when one of the arguments last changed.
 * @type {(...inputs: unknown[]) => Drawing}
 */
const drawingSince = memo(() => store.value);

/** The latest heat map of the field that is shown, if one is wanted. */
export function heatMap() {
  const { showsDistances, size, cells, hazards, zone, start, options } = store.value;
  if (!showsDistances) return undefined;
  // Moving a goal changes no distance.
  const answer = heat.read(drawingSince(cells, hazards, zone, start, options));
  return answer?.size === size ? answer : undefined;
}

/**
 * How far `cell` is from the start, in words, once that is known.
 * @param {Cell} cell
 */
export function distanceTo(cell) {
  const map = heatMap();
  if (!map || !heat.isFresh) return undefined;
  const distance = map.values.getFloat32(4 * indexOf(store.value, cell), true);
  if (distance === Infinity) return "no route from the start";
  if (map.hasCosts) return `cost ${rounded(distance)} from the start`;
  const { frame } = store.value;
  const metres = frame ? `, ${rounded(distance * frame[0])} m` : "";
  return `${rounded(distance)} cells${metres} from the start`;
}

/**
 * An `f32` is sure of six digits.
 * @param {number} amount
 */
function rounded(amount) {
  const digits = amount < 1 ? 2 : Math.min(6, Math.floor(Math.log10(amount)) + 3);
  return amount.toLocaleString("en", { maximumSignificantDigits: digits });
}

export function distancesView() {
  const isOn = store.value.showsDistances ?? false;
  const legend = isOn && legendView();
  return h(
    "section",
    { "aria-label": "Distances", "aria-busy": String(isOn && !heat.isFresh) },
    checkbox("Show distances from the start", isOn, (showsDistances) =>
      changeLightly(
        { ...store.value, showsDistances },
        showsDistances ? "show the distances" : "hide the distances",
      ),
    ),
    legend,
  );
}

function legendView() {
  const map = heatMap();
  if (heat.isFresh && heat.error) return notice("error", heat.error);
  if (!map) return h("small", null, "Measuring…");
  if (map.caveat) return notice("note", sentence(map.caveat));
  const bands = map.legend.map(({ colour, tick }) =>
    h("span", { style: { background: `rgb(${colour.join(" ")})` } }, h("small", null, tick)),
  );
  const unit = map.hasCosts ? "The cost of the cheapest route" : "The shortest route, in cells";
  return h(
    "figure.legend",
    null,
    h("div", null, bands),
    h("figcaption", null, h("small", null, `${unit}. Point at a cell for its value.`)),
  );
}
