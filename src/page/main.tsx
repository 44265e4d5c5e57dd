import { render } from 'preact';
import './ui';
import { Frame } from './app/frame';
import { prepare } from './engine/engine';

/** From page.html, which says so if not. */
declare const canRun: boolean;

if (canRun) {
  document.getElementById('opening')?.remove();
  render(<Frame />, document.body.appendChild(document.createElement('div')));
  prepare();
}
