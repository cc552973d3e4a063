import * as cueframe from 'cueframe';
import * as dom from 'cueframe/dom';

let count = 0;

/** Adds an element, styled by a style sheet so that nothing is inline. */
function add(css = '', parent = document.body) {
  const element = parent.appendChild(document.createElement('div'));
  element.id = `element${count++}`;
  const sheet = document.head.appendChild(document.createElement('style'));
  sheet.textContent = `#${element.id} { width: 100px; height: 40px; ${css} }`;
  return element;
}

/** Resolves once the next frame has been drawn. */
const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

/**
 * Records each frame just before it is drawn: how often the element's style was written since the
 * last, and what `look` gives. A deep element's ResizeObserver reports after the page's.
 */
function watch(element, look = () => {}) {
  const frames = [];
  let writes = 0;
  const mutations = new MutationObserver((records) => (writes += records.length));
  mutations.observe(element, { attributeFilter: ['style'] });
  const probe = add();
  requestAnimationFrame(function onFrame() {
    requestAnimationFrame(onFrame);
    probe.style.width = `${100 + (frames.length % 2)}px`;
  });
  // The first report widens a deeper element, whose own report comes in a second round.
  const inner = add('', probe);
  new ResizeObserver(() => (inner.style.width = probe.style.width)).observe(probe);
  new ResizeObserver(() => {
    frames.push({ writes: writes + mutations.takeRecords().length, ...look() });
    writes = 0;
  }).observe(inner);
  return frames;
}

function refusal(work) {
  try {
    work();
  } catch (error) {
    return `${error.name}: ${error.message}`;
  }
}

const pick = (from, keys) => Object.fromEntries(keys.map((key) => [key, from[key]]));

window.kit = { ...cueframe, ...dom, add, drawn, watch, refusal, pick };
