"use strict";
// Only one page of items is ever in the document, and their text reaches it through textContent alone.
const PAGE = 25;
const COLUMNS = { kind: 1, language: 2, category: 3, writer: 5, status: 6 };
const CATEGORY_NAME = 4, PROFILE = 7, TEXTS = 8;

const byId = (id) => document.getElementById(id);
const words = JSON.parse(byId("words").textContent);
const rows = [...document.querySelectorAll("script.rows")].flatMap((script) => {
  script.remove();
  return JSON.parse(script.textContent);
});
const filters = byId("filters").elements;
let found = rows;
let first = 0;

function element(tag, content, className = "") {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...[content].flat());
  return made;
}

function entry(row) {
  const texts = row[TEXTS], status = words[row[COLUMNS.status]], fields = element("dl", []);
  for (let at = 0; at < texts.length; at += 2) {
    const repeated = texts[at] === texts[at - 2];
    fields.append(element("dt", repeated ? "" : words[texts[at]]), element("dd", texts[at + 1]));
  }
  if (row[PROFILE].length) {
    fields.append(element("dt", "Profile"), element("dd", row[PROFILE].map((word) => words[word]).join(" · ")));
  }
  const labels = [COLUMNS.kind, CATEGORY_NAME, COLUMNS.writer].map((column) => element("span", words[row[column]]));
  const heading = element("small", [element("code", row[0]), ...labels, element("span", status, "chip " + status)]);
  const details = element("details", [element("summary", [heading, element("p", texts[1] ?? "")]), fields]);
  details.lang = words[row[COLUMNS.language]];
  return details;
}

function show(start) {
  first = start;
  const shown = found.slice(first, first + PAGE), count = (number) => number.toLocaleString("en");
  byId("list").replaceChildren(...shown.map(entry));
  byId("count").textContent = shown.length
    ? `${count(first + 1)}–${count(first + shown.length)} of ${count(found.length)}`
    : "No items match.";
  byId("previous").disabled = first === 0;
  byId("next").disabled = first + PAGE >= found.length;
}

function holding(term) {
  const pattern = new RegExp(term.replace(/[\\^$.*+?()[\]|{}]/g, "\\$&"), "i");
  const inWord = words.map((word) => pattern.test(word));
  return (row) =>
    pattern.test(row[0]) ||
    inWord[row[CATEGORY_NAME]] ||
    row[PROFILE].some((word) => inWord[word]) ||
    row[TEXTS].some((text, at) => at % 2 && pattern.test(text));
}

function search() {
  const tests = Object.entries(COLUMNS)
    .filter(([name]) => filters[name].value)
    .map(([name, column]) => [column, words.indexOf(filters[name].value)])
    .map(([column, word]) => (row) => row[column] === word);
  tests.push(...filters.words.value.split(/\s+/).filter(Boolean).map(holding));
  found = rows.filter((row) => tests.every((test) => test(row)));
  show(0);
}

for (const [name, column] of Object.entries(COLUMNS)) {
  const labels = new Map();
  for (const row of rows) labels.set(row[column], row[name === "category" ? CATEGORY_NAME : column]);
  const options = [...labels].map(([value, label]) => new Option(words[label], words[value]));
  filters[name].append(...options.sort((a, b) => a.text.localeCompare(b.text)));
}

for (const cell of document.querySelectorAll("button.heat")) {
  const wanted = Object.entries(cell.dataset);
  cell.disabled = !parseInt(cell.textContent) ||
    !wanted.every(([name, value]) => [...filters[name].options].some((option) => option.value === value));
  cell.onclick = () => {
    byId("filters").reset();
    for (const [name, value] of wanted) filters[name].value = value;
    search();
    byId("items").scrollIntoView();
  };
}

byId("filters").oninput = search;
byId("filters").onsubmit = (event) => event.preventDefault();
byId("previous").onclick = () => show(first - PAGE);
byId("next").onclick = () => show(first + PAGE);
search();
