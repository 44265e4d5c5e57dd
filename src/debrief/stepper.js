// Steps through a debrief's map. It knows no rule and draws nothing: each part of the picture says
// for which steps it is shown, and each step says which part of the page tells of it.
(function () {
  'use strict';

  /** @param {string} id */
  const byId = id => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @param {ParentNode} parent @param {string} selector */
  const all = (parent, selector) =>
    /** @type {HTMLElement[]} */ (Array.from(parent.querySelectorAll(selector)));

  const stepper = byId('stepper');
  const pane = all(stepper, '.pane')[0];
  const slider = /** @type {HTMLInputElement} */ (byId('step'));
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  const parts = all(pane, '[data-from]').map(element => ({
    element, from: Number(element.dataset.from), until: Number(element.dataset.until),
  }));
  const steps = all(document, '#steps > div').map(element => ({
    dice: element,
    link: element.dataset.link ?? '',
    title: element.dataset.title ?? '',
    entry: element.dataset.entry ? byId(element.dataset.entry) : null,
  }));
  const last = steps.length - 1;
  /** @type {Map<string, number>} */
  const linked = new Map();
  let now = -1;
  let retry = 0;

  /** @param {string} tag @param {string} className @param {(Node | string)[]} children */
  function make(tag, className, ...children) {
    const element = document.createElement(tag);
    element.className = className;
    element.append(...children);
    return element;
  }

  function tell() {
    const {title, dice, entry} = steps[now];
    const throws = make('div', 'throws', ...Array.from(dice.children, one => one.cloneNode(true)));
    const words = entry ? entry.cloneNode(true) : make('p', 'faint', now > 0 ? '' :
      'Step through the game with the buttons or the arrow keys. With Shift, they go by turns.');
    byId('caption').replaceChildren(make('div', 'when', title), throws, words);
    for (const element of all(byId('caption'), '[id]')) element.removeAttribute('id');
    slider.value = String(now);
    slider.setAttribute('aria-valuetext', title);
    // A button that was really disabled would lose the keyboard's focus.
    for (const id of ['step-back', 'turn-back']) byId(id).ariaDisabled = String(now === 0);
    for (const id of ['step-on', 'turn-on']) byId(id).ariaDisabled = String(now === last);
  }

  /** Scrolls a pane so that these are in its middle, unless they are all in sight already.
   * @param {HTMLElement} within @param {HTMLElement[]} elements */
  function bringIntoSight(within, elements) {
    const view = within.getBoundingClientRect();
    const boxes = elements.map(one => one.getBoundingClientRect()).filter(box => box.width > 0);
    /** @param {'left' | 'top'} near @param {'right' | 'bottom'} far */
    const offset = (near, far) => {
      const low = boxes.reduce((least, box) => Math.min(least, box[near]), Infinity);
      const high = boxes.reduce((most, box) => Math.max(most, box[far]), -Infinity);
      return low > view[near] + 60 && high < view[far] - 60 ? 0 :
        (low + high - view[near] - view[far]) / 2;
    };
    if (boxes.length > 0) within.scrollBy(offset('left', 'right'), offset('top', 'bottom'));
  }

  function follow() {
    bringIntoSight(pane, all(pane, now === 0 ? '.now .counter' : '.marks.now'));
    byId('zoom').hidden = !pane.classList.contains('whole') &&
      pane.scrollWidth <= pane.clientWidth + 1 && pane.scrollHeight <= pane.clientHeight + 1;
  }

  /** @param {HTMLElement} counter */
  const placeOf = counter =>
    `${counter.getAttribute('transform')}`.replace(' ', 'px,').replace(')', 'px)');

  /** @param {number} wanted */
  function show(wanted) {
    const before = now;
    now = Math.max(0, Math.min(last, wanted));
    /** @type {Map<string | undefined, string>} */
    const left = new Map();
    /** @type {HTMLElement[]} */
    const arrived = [];
    for (const {element, from, until} of parts) {
      const isShown = from <= now && now < until;
      if (isShown === (from <= before && before < until)) continue;
      element.classList.toggle('now', isShown);
      for (const counter of all(element, '.counter')) {
        if (isShown) arrived.push(counter);
        else left.set(counter.dataset.unit, placeOf(counter));
      }
    }
    tell();
    follow();
    for (const counter of calm.matches || Math.abs(now - before) > 1 ? [] : arrived) {
      const from = left.get(counter.dataset.unit);
      if (from && from !== placeOf(counter))
        counter.animate({transform: [from, placeOf(counter)]}, {duration: 250, easing: 'ease'});
    }
  }

  // Some browsers refuse to change the address many times a second.
  function remember() {
    clearTimeout(retry);
    try {
      history.replaceState(null, '', '#' + steps[now].link);
    } catch {
      retry = setTimeout(remember, 1000);
    }
  }

  /** @param {number} wanted */
  function go(wanted) {
    show(wanted);
    remember();
    const box = stepper.getBoundingClientRect();
    const diceEnd = all(stepper, '.throws')[0].getBoundingClientRect().bottom;
    if (box.top < 0 || Math.max(diceEnd, pane.getBoundingClientRect().bottom) > innerHeight)
      stepper.scrollIntoView();
  }

  /** The start of the next turn or the last, or else that end of the game. @param {number} way */
  function turnFrom(way) {
    let at = now + way;
    while (at > 0 && at < last && !steps[at].link.startsWith('turn-')) at += way;
    return at;
  }

  function obeyAddress() {
    const wanted = linked.get(location.hash.slice(1));
    if (wanted === undefined) return;
    show(wanted);
    stepper.scrollIntoView();
  }

  // A step's link leads to the map. Without this script it leads to the words, which have its id.
  steps.forEach(({link}, index) => {
    if (!linked.has(link)) linked.set(link, index);
  });
  for (const link of linked.keys()) document.getElementById(link)?.removeAttribute('id');

  byId('step-back').onclick = () => go(now - 1);
  byId('step-on').onclick = () => go(now + 1);
  byId('turn-back').onclick = () => go(turnFrom(-1));
  byId('turn-on').onclick = () => go(turnFrom(1));
  byId('zoom').onclick = () => {
    const isWhole = pane.classList.toggle('whole');
    byId('zoom').textContent = isWhole ? 'Close up' : 'Whole board';
    follow();
  };
  slider.oninput = () => {
    show(Number(slider.value));
    remember();
  };
  // A finger cannot hover, so a tap tells a counter's whole name.
  pane.onclick = event => {
    const name = /** @type {Element} */ (event.target).closest('.counter')?.querySelector('title');
    all(stepper, '.when')[0].textContent = name?.textContent ?? steps[now].title;
  };
  document.addEventListener('keydown', event => {
    const way = event.key === 'ArrowLeft' ? -1 : event.key === 'ArrowRight' ? 1 : 0;
    const box = stepper.getBoundingClientRect();
    if (way === 0 || event.altKey || event.ctrlKey || event.metaKey) return;
    if (box.bottom < 0 || box.top > innerHeight) return;
    event.preventDefault();
    go(event.shiftKey ? turnFrom(way) : now + way);
  });
  document.addEventListener('click', event => {
    const link = /** @type {Element} */ (event.target).closest('a')?.getAttribute('href');
    if (!link?.startsWith('#') || !linked.has(link.slice(1))) return;
    if (link === location.hash) obeyAddress();
    stepper.focus({preventScroll: true});
  });
  addEventListener('hashchange', obeyAddress);
  addEventListener('load', obeyAddress);
  addEventListener('resize', follow);

  stepper.hidden = false;
  stepper.tabIndex = -1;
  document.body.classList.add('stepping');
  show(0);
  obeyAddress();
})();
