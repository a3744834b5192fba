// The two kinds of chart. Each gives its height, its ECharts option and its numbers as a table.

const WIDTH = 570;
const INK = '#222';
const GREY = '#666';
const FAILED = '#a33f00';
const FONT = 'Helvetica, Arial, sans-serif';

// Okabe and Ito's palette, less its yellow. The three lengths have no common factor, so 140 subjects differ.
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#000000'];
const MARKERS = ['circle', 'rect', 'triangle', 'diamond', 'emptyCircle'];
const DASHES = ['solid', [7, 3], [2, 2], [8, 3, 2, 3]];
const styleNumbers = {allocator: new Map(), collector: new Map()};

/** A subject looks the same in every chart. */
function styleOf(side, subject) {
  const numbers = styleNumbers[side];
  const n = numbers.get(subject) ?? numbers.set(subject, numbers.size).get(subject);
  return {colour: COLOURS[n % COLOURS.length], marker: MARKERS[n % MARKERS.length], dash: DASHES[n % DASHES.length]};
}

const stroke = (x1, y1, x2, y2, colour, more) =>
  ({type: 'line', shape: {x1, y1, x2, y2}, style: {stroke: colour, lineWidth: 1, ...more}});
const label = (text, x, y, more) =>
  ({type: 'text', style: {text, x, y, font: `12px ${FONT}`, fill: INK, verticalAlign: 'middle', ...more}});
const tip = (...lines) => element('div', {}, ...lines.map(line => element('div', {}, line)));

const ruler = document.createElement('canvas').getContext('2d');
ruler.font = `12px ${FONT}`;
const widthOf = text => ruler.measureText(text).width;

/** A series that draws the shapes that `shapes(toPixels, plotArea)` gives. */
function drawing(shapes, more) {
  const renderItem = ({coordSys}, api) => ({type: 'group', children: shapes(api.coord, coordSys)});
  return {type: 'custom', renderItem, data: [[]], silent: true, z: 3, ...more};
}

/** Cuts the middle out of a text that is too wide, since names that are alike differ at their ends. */
function fitted(text, width) {
  const letters = [...text];
  const half = Math.floor(letters.length * (width - 12) / widthOf(text) / 2);
  return widthOf(text) <= width ? text : [...letters.slice(0, half), '…', ...letters.slice(-half)].join('');
}

const titles = (title, subtitle) => [
  {text: fitted(title, 0.82 * WIDTH), top: 2, textStyle: {fontSize: 13, color: INK}},
  {text: fitted(subtitle, WIDTH - 10), top: 20, textStyle: {fontSize: 12, fontWeight: 'normal', color: GREY}},
];

const blankChart = (title, subtitle) => ({
  animation: false,
  backgroundColor: '#fff',
  textStyle: {fontFamily: FONT, color: INK},
  title: titles(title, subtitle),
  tooltip: {trigger: 'item', confine: true},
});

function axis(name, nameGap, {axisLabel, ...more} = {}) {
  return {
    type: 'value', name, nameGap, nameLocation: 'middle',
    axisLine: {show: true, onZero: false, lineStyle: {color: GREY}},
    axisTick: {show: true, alignWithLabel: true},
    axisLabel: {margin: 10, formatter: value => value.toPrecision ? String(Number(value.toPrecision(6))) : value, ...axisLabel},
    splitLine: {lineStyle: {color: '#eee'}},
    ...more,
  };
}

/**
 * A scale has a `name` and a `kind` of unit, and may be `log`, have `categories` or be `per` something. Returns its axis,
 * and the size of the unit in which it counts.
 */
function scaleAxis(scale, values, nameGap) {
  if (scale.categories) {
    return {size: 1, axis: axis(scale.name, nameGap, {type: 'category', data: scale.categories})};
  }
  if (scale.log) {
    const axisLabel = {formatter: value => quantity(scale.kind, value)};
    return {size: 1, axis: axis(`${scale.name} (log scale)`, nameGap, {type: 'log', axisLabel})};
  }
  const {name, size} = unitFor(scale.kind, largest(values) / 2);
  const unit = [name, scale.per].filter(Boolean).join(' ');
  return {size, axis: axis(scale.name + (unit && ` (${unit})`), nameGap, scale.axis)};
}

/**
 * Each line has a `name`, a `style`, and `points` of `x`, `label`, and an estimate `y` or a `failure`. A `level` line has
 * one point, which holds for every x.
 */
function lineChart({title, x, y, lines, unfinished, markers = true}) {
  const subtitle = `${y.higherIsBetter ? 'Higher' : 'Lower'} is better`
    + (unfinished.length > 0 ? `. Not finished: ${distinct(unfinished).join(', ')}` : '');
  const points = lines.flatMap(line => line.points);
  const topMean = largest(points.map(point => point.y?.[0] ?? 0));
  const xs = scaleAxis(x, points.map(point => point.x), 28);
  const ys = scaleAxis(y, [topMean], y.log ? 54 : 44);
  const at = (point, value) => [point.x / xs.size, value / ys.size];
  const legend = legendOf(lines.map(line => line.name));

  const whisker = (line, point) => (toPixels, area) => {
    const end = value => Math.max(area.y, Math.min(area.y + area.height, toPixels(at(point, value))[1] || Infinity));
    const [px] = toPixels(at(point, point.y[0]));
    const ends = [end(point.y[1]), end(point.y[2])];
    const caps = ends.filter(py => py > area.y && py < area.y + area.height);
    return [stroke(px, ends[0], px, ends[1], line.style.colour),
      ...caps.map(py => stroke(px - 3, py, px + 3, py, line.style.colour))];
  };
  const failing = lines.filter(line => line.points.some(point => point.failure));
  const cross = (line, point) => (toPixels, area) => {
    const [px] = toPixels(at(point, topMean));
    const [text, dx, align] = px > area.x + area.width - 50 ? [`${point.failure} ×`, 3, 'right'] : [`× ${point.failure}`, -3, 'left'];
    return [label(text, px + dx, area.y + 8 + 13 * failing.indexOf(line), {fill: line.style.colour, align})];
  };
  const level = (line, point) => (toPixels, area) => {
    const py = toPixels(at(point, point.y[0]))[1];
    return [stroke(area.x, py, area.x + area.width, py, line.style.colour, {lineWidth: 1.6, lineDash: line.style.dash})];
  };

  const series = lines.flatMap(line => {
    const {colour, marker, dash} = line.style;
    const extras = line.points.flatMap(point => point.failure ? [cross(line, point)]
      : [line.level && level(line, point), point.y.length > 1 && whisker(line, point)].filter(Boolean));
    return [{
      type: 'line', name: line.name, color: colour,
      symbol: line.plain ? 'none' : marker, symbolSize: 7, showAllSymbol: true,
      itemStyle: {opacity: line.plain ? 0 : 1},
      lineStyle: {width: 1.6, type: dash},
      data: line.points.map((point, i) => ({
        value: at(point, point.y?.[0] ?? NaN),
        ...(markers || i % 10 === lines.indexOf(line) * 3 % 10 ? {} : {symbol: 'none'}),
      })),
      tooltip: {formatter: ({dataIndex}) => {
        const point = line.points[dataIndex];
        return tip(line.name, point.label, estimateText(point.y, value => quantity(y.kind, value)));
      }},
    }, drawing((...canvas) => extras.flatMap(shapes => shapes(...canvas)), {name: line.name})];
  });

  if (!y.log && !y.axis) {
    // Room for intervals and failures; an interval that is wider still runs off the chart, without a cap.
    const top = Math.min(1.5 * topMean, largest(points.flatMap(point => point.y ?? [])));
    const room = 1 + Math.min(1, 0.07 * failing.length);
    series.push({type: 'scatter', symbolSize: 0, silent: true, data: [at(points[0], top * room)]});
  }
  return {
    title,
    height: 320 + legend.height,
    option: {
      ...blankChart(title, subtitle), series, legend: legend.option, xAxis: xs.axis, yAxis: ys.axis,
      grid: {left: 70, right: 24, top: 48, height: 224},
    },
    table: () => [['subject', x.column ?? x.name, y.column, 'low', 'high', 'status'], ...lines.flatMap(line => line.points.map(
      point => [line.name, point.value ?? point.x, point.y?.[0], point.y?.[1], point.y?.[2], point.failure ?? 'ok']))],
  };
}

function legendOf(names) {
  const [width, itemWidth, itemGap] = [WIDTH - 20, 30, 12];
  let [rows, used] = [1, 0];
  for (const name of names) {
    const needed = itemWidth + 6 + widthOf(name) + itemGap;
    [rows, used] = used > 0 && used + needed > width ? [rows + 1, needed] : [rows, used + needed];
  }
  return {
    height: 25 * rows,
    option: {data: names, top: 316, left: 'center', width, itemWidth, itemGap, itemHeight: 11, textStyle: {color: INK}},
  };
}

/** Each row has a `subject`, and an estimate `speed` that may be `inNoise`, or else a `status`. */
function rankingChart({title, against, side, rows}) {
  const ranked = rows.toSorted((a, b) => (b.speed?.[0] ?? 0) - (a.speed?.[0] ?? 0));
  const top = Math.min(1.5 * (ranked[0].speed?.[0] ?? 1), largest(ranked.flatMap(row => row.speed ?? [])));
  const names = ranked.map(row => row.subject + (row.marks ?? ''));
  const texts = ranked.map(row => row.speed ? (row.inNoise ? '≈ ' : '') + estimateText(row.speed, ratioText) : '');
  const left = Math.min(260, largest(names.map(widthOf)) + 14);

  const annotate = (toPixels, area) => ranked.flatMap((row, i) => {
    const edge = area.x + area.width;
    const px = value => Math.max(area.x, Math.min(edge, toPixels([value, i])[0]));
    const py = toPixels([0, i])[1];
    if (!row.speed) {
      return [label(`× ${row.status}`, area.x + 6, py, {fill: FAILED})];
    }
    const ends = row.speed.slice(1).map(px);
    return [label(texts[i], edge + 10, py),
      ...(ends.length ? [stroke(ends[0], py, ends[1], py, INK)] : []),
      ...ends.filter(end => end < edge).map(end => stroke(end, py - 4, end, py + 4, INK))];
  });
  const parity = (toPixels, area) => {
    const [px] = toPixels([1, 0]);
    return [stroke(px, area.y, px, area.y + area.height, GREY, {lineDash: [3, 3]})];
  };
  const bar = row => {
    const {colour} = styleOf(side, row.subject);
    const fill = row.inNoise ? '#fff' : echarts.color.modifyAlpha(colour, 0.55);
    return {value: row.speed?.[0], itemStyle: {color: fill, borderColor: colour, borderWidth: 1}};
  };

  return {
    title,
    height: 92 + 24 * ranked.length,
    option: {
      ...blankChart(title, 'Higher is faster'),
      grid: {left, right: largest(texts.map(widthOf)) + 20, top: 46, bottom: 46},
      xAxis: axis(`speed (× ${against})`, 28, {splitNumber: 4}),
      yAxis: {
        type: 'category', inverse: true, data: names, axisTick: {show: false},
        axisLabel: {interval: 0, color: INK, formatter: name => fitted(name, left - 12)},
      },
      series: [
        {type: 'bar', barWidth: 14, data: ranked.map(bar),
          tooltip: {formatter: ({dataIndex: i}) => tip(names[i], texts[i])}},
        {type: 'scatter', symbolSize: 0, silent: true, data: [[Math.max(1, top), 0]]},
        drawing(parity), drawing(annotate),
      ],
    },
    table: () => [['subject', `speed against ${against}`, 'low', 'high', 'insideNoise', 'status'], ...ranked.map(
      row => [row.subject, row.speed?.[0], row.speed?.[1], row.speed?.[2], row.inNoise, row.status])],
  };
}
