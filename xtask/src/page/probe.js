// Types each of QUERIES into the search box, and replaces the page with a report of what it saw.
{
  const all = (selector) => Array.from(document.querySelectorAll(selector));
  const box = document.querySelector("input[type=search]");
  const searches = QUERIES.map((query) => {
    box.value = query;
    box.dispatchEvent(new Event("input"));
    return {
      lines: all("#found li").map((line) => line.textContent),
      marked: all("g.found text:first-of-type").map((label) => label.textContent.split(" ")[0]),
    };
  });
  const overflows = (text) => {
    const inner = text.getBoundingClientRect();
    const outer = text.parentNode.querySelector("rect").getBoundingClientRect();
    return inner.width > outer.width + 1 || inner.height > outer.height + 1;
  };
  const report = JSON.stringify({
    searches,
    title: document.title,
    images: all("img").length,
    links: all("[src], [href]:not([href^='#'])").map((element) => element.outerHTML),
    fronts: all(".chart .front").map((front) => front.textContent.trim()),
    overflowing: all(".drawing text").filter(overflows).map((text) => text.textContent),
  });
  // As escapes, these characters pass through the dumped document unchanged.
  const escape = (character) => "\\u" + character.charCodeAt(0).toString(16).padStart(4, "0");
  const element = Object.assign(document.createElement("pre"), { id: "report" });
  element.textContent = report.replace(/[<>&\u0080-\uffff]/g, escape);
  document.body.replaceChildren(element);
}
