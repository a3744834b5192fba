// Elements, numbers and files. Names come from users, so text reaches the page only as text nodes.

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const button = (label, onclick) => element('button', {onclick}, label);

function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    (groups.get(key) ?? groups.set(key, []).get(key)).push(item);
  }
  return [...groups.values()];
}

const distinct = values => [...new Set(values)];
const largest = values => values.reduce((a, b) => Math.max(a, b), 0);
const rounded = value => String(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)));

const UNITS = {
  NANOS: [['ns', 1], ['µs', 1e3], ['ms', 1e6], ['s', 1e9]],
  MILLIS: [['ns', 1e-6], ['µs', 1e-3], ['ms', 1], ['s', 1e3]],
  BYTES: [['B', 1], ['KiB', 2 ** 10], ['MiB', 2 ** 20], ['GiB', 2 ** 30]],
  COUNT: [['', 1], ['thousand', 1e3], ['million', 1e6], ['billion', 1e9]],
  SHARE: [['%', 0.01]],
  NUMBER: [['', 1]],
};

/** The name and size of the unit in which a value reads best. */
function unitFor(kind, value) {
  const [name, size] = UNITS[kind].findLast(([, size]) => size <= Math.abs(value)) ?? UNITS[kind][0];
  return {name, size};
}

function quantity(kind, value) {
  const {name, size} = unitFor(kind, value);
  return `${rounded(value / size)}${kind === 'SHARE' ? '' : ' '}${name}`.trim();
}

/** An estimate is [mean] or [mean, low, high]. */
function estimateText([mean, low, high], format) {
  return format(mean) + (low === undefined ? '' : ` (${format(low)} to ${format(high)})`);
}

const ratioText = ratio => ratio < 0.1 ? String(Number(ratio.toPrecision(2))) : ratio.toFixed(2);

function save(title, extension, type, text) {
  const href = URL.createObjectURL(new Blob([text], {type}));
  element('a', {href, download: `${title.replace(/[^\p{L}\p{N}.]+/gu, '-').slice(0, 100)}.${extension}`}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** Text that a spreadsheet would evaluate gets an apostrophe, and the byte-order mark tells it the encoding. */
function saveCsv(title, rows) {
  const cell = value => typeof value === 'string'
    ? `"${value.replace(/^(?=[\t\r]|\s*[=+\-@])/, "'").replaceAll('"', '""')}"`
    : value ?? '';
  save(title, 'csv', 'text/csv', '\ufeff' + rows.map(row => row.map(cell).join(',') + '\n').join(''));
}
