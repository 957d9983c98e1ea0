// Shows one hall whole, with one seat marked.

"use strict";

/** The ring around the seat has at least this radius on the screen, however large the hall. */
const RING_PIXELS = 16;
/** Labels that would be smaller than this are left off. */
const LABEL_PIXELS = 10;

const ring = document.createElementNS("http://www.w3.org/2000/svg", "circle");
const resizes = new ResizeObserver(fitToScreen);

/** @param {string | null} id The seat's element, or `null` to show no hall. */
function showHallOf(id) {
  markOnly("chosen", [id]);
  resizes.disconnect();
  for (const map of all(".map")) {
    map.hidden = !map.querySelector(".chosen");
    if (!map.hidden) resizes.observe(map);
  }
  fitToScreen();
}

function fitToScreen() {
  /** @type {SVGRectElement | null} */
  const seat = document.querySelector(".chosen rect");
  const pixels = seat?.getScreenCTM()?.a;
  if (!seat || !pixels) return;
  const { x, y, width, height } = seat.getBBox();
  ring.setAttribute("cx", String(x + width / 2));
  ring.setAttribute("cy", String(y + height / 2));
  ring.setAttribute("r", String(Math.max(width, RING_PIXELS / pixels)));
  seat.ownerSVGElement?.append(ring);
  const labelSize = Number(seat.nextElementSibling?.getAttribute("font-size"));
  seat.closest(".map")?.classList.toggle("labelled", labelSize * pixels >= LABEL_PIXELS);
}
