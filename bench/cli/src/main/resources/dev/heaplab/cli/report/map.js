// The heap map: live bytes by address and time, and beside it the moment that the slider has chosen.

// From empty to full, ever darker, so that it also reads in grey.
const SHADES = ['#ffffff', '#fbeeb0', '#d6e6a0', '#a5d6a7', '#72c2b4', '#45abc0', '#2a8fbd', '#2470b0', '#24509e', '#203486', '#0b1d58'];

const PLOT = {left: 60, top: 56, width: 398, height: 260};

const CLOCKS = {
  calls: {name: 'time', kind: 'COUNT', per: 'calls', column: 'calls', text: n => `${quantity('COUNT', n)} calls`},
  bytes: {name: 'time', kind: 'BYTES', per: 'allocated', column: 'allocatedBytes', text: n => `${quantity('BYTES', n)} allocated`},
};

function parseMap(text) {
  const [[clock, cellBytes, cells], ...frames] = text.split(';').map(part => part.split(' '));
  return {
    clock: CLOCKS[clock], cellBytes: Number(cellBytes), cells: Number(cells),
    frames: frames.map(words => {
      const [time, live, footprint, collections] = words.map(Number);
      return {time, live, footprint, collections, runs: words[4]};
    }),
  };
}

/** The runs of equally full cells in a frame, without the empty ones. */
function runsOf(frame) {
  let to = 0;
  return [...frame.runs.matchAll(/([a-k])(\d*)/g)]
    .map(([, letter, count]) => ({level: letter.charCodeAt(0) - 'a'.charCodeAt(0), from: to, to: to += Number(count || 1)}))
    .filter(run => run.level > 0);
}

/** A picture, since an SVG of 25,000 cells would be slow to show and to print. */
function paint(map, starts, end) {
  const canvas = element('canvas', {width: 3 * PLOT.width, height: 3 * PLOT.height});
  const y = cell => Math.round(canvas.height * (1 - cell / map.cells));
  const pen = canvas.getContext('2d', {willReadFrequently: true});
  map.frames.forEach((frame, i) => {
    const [left, right] = [starts[i], starts[i + 1] ?? end].map(time => Math.round(canvas.width * time / end));
    for (const {level, from, to} of runsOf(frame)) {
      pen.fillStyle = SHADES[level];
      pen.fillRect(left, y(to), right - left, y(from) - y(to));
    }
  });
  return canvas.toDataURL();
}

const box = (x, y, width, height, style) => ({type: 'rect', shape: {x, y, width, height}, style});

/** A chart, with `moment(share)`, which gives the option that shows that share of the way through. */
function mapChart(row) {
  const title = `${row.subject} on ${row.task}`;
  const map = parseMap(row.map);
  const {frames, clock} = map;
  // The last frame has no time after it, so it gets one step, or as much as the others if it is one of two.
  const starts = frames.map((frame, i) => frames.at(-1).time > 0 ? frame.time : i);
  const end = starts.at(-1) * (1 + 1 / Math.max(1, frames.length - 1));
  const bytes = map.cells * map.cellBytes;
  const xs = scaleAxis(clock, [end], 28);
  const ys = scaleAxis({name: 'address', kind: 'BYTES'}, [bytes], 40);
  const image = paint(map, starts, end);
  const pixel = (area, time) => area.x + area.width * time / end;

  const picture = (_, area) => [
    {type: 'image', style: {image, x: area.x, y: area.y, width: area.width, height: area.height}},
    box(area.x, area.y, area.width, area.height, {fill: 'none', stroke: GREY}),
    ...frames.flatMap((frame, i) => i > 0 && frame.collections > frames[i - 1].collections
      ? [stroke(pixel(area, starts[i]), area.y - 6, pixel(area, starts[i]), area.y, COLOURS[1], {lineWidth: 1.5})] : []),
    label('live share of a cell:  0', area.x + 122, 372, {align: 'right'}),
    ...SHADES.map((fill, i) => box(area.x + 128 + 12 * i, 366, 12, 11, {fill, stroke: '#ccc', lineWidth: 0.5})),
    label('100%', area.x + 266, 372),
    ...(frames.at(-1).collections > 0
      ? [stroke(area.x + 328, 368, area.x + 328, 375, COLOURS[1], {lineWidth: 1.5}), label('pause', area.x + 334, 372)] : []),
  ];

  const moment = share => {
    const i = starts.findLastIndex(start => start <= share * end);
    const frame = frames[i];
    const cursor = (_, area) => {
      const px = pixel(area, (starts[i] + (starts[i + 1] ?? end)) / 2);
      return [stroke(px, area.y, px, area.y + area.height, '#fff', {lineWidth: 3}), stroke(px, area.y, px, area.y + area.height, '#000')];
    };
    const profile = (_, area) => [{
      type: 'polygon', style: {fill: SHADES[8]},
      shape: {points: runsOf(frame).flatMap(({level, from, to}) => [[0, from], [level, from], [level, to], [0, to]]).map(
        ([level, cell]) => [area.x + area.width * level / 10, area.y + area.height * (1 - cell / map.cells)])},
    }];
    const pauses = row.side === 'collector' ? `, ${frame.collections} pause${frame.collections === 1 ? '' : 's'} so far` : '';
    const sizes = `${quantity('BYTES', frame.live)} live, footprint ${quantity('BYTES', frame.footprint)}`;
    return {
      title: titles(title, `At ${clock.text(frame.time)}: ${sizes}${pauses}`),
      series: [drawing(cursor, {id: 'cursor', z: 4}), drawing(profile, {id: 'profile', xAxisIndex: 1, yAxisIndex: 1})],
    };
  };

  const upTo = (scale, max) => ({
    ...scale.axis, min: 0, max: max / scale.size, splitLine: {show: false}, axisLabel: {...scale.axis.axisLabel, showMaxLabel: false},
  });
  return {
    title, moment,
    height: 386,
    option: {
      ...blankChart(title, ''),
      grid: [PLOT, {...PLOT, left: WIDTH - 96, width: 80}],
      xAxis: [upTo(xs, end), axis('live now (%)', 28, {gridIndex: 1, min: 0, max: 100, interval: 50})],
      yAxis: [upTo(ys, bytes), {...upTo(ys, bytes), gridIndex: 1, name: '', axisLabel: {show: false}}],
      series: [drawing(picture, {id: 'picture'})],
    },
    table: () => [[clock.column, 'liveBytes', 'footprintBytes', 'pauses'],
      ...frames.map(frame => [frame.time, frame.live, frame.footprint, frame.collections])],
  };
}
