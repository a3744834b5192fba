// Appended to a diagram by the test. It steps through the page as a reader would, and leaves what it saw as JSON.

(() => {
  const errors = [];
  addEventListener('error', event => errors.push(event.message));
  const all = selector => [...document.querySelectorAll(selector)];
  const words = node => node.innerText.trim().replace(/\s+/g, ' ');
  const text = selector => all(selector).map(words).join(' | ');
  const title = node => node.closest('.box').querySelector('b').textContent;
  const position = () => text('output');

  function arrow(group) {
    const tip = group.lastChild.getBoundingClientRect();
    const box = group.target.getBoundingClientRect();
    if (Math.min(Math.abs(tip.right - box.left), Math.abs(tip.left - box.right)) > 1 || tip.top < box.top || tip.bottom > box.bottom) {
      errors.push(`an arrow misses its box at ${position()}`);
    }
    return `${title(group.row)} ${group.row.querySelector('span').textContent} > ${title(group.target)}`;
  }

  const look = () => ({
    line: text('li.current'), counter: text('#counter'), stack: text('#stack .box'), natives: text('#native .box'),
    heap: text('#heap .box'), handles: text('#handles .box'), methods: text('#methods .box'), notes: text('#notes'),
    unreachable: text('#heap .unreachable b'), output: text('#output'), arrows: all('svg g').map(arrow),
  });

  const next = document.getElementById('next');
  const steps = [look()];
  while (!next.disabled && !errors.length) {
    next.click();
    steps.push(look());
  }
  const positions = ['Home', 'ArrowLeft', 'ArrowRight', 'End'].map(key => {
    dispatchEvent(new KeyboardEvent('keydown', {key}));
    return position();
  });
  Object.assign(document.querySelector('input'), {value: 4}).dispatchEvent(new Event('input'));
  positions.push(position());

  const seen = {errors, steps, positions, injected: all('body img').length};
  document.documentElement.replaceChildren(`SEEN ${encodeURIComponent(JSON.stringify(seen))} `);
})();
