
"use strict";

// Draws one picture. A box comes as [label, bits, children left out, ...boxes of the children].
const draw = (() => {
  const CHANGED = 1, FOCUS = 2;
  const CHARACTER = 7.3, HEIGHT = 36, ROW = 58, GAP = 12, MARGIN = 16, MAX_TEXT = 26, MIN_SCALE = 0.62;

  function svg(name, attributes, parent, text) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    if (text !== undefined) element.textContent = text;
    parent?.append(element);
    return element;
  }

  function read(picture, labels) {
    const boxes = picture.map(([label, bits, more, ...children]) => {
      const lines = labels[label].slice(0, 2).filter(Boolean).map(line =>
        [...line].length > MAX_TEXT ? [...line].slice(0, MAX_TEXT - 1).join("") + "…" : line);
      const width = Math.max(...lines.map(line => line.length)) * CHARACTER + 16;
      return { lines, full: labels[label], bits, more, children, width, row: 0, own: [] };
    });
    for (const box of boxes) box.children = box.children.map(index => boxes[index]);
    return boxes;
  }

  // A shared node hangs below its lowest parent, so every edge points down.
  function assignRows(boxes) {
    const waiting = new Map(boxes.map(box => [box, 0]));
    for (const box of boxes) for (const child of box.children) waiting.set(child, waiting.get(child) + 1);
    const ready = [boxes[0]];
    for (const box of ready) {
      for (const child of box.children) {
        if (child.row <= box.row) Object.assign(child, { row: box.row + 1, parent: box });
        waiting.set(child, waiting.get(child) - 1);
        if (waiting.get(child) === 0) ready.push(child);
      }
    }
    for (const box of boxes) box.own = [...new Set(box.children)].filter(child => child.parent === box);
  }

  // Packs subtrees side by side. Returns the left and right edge of each row, relative to the box.
  function pack(box) {
    let outline = [];
    for (const child of box.own) {
      const rows = pack(child);
      const clear = rows.slice(0, outline.length).map(([left], i) => outline[i][1] + GAP - left);
      child.offset = outline.length ? Math.max(...clear) : 0;
      rows.forEach(([left, right], i) => {
        outline[i] = [outline[i]?.[0] ?? left + child.offset, right + child.offset];
      });
    }
    const middle = box.own.length ? box.own.at(-1).offset / 2 : 0;
    for (const child of box.own) child.offset -= middle;
    outline = outline.map(([left, right]) => [left - middle, right - middle]);
    return [[-box.width / 2, box.width / 2], ...outline];
  }

  function place(box, x) {
    Object.assign(box, { x, y: MARGIN + box.row * ROW });
    for (const child of box.own) place(child, x + child.offset);
  }

  function edges(box, parent) {
    box.children.forEach((child, i) => {
      const x = box.x + ((i + 1) / (box.children.length + 1) - 0.5) * box.width * 0.8;
      const y = box.y + HEIGHT, bend = (child.y - y) / 2;
      const d = `M${x} ${y}C${x} ${y + bend} ${child.x} ${child.y - bend} ${child.x} ${child.y}`;
      svg("path", { d, class: box.bits & CHANGED ? "changed" : "" }, parent);
    });
  }

  function node(box, parent) {
    const marks = [box.bits & CHANGED && "changed", box.bits & FOCUS && "focus"].filter(Boolean);
    const group = svg("g", { class: marks.join(" "), transform: `translate(${box.x} ${box.y})` }, parent);
    svg("title", {}, group, box.full.filter(Boolean).join("\n"));
    svg("rect", { x: -box.width / 2, width: box.width, height: HEIGHT, rx: 7 }, group);
    const top = box.lines.length > 1 ? 15 : 22;
    box.lines.forEach((line, i) => svg("text", { y: top + 14 * i, class: i ? "" : "operation" }, group, line));
    if (box.more) svg("text", { y: HEIGHT + 13, class: "more" }, group, `+${box.more}`);
  }

  function layOut(picture, labels) {
    const boxes = read(picture, labels);
    assignRows(boxes);
    const outline = pack(boxes[0]);
    const left = Math.min(...outline.map(row => row[0])), right = Math.max(...outline.map(row => row[1]));
    place(boxes[0], MARGIN - left);
    const height = (outline.length - 1) * ROW + HEIGHT + 2 * MARGIN;
    return { boxes, width: right - left + 2 * MARGIN, height };
  }

  function paint(canvas, { boxes, width, height }, scale) {
    const root = svg("svg", { viewBox: `0 0 ${width} ${height}`, width: width * scale, height: height * scale });
    for (const box of boxes) edges(box, root);
    for (const box of boxes) node(box, root);
    canvas.append(root);
    const focus = boxes.find(box => box.bits & FOCUS) ?? boxes[0];
    canvas.scrollTo(focus.x * scale - canvas.clientWidth / 2, focus.y * scale - canvas.clientHeight / 3);
  }

  // Both sides get one scale, so that what did not change looks the same.
  return (canvases, pictures, labels) => {
    for (const canvas of canvases) canvas.replaceChildren();
    const layouts = pictures.map(picture => layOut(picture, labels));
    const fits = layouts.flatMap((layout, i) =>
      [(canvases[i].clientWidth - 2) / layout.width, (canvases[i].clientHeight - 2) / layout.height]);
    const scale = Math.max(MIN_SCALE, Math.min(1.1, ...fits));
    layouts.forEach((layout, i) => paint(canvases[i], layout, scale));
  };
})();
