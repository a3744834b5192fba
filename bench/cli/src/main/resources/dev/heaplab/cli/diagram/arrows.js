// Draws an arrow from each row that has a data-target to the box with that id.

const ARROW_HEAD = 7;

function shape(name, attributes, ...children) {
  const node = document.createElementNS('http://www.w3.org/2000/svg', name);
  Object.entries(attributes).forEach(([key, value]) => node.setAttribute(key, value));
  node.append(...children);
  return node;
}

function arrow(row, target, origin) {
  const place = node => {
    const {x, y, width, height} = node.getBoundingClientRect();
    return new DOMRect(x - origin.x, y - origin.y, width, height);
  };
  const from = place(row);
  const to = place(target);
  const leaves = to.right < from.left ? -1 : 1;
  const arrives = to.left > from.right ? 1 : -1;
  const start = {x: leaves > 0 ? from.right : from.left, y: from.top + from.height / 2};
  const tip = {x: arrives > 0 ? to.left : to.right, y: to.top + 11};
  const end = tip.x - arrives * ARROW_HEAD;

  // Between the handle pool and the method area, an arrow takes the gap below or above the handle's object.
  let {x, y} = start;
  let path = `M${x},${y}`;
  const beside = handle => place(document.getElementById(handle.dataset.object));
  if (row.dataset.kind === 'type' && row.parentNode.dataset.object) {
    const object = beside(row.parentNode);
    [x, y] = [object.right + 12, object.bottom + 6];
    path += `h8V${y}H${x}`;
  } else if (target.dataset.object && row.closest('#methods')) {
    const object = beside(target);
    y = object.top - 6;
    path += `C${x - 50},${start.y} ${object.right + 50},${y} ${object.right + 8},${y}H${object.left - 12}`;
    x = object.left - 12;
  }
  const bend = leaves === arrives ? Math.abs(end - x) * 0.6 : Math.min(60, 22 + Math.abs(tip.y - y) / 10);
  path += `C${x + leaves * bend},${y} ${end - arrives * bend},${tip.y} ${end},${tip.y}`;

  const group = shape('g', {class: row.dataset.kind},
    shape('circle', {cx: start.x, cy: start.y, r: 2.5}),
    shape('path', {class: 'line', d: path}),
    shape('path', {d: `M${tip.x},${tip.y}L${end},${tip.y - 3.5}v7z`}));
  return Object.assign(group, {row, target});
}

function drawArrows() {
  const svg = document.querySelector('svg');
  const origin = svg.getBoundingClientRect();
  svg.replaceChildren(...[...document.querySelectorAll('[data-target]')].flatMap(row => {
    const target = document.getElementById(row.dataset.target);
    return target ? [arrow(row, target, origin)] : [];
  }));
}

addEventListener('resize', drawArrows);
addEventListener('mouseover', ({target: pointed}) => {
  for (const group of document.querySelectorAll('svg g')) {
    group.classList.toggle('lit', group.row.contains(pointed) || group.target.contains(pointed));
  }
});
