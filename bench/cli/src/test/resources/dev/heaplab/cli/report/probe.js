// Appended to a report by the test. It uses the page as a reader would, and leaves what it saw in the document as JSON.

(() => {
  const errors = [];
  addEventListener('error', event => errors.push(event.message));
  addEventListener('securitypolicyviolation', event => errors.push(`blocked ${event.blockedURI}`));
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const texts = (selector, root) => all(selector, root).map(node => node.textContent);
  const settled = async () => {
    while (document.body.ariaBusy === 'true') {
      await new Promise(resolve => setTimeout(resolve, 5));
    }
  };

  let saved;
  window.Blob = class { constructor([text]) { saved = text; } };
  URL.createObjectURL = () => '#';
  HTMLAnchorElement.prototype.click = () => {};
  const press = (name, root) => {
    all('button', root).find(node => node.textContent === name).click();
    return saved;
  };

  function describe(figure) {
    const view = echarts.getInstanceByDom(figure.firstChild);
    view.dispatchAction({type: 'showTip', seriesIndex: 0, dataIndex: 0});
    const svg = new DOMParser().parseFromString(press('SVG', figure), 'image/svg+xml');
    errors.push(...texts('parsererror', svg));
    if (all('*', svg).some(node => [...node.attributes].some(({value}) => !value.startsWith('data:') && /NaN|Infinity/.test(value)))) {
      errors.push(`a coordinate is no number in ${figure.firstChild.ariaLabel}`);
    }
    return {text: texts('text', svg), csv: press('CSV', figure), tooltip: figure.firstChild.children[1]?.textContent ?? ''};
  }

  async function look() {
    await settled();
    const charts = Object.fromEntries(all('section').map(section => [section.id, all('figure', section).map(describe)]));
    const moments = all('input[type=range]').flatMap(slider => [slider.min, slider.max].map(value => {
      slider.value = value;
      slider.dispatchEvent(new Event('input'));
      echarts.getInstanceByDom(document.querySelector('#heap-map figure').firstChild).getZr().flush();
      return texts('#heap-map text').find(text => text.startsWith('At '));
    }));
    const table = document.getElementById('table');
    const firstRows = all('tbody tr', table).length;
    all('button').filter(node => !node.hidden && node.textContent.startsWith('Show more')).forEach(node => node.click());
    await settled();
    return {
      charts, moments, firstRows, rows: texts('tbody tr', table), csv: press('CSV', table),
      rankings: all('#ranking figure').length, injected: all('main img, main script, main b').length,
      page: texts('.warning, dd, option'),
    };
  }

  look().catch(error => errors.push(error.stack) && {}).then(seen =>
    document.documentElement.replaceChildren(`SEEN ${encodeURIComponent(JSON.stringify({...seen, errors}))} `));
})();
