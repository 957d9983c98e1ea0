// Shows one hall whole, with one seat marked. Where the screen is too small for the seats' labels,
// a close-up of the seats around it follows.

"use strict";

/** The ring around the seat has at least this radius on the screen, however large the hall. */
const RING_PIXELS = 12;
/** Nothing is written smaller than this. */
const LABEL_PIXELS = 10;
/** The least sizes of a seat and of its label in the close-up. */
const [CLOSE_SEAT_PIXELS, CLOSE_LABEL_PIXELS] = [32, 12];
/** How far the close-up reaches, in widths of a seat. All labels of a hall take a phone seconds. */
const [REACH_ACROSS, REACH_ALONG] = [12, 5];

const ring = document.createElementNS("http://www.w3.org/2000/svg", "circle");
const closeUp = byId("close-up");
const resizes = new ResizeObserver(fitToScreen);

/** @param {Element | null} seat The seat on its map, or `null` to show no hall. */
function showOnMap(seat) {
  resizes.disconnect();
  closeUp.replaceChildren();
  closeUp.hidden = true;
  document.querySelector(".chosen")?.classList.remove("chosen");
  seat?.classList.add("chosen");
  for (const map of all(".map")) {
    map.hidden = !map.contains(seat);
    if (!map.hidden) resizes.observe(map);
  }
  fitToScreen();
}

function fitToScreen() {
  /** @type {SVGRectElement | null} */
  const seat = document.querySelector(".map .chosen rect");
  const hall = seat?.ownerSVGElement;
  const pixels = seat?.getScreenCTM()?.a;
  if (!seat || !hall || !pixels) return;
  const { x, y, width, height } = seat.getBBox();
  ring.setAttribute("cx", String(x + width / 2));
  ring.setAttribute("cy", String(y + height / 2));
  ring.setAttribute("r", String(Math.max(0.8 * width, RING_PIXELS / pixels)));
  hall.append(ring);
  fitRowNames(hall, Math.max(0.7 * width, LABEL_PIXELS / pixels));

  const labelSize = Number(seat.nextElementSibling?.getAttribute("font-size"));
  const isReadable = labelSize * pixels >= LABEL_PIXELS;
  hall.classList.toggle("labelled", isReadable);
  if (isReadable) closeUp.hidden = true;
  else
    showCloseUp(
      hall,
      seat.getBBox(),
      Math.max(CLOSE_SEAT_PIXELS / width, CLOSE_LABEL_PIXELS / labelSize),
    );
}

/**
 * Writes the rows' names in type of this `size`, and leaves out each that would touch another.
 * @param {SVGSVGElement} hall
 * @param {number} size
 */
function fitRowNames(hall, size) {
  /** @type {{ x: number, y: number }[]} */
  const written = [];
  for (const name of all(".row-name text", hall)) {
    const [x, y] = [Number(name.getAttribute("x")), Number(name.getAttribute("y"))];
    const isCrowded = written.some((other) => Math.hypot(other.x - x, other.y - y) < size);
    name.setAttribute("font-size", String(size));
    name.classList.toggle("crowded", isCrowded);
    if (!isCrowded) written.push({ x, y });
  }
}

/**
 * Shows an enlarged twin of the seats around one in a box that scrolls, with that one in the middle.
 * @param {SVGSVGElement} hall
 * @param {DOMRect} own Where that seat lies on the map.
 * @param {number} pixels The pixels to each unit of the map.
 */
function showCloseUp(hall, own, pixels) {
  const [across, along] = [REACH_ACROSS * own.width, REACH_ALONG * own.width];
  const [width, height] = [2 * across + own.width, 2 * along + own.height];
  const twin = /** @type {SVGSVGElement} */ (hall.cloneNode());
  twin.classList.add("labelled");
  twin.setAttribute("viewBox", [own.x - across, own.y - along, width, height].join(" "));
  twin.setAttribute("width", String(width * pixels));
  twin.setAttribute("height", String(height * pixels));
  for (const seat of all(".seat", hall)) {
    const { x, y } = /** @type {SVGRectElement} */ (seat.firstElementChild);
    const isNear =
      Math.abs(x.baseVal.value - own.x) <= across + own.width &&
      Math.abs(y.baseVal.value - own.y) <= along + own.height;
    if (isNear) twin.append(seat.cloneNode(true));
  }
  closeUp.replaceChildren(twin);
  closeUp.hidden = false;
  closeUp.scrollTo(
    (closeUp.scrollWidth - closeUp.clientWidth) / 2,
    (closeUp.scrollHeight - closeUp.clientHeight) / 2,
  );
}
