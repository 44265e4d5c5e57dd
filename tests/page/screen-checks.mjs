// What must hold of any screen. Each check gives a list of faults.
import { assertAccessible, assertNoSidewaysScroll } from './harness.mjs';

/** Runs in the page, ahead of its script. */
export function addProbes() {
  const CONTROLS = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';
  const scope = () => [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const shown = (selector) =>
    [...scope().querySelectorAll(selector)].filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
  const name = (element) =>
    `<${element.localName}> ${(element.ariaLabel ?? element.labels?.[0]?.textContent ?? element.textContent).slice(0, 40)}`;
  const face = (element) =>
    (element.matches('[type=radio], [type=checkbox]') && element.closest('label')) || element;
  let reached, faults;

  window.probes = {
    // A link in a sentence is as tall as its line, and is let off.
    smallTargets: () =>
      shown(CONTROLS)
        .filter(
          (element) =>
            getComputedStyle(element).display !== 'inline' &&
            !element.matches('[tabindex="0"]:not([role=button])'),
        )
        .filter((element) => {
          const { width, height } = face(element).getBoundingClientRect();
          return Math.min(width, height) < 43.5 && !element.closest('.ui-stepper');
        })
        .map((element) => `too small to tap: ${name(element)}`),

    brokenWords() {
      const walker = document.createTreeWalker(scope(), NodeFilter.SHOW_TEXT);
      const range = new Range();
      const broken = [];
      while (walker.nextNode()) {
        const text = walker.currentNode;
        if (
          text.parentElement.closest('script, svg, pre, .unseen, .cm-editor') ||
          !text.parentElement.checkVisibility()
        )
          continue;
        for (const { 0: word, index } of text.data.matchAll(/\p{L}{2,}/gu)) {
          if (text.parentElement.offsetWidth <= 1) break; // it is only for a screen reader
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1)
            broken.push(`a word is split over two lines: ${word}`);
        }
      }
      return broken;
    },

    words: () => scope().innerText,

    beginTabbing() {
      reached = new Set();
      faults = [];
      for (const frame of document.querySelectorAll('iframe')) frame.tabIndex = -1;
    },
    /** False once the focus has come round. */
    noteFocus() {
      const element = document.activeElement;
      if (reached.has(element)) return false;
      reached.add(element);
      if (element === document.body) return true;
      const isRinged = (part) =>
        part &&
        getComputedStyle(part)[part instanceof SVGElement ? 'stroke' : 'outlineStyle'] !== 'none';
      if (![element, face(element), element.closest('.cm-editor')].some(isRinged))
        faults.push(`its focus does not show: ${name(element)}`);
      const { left, right, top, bottom } = element.getClientRects()[0];
      const isSeenAt = (y) =>
        face(element).contains(document.elementFromPoint((left + right) / 2, y));
      if (
        bottom - top < innerHeight / 3 &&
        ![top + 2, (top + bottom) / 2, bottom - 2].some(isSeenAt)
      )
        faults.push(`hidden when it has the focus: ${name(element)}`);
      return true;
    },
    endTabbing() {
      const groups = new Set(
        [...reached].filter(({ type }) => type === 'radio').map((radio) => radio.name),
      );
      const missed = shown(CONTROLS).filter(
        (element) =>
          element.tabIndex >= 0 &&
          !element.matches(':disabled') &&
          !reached.has(element) &&
          !groups.has(element.name),
      );
      const mouseOnly = shown(':not(svg *)').filter(
        (element) =>
          getComputedStyle(element).cursor === 'pointer' &&
          !element.closest(`${CONTROLS}, label, .cm-editor`),
      );
      return [
        ...faults,
        ...[...missed, ...mouseOnly].map((element) => `Tab misses ${name(element)}`),
      ];
    },
  };
}

const probe = (page, name) => page.evaluate((which) => window.probes[which](), name);
const faultsOf = (checking) =>
  checking.then(
    () => [],
    (error) => [error.message],
  );

export const smallTargets = (page) => probe(page, 'smallTargets');
export const brokenWords = (page) => probe(page, 'brokenWords');
export const sidewaysScroll = (page) => faultsOf(assertNoSidewaysScroll(page));
export const inaccessible = (page) => faultsOf(assertAccessible(page));

export async function keyboardFaults(page) {
  await probe(page, 'beginTabbing');
  do await page.keyboard.press('Tab');
  while (await probe(page, 'noteFocus'));
  return probe(page, 'endTabbing');
}

const JARGON =
  /\b(XML|JSON|exit status|undefined|NaN|null)\b|\[object|(?<!\S)--[a-z]+|\b[a-z]+_[a-z_]+\b/g;

export async function jargon(page) {
  const found = (await probe(page, 'words')).match(JARGON) ?? [];
  return found.map((word) => `a programmer's word: ${word}`);
}
