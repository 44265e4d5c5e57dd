import { useEffect, useRef } from 'preact/hooks';
import './tabs.css';

interface TabsProps<T extends string> {
  label: string;
  /** A tab with `href` is a link, which Back can return to. */
  tabs: readonly { value: T; label: string; href?: string }[];
  value: T;
  onChange?: (value: T) => void;
}

export function Tabs<T extends string>({ label, tabs, value, onChange }: TabsProps<T>) {
  const bar = useRef<HTMLElement>(null);
  useEffect(() => {
    const current = bar.current?.querySelector<HTMLElement>('[aria-current]');
    if (bar.current && current)
      bar.current.scrollLeft =
        current.offsetLeft - (bar.current.clientWidth - current.offsetWidth) / 2;
  }, [value]);
  return (
    <nav class="ui-tabs" aria-label={label} ref={bar}>
      {tabs.map((tab) => {
        const shared = {
          'aria-current': tab.value === value || undefined,
          onClick: () => onChange?.(tab.value),
        };
        return tab.href ? (
          <a key={tab.value} href={tab.href} {...shared}>
            {tab.label}
          </a>
        ) : (
          <button key={tab.value} type="button" {...shared}>
            {tab.label}
          </button>
        );
      })}
    </nav>
  );
}
