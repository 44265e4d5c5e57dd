// Opens the folds of a debrief for paper, and for a link that leads into one.
(function () {
  'use strict';

  function reveal() {
    const fold = document.getElementById(location.hash.slice(1))?.closest('details');
    if (!fold || fold.open) return;
    fold.open = true;
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }

  /** @type {Element[]} */
  let opened = [];
  addEventListener('beforeprint', () => {
    opened = Array.from(document.querySelectorAll('.fold:not([open])'));
    for (const fold of opened) fold.setAttribute('open', '');
  });
  addEventListener('afterprint', () => {
    for (const fold of opened) fold.removeAttribute('open');
  });
  addEventListener('hashchange', reveal);
  reveal();
})();
