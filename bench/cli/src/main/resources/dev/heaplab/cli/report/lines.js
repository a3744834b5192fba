// Turns rows into line charts. Each function returns a list of functions, each of which makes one chart.

const OP = {allocator: 'call', collector: 'iteration'};

const timeScale = side => ({name: `time per ${OP[side]}`, kind: 'NANOS', column: 'nanosPerOp'});

function choiceText({key, value}) {
  switch (key) {
    case 'threads': return `${value} thread${value === '1' ? '' : 's'}`;
    case 'heapBytes': return `heap ${quantity('BYTES', Number(value))}`;
    case 'heapFactor': return `${value}× minimum heap`;
    default: return `${key}=${value}`;
  }
}

/** A default heap follows from the workload's parameters, and is then no choice of its own. */
function withoutImpliedHeap(rows) {
  const isHeap = choice => choice.key === 'heapBytes';
  return grouped(rows, row => [row.side, row.workload]).flatMap(alike => {
    const stripped = alike.map(row => ({...row, choices: row.choices.filter(choice => !isHeap(choice))}));
    const count = some => grouped(some, row => [row.name, row.choices]).length;
    return count(stripped) === count(alike) ? stripped : alike;
  });
}

/**
 * A chart for each task in which `key` takes several values, with a line for each subject. A subject to which the key does
 * not apply is a level line.
 */
function sweeps(rows, key, {scale, place, y, estimate = time => time}) {
  const valueOf = row => row.choices.find(choice => choice.key === key)?.value;
  const others = (row, ofTask) => row.choices.filter(choice => choice.key !== key && choice.ofTask === ofTask);
  const lineName = row => row.choices.some(choice => choice.key === key && !choice.ofTask)
    ? [row.name, ...others(row, false).map(choiceText)].join(' ')
    : row.subject;

  return grouped(rows, row => [row.side, row.workload, others(row, true)]).flatMap(task => {
    const subjects = grouped(task, lineName);
    if (!subjects.some(line => distinct(line.map(valueOf)).length > 1)) {
      return [];
    }
    const values = distinct(task.map(valueOf).filter(value => value !== undefined));
    const [{side, workload}] = task;
    const point = row => {
      const value = valueOf(row) ?? values[0];
      return {
        x: place(value, values), value: valueOf(row) ?? '', label: valueOf(row) ? choiceText({key, value}) : `any ${key}`,
        ...(row.status === 'ok' ? {y: estimate(row.figures.nanosPerOp)} : {failure: row.status}),
      };
    };
    return () => lineChart({
      title: [workload, ...others(task[0], true).map(choiceText)].join(', '),
      unfinished: task.filter(row => row.status !== 'ok').map(lineName),
      x: scale(values), y: y(side),
      lines: subjects.map(line => ({
        name: lineName(line[0]), style: styleOf(side, lineName(line[0])), level: valueOf(line[0]) === undefined,
        points: line.map(point).sort((a, b) => a.x - b.x),
      })),
    });
  });
}

function threadCharts(rows) {
  const perSecond = nanos => nanos > 0 ? 1e9 / nanos : Infinity;
  return [['threads', 'threads'], ['gcThreads', 'GC threads']].flatMap(([key, name]) => sweeps(rows, key, {
    scale: () => ({name, kind: 'NUMBER', axis: {minInterval: 1, min: 'dataMin', max: 'dataMax'}}),
    place: Number,
    y: side => ({name: 'throughput', kind: 'COUNT', per: `${OP[side]}s/s`, column: 'opsPerSecond', higherIsBetter: true}),
    estimate: ([mean, ...ends]) => [mean, ...ends.reverse()].map(perSecond),
  }));
}

function heapCharts(rows) {
  const scales = {
    heapBytes: {name: 'heap size', kind: 'BYTES'},
    heapFactor: {name: 'heap size', kind: 'NUMBER', per: '× minimum heap', axis: {min: ({min}) => Math.min(1, min)}},
  };
  return Object.keys(scales).flatMap(key => sweeps(rows, key, {scale: () => scales[key], place: Number, y: timeScale}));
}

function parameterCharts(rows) {
  const keys = distinct(rows.flatMap(row => row.choices.filter(choice => choice.parameter).map(choice => choice.key)));
  return keys.flatMap(key => sweeps(rows, key, {
    scale: categories => ({name: key, categories}), place: (value, values) => values.indexOf(value), y: timeScale,
  }));
}

const tasksWith = (rows, has) => grouped(rows, row => [row.side, row.task]).filter(task => task.some(has));

/** A line for each subject that has points; those that failed are named. */
function taskChart(task, pointsOf, chart, moreLines = []) {
  const unfinished = task.filter(row => row.status !== 'ok').map(row => `${row.subject} (${row.status})`);
  const lines = task.map(row => ({name: row.subject, style: styleOf(row.side, row.subject), points: pointsOf(row)}));
  return lineChart({
    ...chart, title: task[0].task, unfinished,
    lines: [...lines.filter(line => line.points.length > 0), ...moreLines],
  });
}

/** Each further nine of the percentile takes the same room, and the maximum comes last. */
function percentileCharts(rows, curve, scaleOf) {
  const nines = percent => -Math.log10(1 - percent / 100);
  return tasksWith(rows, row => row.curves[curve]).map(task => () => {
    const percents = task.flatMap(row => (row.curves[curve] ?? []).map(([percent]) => percent));
    const last = Math.ceil(largest(percents.filter(percent => percent < 100).map(nines)) - 1e-6) + 1;
    const formatter = x => x === last ? 'max' : `${Number((100 - 10 ** (2 - x)).toFixed(8))}%`;
    const pointsOf = row => (row.curves[curve] ?? []).filter(([, mean]) => mean > 0).map(([percent, ...y]) =>
      ({x: Math.min(last, nines(percent)), y, value: percent, label: `percentile ${percent}`}));
    return taskChart(task, pointsOf, {
      x: {name: 'percentile', kind: 'NUMBER', axis: {min: 0, max: last, interval: 1, axisLabel: {formatter}}},
      y: {...scaleOf(task[0].side), log: true},
    });
  });
}

const pauseCharts = rows => percentileCharts(rows, 'pauses', () => ({name: 'pause', kind: 'MILLIS', column: 'millis'}));

const latencyCharts = rows => percentileCharts(rows, 'latency',
  side => ({name: side === 'allocator' ? 'time of one call' : 'request latency', kind: 'NANOS', column: 'nanos'}));

function utilisationCharts(rows) {
  const pointsOf = row => (row.curves.utilisation ?? []).map(([x, ...y]) => ({x, y, label: quantity('MILLIS', x)}));
  return tasksWith(rows, row => row.curves.utilisation).map(task => () => taskChart(task, pointsOf, {
    x: {name: 'window', kind: 'MILLIS', log: true, column: 'windowMillis'},
    y: {name: 'minimum mutator utilisation', kind: 'SHARE', column: 'share', higherIsBetter: true, axis: {min: 0, max: 100}},
  }));
}

function footprintCharts(rows) {
  return tasksWith(rows, row => row.map).map(task => () => {
    const maps = new Map(task.filter(row => row.map).map(row => [row, parseMap(row.map)]));
    const [[firstRow, first]] = maps;
    const points = (map, key) => (map?.frames ?? []).filter(frame => frame[key] > 0)
      .map(frame => ({x: frame.time, y: [frame[key]], label: map.clock.text(frame.time)}));
    const peaks = [...maps.values()].map(map => largest(map.frames.map(frame => frame.footprint)));
    const live = {
      name: `live data (in ${firstRow.subject})`, plain: true, style: {colour: '#999', dash: 'solid'},
      points: points(first, 'live'),
    };
    return taskChart(task, row => points(maps.get(row), 'footprint'), {
      markers: false, x: first.clock,
      y: {name: 'footprint', kind: 'BYTES', column: 'bytes', log: largest(peaks) > 30 * Math.min(...peaks)},
    }, [live]);
  });
}
