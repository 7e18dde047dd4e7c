
// The page around the pictures. All that comes from the run is set as text, never as markup.
(() => {
  const $ = id => document.getElementById(id);
  const [summary, rawSteps] = JSON.parse($("data").textContent);
  const rules = new Map(summary.rules.map(([id, name, ruleSet, place, text, tried, fired, nanos, location]) =>
    [id, { id, name, ruleSet, place, text, tried, fired, nanos, location }]));
  const steps = rawSteps.map(([rule, stage, run, whole, beforeText, afterText, ...pictures], i) =>
    ({ number: i + 1, rule: rules.get(rule), stage, run, whole, beforeText, afterText, pictures }));
  const STAGES = { BEFORE_CHILDREN: "before the children", AFTER_CHILDREN: "after the children" };
  let shown = steps;
  let current;

  const format = number => number.toLocaleString("en-US");
  const count = (number, noun) => `${format(number)} ${noun}${number === 1 ? "" : "s"}`;
  const source = rule => rule.location
    || (rule.ruleSet ? `${rule.ruleSet.split(".").at(-1)}, ${rule.place}` : "written by hand");

  function add(parent, name, text = "", className = "") {
    return parent.appendChild(Object.assign(document.createElement(name), { textContent: text, className }));
  }

  function show(step) {
    current?.item.setAttribute("aria-selected", "false");
    current?.rule.row.classList.remove("chosen");
    current = step;
    const index = shown.indexOf(step);
    $("previous").disabled = index <= 0;
    $("next").disabled = index === shown.length - 1;
    if (!step) return showNothing();
    step.item.setAttribute("aria-selected", "true");
    step.item.scrollIntoView({ block: "nearest" });
    step.rule.row.classList.add("chosen");
    $("rule").textContent = step.rule.name;
    $("source").textContent = `${source(step.rule)} · ${STAGES[step.stage]}`;
    $("source").title = step.rule.ruleSet;
    $("position").textContent = (summary.runs > 1 ? `run ${format(step.run)} · ` : "")
      + `firing ${format(step.number)} of ${format(summary.firings)}`;
    $("text").textContent = step.rule.text;
    $("before-text").textContent = step.beforeText;
    $("after-text").textContent = step.afterText;
    document.querySelector(".before .scope").textContent = step.whole ? "whole graph" : "from the matched node down";
    document.querySelector(".after .scope").textContent = step.whole ? "whole graph" : "from the result down";
    draw([$("before"), $("after")], step.pictures, summary.labels);
  }

  function showNothing() {
    const rule = chosenRule();
    for (const id of ["source", "position", "before", "after", "before-text", "after-text"]) $(id).replaceChildren();
    for (const scope of document.querySelectorAll(".scope")) scope.replaceChildren();
    $("text").textContent = rule?.text ?? "";
    $("rule").textContent = !rule ? (summary.firings ? "No firing was kept" : "No rule fired")
      : rule.fired ? `${rule.name} fired only after the firings that were kept` : `${rule.name} never fired`;
  }

  function chosenRule() {
    return $("filter").value === "" ? undefined : rules.get(Number($("filter").value));
  }

  function filter(id) {
    $("filter").value = id;
    const rule = chosenRule();
    shown = rule ? steps.filter(step => step.rule === rule) : steps;
    const items = document.createDocumentFragment();
    for (const step of shown) items.append(step.item);
    $("steps").replaceChildren(items);
    show(shown.includes(current) ? current : shown[0]);
  }

  function move(by) {
    if (shown.length) show(shown[Math.max(0, Math.min(shown.length - 1, shown.indexOf(current) + by))]);
  }

  function addRow(rule, most) {
    rule.row = add($("rows"), "tr", "", rule.fired ? "" : "idle");
    add(rule.row, "td", rule.name).title = rule.text;
    add(rule.row, "td", source(rule), "source");
    add(rule.row, "td", format(rule.tried), "number");
    add(rule.row, "td", rule.fired ? format(rule.fired) : "never", "number");
    add(add(rule.row, "td", "", "bar"), "div").style.width = `${100 * rule.fired / Math.max(1, most)}%`;
    add(rule.row, "td", (rule.nanos / 1e6).toFixed(3), "number");
    rule.row.onclick = () => filter(chosenRule() === rule ? "" : rule.id);
  }

  const fired = [...rules.values()].filter(rule => rule.fired);
  $("summary").textContent = `${count(summary.firings, "firing")} in ${count(summary.runs, "run")}`
    + ` · ${format(fired.length)} of ${count(rules.size, "rule")} fired`;
  if (steps.length < summary.firings) {
    $("notice").hidden = false;
    $("notice").textContent = `Showing the first ${format(steps.length)} of ${format(summary.firings)} firings.`
      + " The statistics count them all.";
  }
  add($("filter"), "option", "All rules").value = "";
  for (const rule of rules.values()) {
    add($("filter"), "option", `${rule.name} (${format(rule.fired)})`).value = rule.id;
    addRow(rule, fired[0]?.fired ?? 0);
  }
  for (const step of steps) {
    step.item = document.createElement("div");
    step.item.setAttribute("role", "option");
    add(step.item, "span", format(step.number));
    step.item.append(step.rule.name);
    step.item.onclick = () => show(step);
  }

  const MOVES = {
    ArrowRight: 1, ArrowDown: 1, j: 1, ArrowLeft: -1, ArrowUp: -1, k: -1,
    PageDown: 20, PageUp: -20, End: Infinity, Home: -Infinity,
  };
  document.onkeydown = event => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const choosing = event.target === $("filter");
    if (event.key === "Escape") {
      $("filter").blur();
      filter("");
    } else if (choosing && event.key === "Enter") {
      $("filter").blur();
    } else if (choosing && event.key !== "ArrowLeft" && event.key !== "ArrowRight") {
      return;
    } else if (Object.hasOwn(MOVES, event.key)) {
      move(MOVES[event.key]);
    } else if (event.key === "/") {
      $("filter").focus();
    } else if (event.key === "s") {
      $("statistics").hidden = !$("statistics").hidden;
      show(current);
    } else {
      return;
    }
    event.preventDefault();
  };
  $("filter").onchange = () => filter($("filter").value);
  $("previous").onclick = () => move(-1);
  $("next").onclick = () => move(1);
  window.onresize = () => show(current);
  // page.html#12 opens at the twelfth firing.
  current = steps[Number(location.hash.slice(1)) - 1];
  filter("");
})();
