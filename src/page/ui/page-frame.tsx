import type { Ref } from 'preact';
import { useEffect, useImperativeHandle, useMemo, useRef } from 'preact/hooks';
import { recallFrame, remember } from '../app/scroll';
import { classes } from './classes';
import './page-frame.css';

export interface PageHandle {
  print: () => void;
}

interface PageFrameProps {
  /** A whole page from the C. */
  html: string;
  title: string;
  handle?: Ref<PageHandle>;
  class?: string;
}

/** Where the reader is. A debrief's hash is the step of its map, and `open` counts its folds. */
interface Place {
  top: number;
  hash: string;
  open: number[];
}

// Without the base, a link within the framed page would load the outer page into the frame. Such a
// link adds no step to Back, since that step would outlive the frame and then do nothing.
const bridge = (place: unknown) => `<base href="about:srcdoc"><script>
{
  const place = ${JSON.stringify(place ?? null).replaceAll('<', '\\u003c')};
  const folds = () => [...document.querySelectorAll('details')];
  const tell = () => parent.postMessage({
    top: scrollY, hash: location.hash, open: folds().flatMap((fold, at) => fold.open ? [at] : []),
  }, '*');
  if (place?.hash) history.replaceState(null, '', place.hash);
  addEventListener('load', () => setTimeout(() => {
    if (place) folds().forEach((fold, at) => fold.open = place.open.includes(at));
    // The frame may be given its size well after it has loaded.
    const restore = (tries) => {
      scrollTo({ top: place.top, behavior: 'instant' });
      if (scrollY === 0 && tries > 0) setTimeout(restore, 100, tries - 1);
    };
    if (place?.top > 0) restore(100);
    for (const type of ['scroll', 'click', 'keyup', 'change', 'toggle', 'hashchange'])
      addEventListener(type, () => setTimeout(tell), true);
  }));
}
addEventListener('message', (event) => event.source === parent && event.data === 'print' && print());
addEventListener('click', (event) => {
  const link = event.target.closest('a[href^="#"]');
  if (!link || event.defaultPrevented) return;
  event.preventDefault();
  location.replace('about:srcdoc' + link.getAttribute('href'));
});
addEventListener('click', (event) => {
  const link = event.target.closest('a[href^="http"]');
  if (link) Object.assign(link, { target: '_blank', rel: 'noreferrer' });
});
</script>`;

/** Shows a page in a sandbox, where it can reach neither the games nor the network. */
export function PageFrame({ html, title, handle, ...rest }: PageFrameProps) {
  const frame = useRef<HTMLIFrameElement>(null);
  const page = useMemo(
    () => html.replace('<title>', () => `${bridge(recallFrame())}<title>`),
    [html],
  );
  useImperativeHandle(
    handle ?? null,
    () => ({ print: () => frame.current?.contentWindow?.postMessage('print', '*') }),
    [],
  );
  useEffect(() => {
    const hear = ({ source, data }: MessageEvent<Place>) => {
      if (source === frame.current?.contentWindow) remember('frame', data);
    };
    addEventListener('message', hear);
    return () => removeEventListener('message', hear);
  }, []);
  // A new page gets a new frame, since changing one would add a step to Back.
  return (
    <iframe
      key={html}
      ref={frame}
      class={classes('ui-page-frame', rest.class)}
      title={title}
      srcdoc={page}
      sandbox="allow-scripts allow-modals allow-popups allow-popups-to-escape-sandbox"
    />
  );
}
