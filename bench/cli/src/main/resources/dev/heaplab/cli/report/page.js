// Lays out the page. Only the first few charts of a section are made at once, so that a large report opens quickly.

const CHARTS_AT_ONCE = 6;
const ROWS_AT_ONCE = 200;

/** Each piece of work gets a turn of its own, so that the page answers meanwhile. */
const queue = [];
function later(work) {
  const next = () => {
    try {
      queue[0]();
    } finally {
      queue.shift();
      queue.length > 0 ? setTimeout(next) : document.body.ariaBusy = 'false';
    }
  };
  if (queue.push(work) === 1) {
    document.body.ariaBusy = 'true';
    setTimeout(next);
  }
}

function section(title, explanation, ...content) {
  const id = title.toLowerCase().replaceAll(' ', '-');
  document.querySelector('nav').append(element('a', {href: `#${id}`}, title));
  document.querySelector('main').append(
    element('section', {id}, element('h2', {}, title), element('p', {}, explanation), ...content));
}

/** Shows the first `count` items, and returns a button that shows as many again while there are any. */
function inParts(items, count, show) {
  let shown = 0;
  const showMore = () => {
    items.slice(shown, shown += count).forEach(show);
    more.textContent = `Show more (${items.length - shown} left)`;
    more.hidden = shown >= items.length;
  };
  const more = button('', showMore);
  showMore();
  return more;
}

function figures(makers, onDrawn = () => {}) {
  const grid = element('div', {className: 'figures'});
  const more = inParts(makers, CHARTS_AT_ONCE, make => later(() => {
    const chart = make();
    const canvas = element('div', {role: 'img', ariaLabel: chart.title});
    const svg = () => new XMLSerializer().serializeToString(canvas.querySelector('svg'));
    grid.append(element('figure', {}, canvas, element('figcaption', {},
      button('SVG', () => save(chart.title, 'svg', 'image/svg+xml', svg())),
      button('CSV', () => saveCsv(chart.title, chart.table())))));
    const view = echarts.init(canvas, null, {renderer: 'svg', width: WIDTH, height: chart.height});
    view.setOption(chart.option);
    onDrawn(chart, view);
  }));
  return element('div', {}, grid, more);
}

function chartSection(title, explanation, makers) {
  if (makers.length > 0) {
    section(title, explanation, figures(makers));
  }
}

function mapSection(rows) {
  const tasks = tasksWith(rows, row => row.map);
  if (tasks.length === 0) {
    return;
  }
  let drawn = [];
  const move = ([chart, view]) => view.setOption(chart.moment(slider.value / slider.max));
  const slider = element('input', {type: 'range', min: 0, max: 400, value: 260, oninput: () => drawn.forEach(move)});
  const maps = element('div', {});
  const choose = () => {
    drawn.forEach(([, view]) => view.dispose());
    const own = drawn = [];
    const makers = tasks[chooser.selectedIndex].filter(row => row.map).map(row => () => mapChart(row));
    maps.replaceChildren(figures(makers, (...pair) => own.push(pair) && move(pair)));
  };
  const chooser = element('select', {onchange: choose}, ...tasks.map(([row]) => element('option', {}, row.task)));
  choose();
  section('Heap map',
    'Where live data lies during one untimed iteration. Dark is packed, pale is fragmented, and white is free or garbage.',
    element('div', {className: 'controls'}, element('label', {}, 'Task ', chooser), element('label', {}, 'Time ', slider)),
    maps);
}

function resultsTable(rows, allColumns) {
  const columns = allColumns.filter(column => rows.some(row => row.figures[column.key]));
  const shown = columns.filter(column => column.heading);
  const cell = (row, {key, unit}) => {
    const [mean, low, high] = row.figures[key] ?? [];
    const spread = key === 'nanosPerOp' && high !== undefined ? ` ±${(50 * (high - low) / mean).toFixed(1)}%` : '';
    return element('td', {}, mean === undefined ? '' : quantity(unit, mean) + spread);
  };
  const body = element('tbody', {});
  let task;
  const more = inParts(rows, ROWS_AT_ONCE, row => {
    if (task !== row.task) {
      task = row.task;
      body.append(element('tr', {}, element('th', {colSpan: shown.length + 2}, task)));
    }
    const speed = row.speed ? (row.inNoise ? '≈ ' : '') + estimateText(row.speed, ratioText) : '';
    body.append(element('tr', {}, element('td', {}, row.subject + row.marks), ...(row.status === 'ok'
      ? [element('td', {}, speed), ...shown.map(column => cell(row, column))]
      : [element('td', {colSpan: shown.length + 1}, `× ${row.status}. ${row.message}`)])));
  });

  const keys = distinct(rows.flatMap(row => row.choices.map(choice => choice.key)));
  const three = estimate => [0, 1, 2].map(i => estimate?.[i]);
  const csv = () => [
    ['workload', 'task', 'subject', ...keys, 'status', 'message', 'insideNoise',
      ...['speed', ...columns.map(column => column.key)].flatMap(key => [key, `${key}Low`, `${key}High`])],
    ...rows.map(row => [row.workload, row.task, row.subject,
      ...keys.map(key => row.choices.find(choice => choice.key === key)?.value), row.status, row.message, row.inNoise,
      ...three(row.speed), ...columns.flatMap(column => three(row.figures[column.key]))]),
  ];
  const headings = [rows[0].side, 'speed (×)', ...shown.map(column => column.heading)];
  const head = element('thead', {}, element('tr', {}, ...headings.map(heading => element('th', {}, heading))));
  return element('div', {}, button('CSV', () => saveCsv(`${rows[0].side}s`, csv())),
    element('div', {className: 'table'}, element('table', {}, head, body), more));
}

function showReport({warnings, notes, means, rows, columns, about}) {
  document.querySelector('main').append(...warnings.map(warning => element('p', {className: 'warning'}, warning)));
  rows.forEach(row => styleOf(row.side, row.subject));
  const tasks = grouped(rows.filter(row => !row.yardstick), row => [row.side, row.task])
    .map(task => ({title: task[0].task, against: task[0].against, side: task[0].side, rows: task}));
  chartSection('Ranking',
    ['Whiskers and brackets are 95% confidence intervals, which need two forks or more. A hollow bar and ≈ mean that the '
      + 'difference is inside the noise.', ...notes].join(' '),
    [...means, ...tasks].map(ranking => () => rankingChart(ranking)));

  const swept = withoutImpliedHeap(rows);
  chartSection('Threads', 'Throughput of all threads together.', threadCharts(swept));
  chartSection('Heap size', 'Time against the size of the heap.', heapCharts(swept));
  chartSection('Parameters', 'Time against each list that was given to --set.', parameterCharts(swept));
  chartSection('Pauses', 'The distribution of stop-the-world pauses.', pauseCharts(rows));
  chartSection('Latency', 'The distribution of single calls or requests.', latencyCharts(rows));
  chartSection('Utilisation', 'The least share of any window of that length in which the program ran.', utilisationCharts(rows));
  chartSection('Footprint', 'Pages and side tables held during one untimed iteration, with time counted in work done.',
    footprintCharts(rows));
  mapSection(rows);
  section('Table', 'Means over forks. The CSV has every row and figure, with its interval.',
    ...grouped(rows, row => row.side).map(side => resultsTable(side, columns[side[0].side])));
  section('Setup', 'What was measured, and where.',
    element('dl', {}, ...Object.entries(about).flatMap(([key, value]) => [element('dt', {}, key), element('dd', {}, value)])));
}

showReport(JSON.parse(document.getElementById('results').textContent));
