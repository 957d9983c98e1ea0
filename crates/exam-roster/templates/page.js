"use strict";
// The door list is the index: every word typed must occur in a student's name or ID.
(() => {
  const MOST_SHOWN = 8;
  const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const texts = (row, selector) => Array.from(row.querySelectorAll(selector), (cell) => cell.textContent);
  const students = Array.from(document.querySelectorAll("#door tbody tr"), (row) => ({
    row,
    seat: document.getElementById(row.dataset.seat),
    who: texts(row, ".who"),
    keys: texts(row, ".who").map(fold),
  }));
  const search = document.getElementById("search");
  const found = document.getElementById("found");

  const element = (name, ...children) => {
    const made = document.createElement(name);
    made.append(...children);
    return made;
  };

  const result = ({ row, who }) => {
    const link = element("a", element("b", texts(row, ".where").join(" · ")), who.filter(Boolean).join(" · "));
    link.href = "#" + row.dataset.seat;
    return element("li", link);
  };

  const update = () => {
    const query = fold(search.value).trim();
    const words = query.split(/[\s,]+/).filter(Boolean);
    const isExact = ({ keys }) => keys.includes(query);
    const matches = students
      .filter(({ keys }) => words.length > 0 && words.every((word) => keys.some((key) => key.includes(word))))
      .sort((a, b) => isExact(b) - isExact(a));
    const shown = matches.slice(0, MOST_SHOWN);

    document.querySelectorAll(".found").forEach((marked) => marked.classList.remove("found"));
    shown.forEach(({ row, seat }) => [row, seat].forEach((marked) => marked?.classList.add("found")));
    found.replaceChildren(...shown.map(result));
    if (words.length > 0 && matches.length === 0) found.append(element("li", "Nobody matches."));
    if (matches.length > shown.length) found.append(element("li", `and ${matches.length - shown.length} more`));
    if (matches.length === 1) matches[0].seat?.scrollIntoView({ block: "nearest", inline: "nearest" });
  };

  search.addEventListener("input", update);
  update();
})();
