import type { Ref } from 'preact';
import { useEffect, useImperativeHandle, useMemo, useRef } from 'preact/hooks';
import { recall, remember } from '../app/scroll';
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

// Without the base, a link within the framed page would load the outer page into the frame.
const bridge = (top: number) => `<base href="about:srcdoc"><script>
addEventListener('message', (event) => event.source === parent && event.data === 'print' && print());
addEventListener('load', () => ${top} && scrollTo({ top: ${top}, behavior: 'instant' }));
addEventListener('scroll', () => parent.postMessage(scrollY, '*'));
addEventListener('click', (event) => {
  const link = event.target.closest('a[href^="http"]');
  if (link) Object.assign(link, { target: '_blank', rel: 'noreferrer' });
});
</script>`;

/** Shows a page in a sandbox, where it can reach neither the games nor the network. */
export function PageFrame({ html, title, handle, ...rest }: PageFrameProps) {
  const frame = useRef<HTMLIFrameElement>(null);
  const page = useMemo(() => html.replace('<title>', `${bridge(recall('frame'))}<title>`), [html]);
  useImperativeHandle(
    handle ?? null,
    () => ({ print: () => frame.current?.contentWindow?.postMessage('print', '*') }),
    [],
  );
  useEffect(() => {
    const hear = ({ source, data }: MessageEvent<unknown>) => {
      if (source === frame.current?.contentWindow && typeof data === 'number')
        remember('frame', data);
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
