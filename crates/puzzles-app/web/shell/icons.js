// Line icons on a 24 by 24 grid.

import { h } from "./dom.js";

const PATHS = {
  aisle: "M3 5h5v14H3zM16 5h5v14h-5zM12 4v3M12 10.5v3M12 17v3",
  back: "M15 5l-7 7 7 7",
  brush: "M20 4l-9 9M11 13c-4-1-4 4-7 6 4 2 9 0 9-4z",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  check: "M5 12.5l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  down: "M12 5v14M6 13l6 6 6-6",
  download: "M12 4v11M7 10l5 5 5-5M4 20h16",
  eraser: "M9 20l-5-5L14 5l7 7-8 8zM9 10l7 7M13 20h7",
  file: "M6 3h8l5 5v13H6zM14 3v5h5",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  forward: "M9 5l7 7-7 7",
  grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  hand: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5M12 8v.01",
  left: "M19 12H5M11 6l-6 6 6 6",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 018 0v3",
  mail: "M3 5h18v14H3zM3 7l9 7 9-7",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M5 12h14",
  paste: "M8 5H5v16h14V5h-3M8 3h8v4H8zM9 12h6M9 16h4",
  people: "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2 20c0-8 14-8 14 0M16 5c3 1 3 5 0 6M19 15q3 2 3 5",
  pin: "M9 3h6l-1 6 4 5H6l4-5zM12 14v7",
  plus: "M12 5v14M5 12h14",
  pointer: "M5 4l5 16 3-7 7-3z",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3",
  right: "M5 12h14M13 6l6 6-6 6",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L20 20",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  table: "M3 5h18v14H3zM3 10h18M9 5v14",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
  up: "M12 19V5M6 11l6-6 6 6",
  upload: "M12 16V5M7 9l5-5 5 5M4 20h16",
  warning: "M12 4L2.5 20h19zM12 10v4M12 17v.01",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return h(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: PATHS[name] }),
  );
}
