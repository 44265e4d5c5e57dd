import type { ComponentChildren } from 'preact';
import { useEffect, useErrorBoundary, useRef } from 'preact/hooks';
import { StorageNotice } from '../games/storage-notice';
import { Button, Disclosure, dismissToast, Icon, Screen, Toasts } from '../ui';
import './frame.css';
import { findScreen, PLACES } from './places';
import { href, useRoute } from './router';
import { useScrollKeeping } from './scroll';

/** Keeps a screen's failure from taking the frame with it. Going elsewhere starts afresh. */
function Guard({ children }: { children: ComponentChildren }) {
  const [error, forget] = useErrorBoundary((thrown) => console.error(thrown));
  const route = useRoute();
  const last = useRef(route);
  useEffect(() => {
    if (error && last.current !== route) forget();
    last.current = route;
  });
  if (!error) return <>{children}</>;
  return (
    <Screen
      title="Something went wrong"
      lead="Umpire could not show this screen. Your saved games are unharmed."
      width="narrow"
    >
      <div class="cluster">
        <Button kind="primary" onClick={forget}>
          Try again
        </Button>
        <Button href={href([])}>Go to the start</Button>
      </div>
      <Disclosure summary="Details, for reporting it">
        <pre>{String(error)}</pre>
      </Disclosure>
    </Screen>
  );
}

/** A file dropped beside its mark would otherwise be opened in place of the page. */
function useStrayDropsIgnored() {
  useEffect(() => {
    const ignore = (event: DragEvent) => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    };
    addEventListener('dragover', ignore);
    addEventListener('drop', ignore);
    return () => {
      removeEventListener('dragover', ignore);
      removeEventListener('drop', ignore);
    };
  }, []);
}

export function Frame() {
  const route = useRoute();
  const { place, screen } = findScreen(route);
  useScrollKeeping(route.path.join('/'));
  useStrayDropsIgnored();
  return (
    <div class="frame">
      <header class="frame-bar">
        <nav aria-label="Places" onClick={dismissToast}>
          <a
            class="frame-home"
            href={href([])}
            aria-current={route.path.length === 0 ? 'page' : undefined}
          >
            <span class="frame-mark" />
            Umpire
          </a>
          {PLACES.map(({ name, icon, href }) => (
            <a key={name} href={href} aria-current={name === place ? 'page' : undefined}>
              <Icon name={icon} size={22} />
              {name}
            </a>
          ))}
        </nav>
      </header>
      <StorageNotice />
      <main>
        <Guard>{screen}</Guard>
        <Toasts />
      </main>
    </div>
  );
}
