// Shows one step of a Diagram (see Diagram.java). The program's words only ever become text nodes.

const byId = id => document.getElementById(id);
const diagram = JSON.parse(byId('diagram').textContent);
const slider = document.querySelector('input');
const lastStep = diagram.steps.length - 1;
const hasHandles = diagram.parts.some(part => part.handle);
const partsOf = (step, kind) => step[kind].map(index => diagram.parts[index]);
const simpleName = name => name.slice(name.lastIndexOf('.') + 1);

function element(name, className, ...children) {
  const node = Object.assign(document.createElement(name), {className});
  node.append(...children.flat().filter(Boolean));
  return node;
}

function box(id, title, detail, ...contents) {
  const heading = element('h3', '', element('b', '', title), element('span', '', detail));
  return Object.assign(element('div', 'box', heading, ...contents), {id});
}

function row({place, name, value, target}, className = '', arrow = {}) {
  const node = element('div', `row ${className}`, element('i', '', place), element('span', '', name), element('code', '', value));
  const reference = {kind: 'reference', target: `${hasHandles ? 'handle' : 'object'} ${target}`};
  Object.assign(node.dataset, target ? reference : arrow);
  return node;
}

/** Rows, marked where they differ from those of the step before. */
const rows = (now, before = now) => now.map((each, index) => row(each, each.value === before[index]?.value ? '' : 'changed'));
const group = (title, contents) => contents.length ? [element('h4', '', title), ...contents] : [];

function frameBoxes(frame, before) {
  const folded = frame.folded && element('p', 'folded', `⋮ ${frame.folded} more frame${frame.folded > 1 ? 's' : ''}`);
  return [folded, box('', frame.name, frame.pc < 0 ? '' : `pc ${frame.pc}`,
    group('local variables', rows(frame.locals, before?.locals)),
    frame.file && element('h4', '', frame.operands.length ? 'operand stack' : 'operand stack: empty'),
    rows(frame.operands),
    frame.links.map(link => row(link, 'link')))].filter(Boolean);
}

function objectBox(object, before) {
  const toType = {kind: 'type', target: `class ${object.type}`};
  const node = box(`object ${object.id}`, simpleName(object.type), `${object.address}, ${object.sizeBytes} B`,
    before && before.address !== object.address && element('h4', 'moved', `moved from ${before.address}`),
    object.header.map((word, index) => row(word, 'header', index === 1 && !hasHandles ? toType : {})),
    rows(object.fields, before?.fields));
  node.classList.toggle('unreachable', object.unreachable);
  return Object.assign(node, {title: object.type});
}

function handleBox(object, before) {
  const beside = `object ${object.id}`;
  const node = box(`handle ${object.id}`, 'handle', object.handle,
    row({name: 'object', value: object.address}, before && before.address !== object.address ? 'changed' : '',
      {kind: 'reference', target: beside}),
    row({name: 'type', value: object.typeAddress}, '', {kind: 'type', target: `class ${object.type}`}));
  node.classList.toggle('unreachable', object.unreachable);
  node.dataset.object = beside;
  const slot = element('div', '', node);
  slot.style.minHeight = `${byId(beside).offsetHeight}px`;
  return slot;
}

function classBox(type, before) {
  const address = diagram.parts.find(part => part.type === type.name)?.typeAddress;
  return box(`class ${type.name}`, simpleName(type.name), address ?? '',
    element('h4', '', `code and constant pool, ${type.sizeBytes} B`),
    !type.initialized && element('h4', '', 'being initialised'),
    group('static fields', rows(type.statics, before?.statics)));
}

function showStacks(frames, earlier) {
  const boxes = wanted => frames.flatMap((frame, index) => {
    const before = earlier.at(index - frames.length);
    return wanted(frame) ? frameBoxes(frame, before?.name === frame.name ? before : undefined) : [];
  });
  const [top] = frames;
  byId('counter').replaceChildren(top.pc < 0
    ? box('', 'undefined', 'in a native method')
    : box('', `pc ${top.pc}`, `line ${top.line}`));
  byId('native').replaceChildren(...boxes(frame => frame.pc < 0));
  byId('stack').replaceChildren(...boxes(frame => frame.pc >= 0));
}

function showSource(frames) {
  const {file, line} = frames.find(frame => frame.file);
  const source = byId('source');
  if (byId('file').textContent !== file) {
    byId('file').textContent = file;
    source.replaceChildren(...diagram.sources[file]?.map(text => element('li', '', text || ' ')) ?? ['Not found; see --source-path.']);
  }
  const callers = frames.filter(frame => frame.file === file).map(frame => frame.line);
  [...source.children].forEach((item, index) => {
    item.className = index + 1 === line ? 'current' : callers.includes(index + 1) ? 'caller' : '';
  });
  const top = source.children[line - 1]?.offsetTop;
  if (top < source.scrollTop || top > source.scrollTop + source.clientHeight - 40) {
    source.scrollTop = top - source.clientHeight / 2;
  }
}

function show(wanted) {
  const index = Math.max(0, Math.min(wanted, lastStep));
  const step = diagram.steps[index];
  const previous = diagram.steps[index - 1] ?? step;
  const draw = (kind, key, toBox) => partsOf(step, kind)
    .map(part => toBox(part, partsOf(previous, kind).find(other => other[key] === part[key])));

  slider.value = index;
  document.querySelector('output').textContent = `step ${index + 1} of ${lastStep + 1}`;
  byId('first').disabled = byId('back').disabled = index === 0;
  byId('last').disabled = byId('next').disabled = index === lastStep;
  byId('notes').textContent = [...step.notes, ...index === lastStep ? [diagram.ending] : []].join(' ');
  byId('output').textContent = index === lastStep ? diagram.output : diagram.output.slice(0, step.outputLength);
  byId('output').scrollTop = byId('output').scrollHeight;
  byId('heap-use').textContent = `${step.heapUse} used`;
  byId('method-use').textContent = step.methodAreaUse;

  showSource(partsOf(step, 'frames'));
  showStacks(partsOf(step, 'frames'), partsOf(previous, 'frames'));
  byId('heap').replaceChildren(...draw('objects', 'id', objectBox));
  byId('handles').replaceChildren(...hasHandles ? draw('objects', 'id', handleBox) : []);
  byId('methods').replaceChildren(...draw('classes', 'name', classBox),
    box('strings', 'Interned strings', '', rows(partsOf(step, 'strings'))));
  drawArrows();
}

const moves = {first: () => 0, back: () => slider.valueAsNumber - 1, next: () => slider.valueAsNumber + 1, last: () => lastStep};
const keys = {Home: moves.first, ArrowLeft: moves.back, ArrowRight: moves.next, End: moves.last};
const stepInAddress = () => (parseInt(location.hash.slice(1)) || 1) - 1;

Object.entries(moves).forEach(([id, move]) => byId(id).addEventListener('click', () => show(move())));
slider.addEventListener('input', () => show(slider.valueAsNumber));
addEventListener('hashchange', () => show(stepInAddress()));
addEventListener('keydown', event => {
  if (keys[event.key] && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    show(keys[event.key]());
  }
});

document.title = `${diagram.title}: memory diagram`;
document.querySelector('h1').append(`${diagram.title} `, element('small', '', diagram.setup));
byId('pool').hidden = !hasHandles;
slider.max = lastStep;
show(stepInAddress());
