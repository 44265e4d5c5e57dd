// Each icon is one stroked path on a grid of 24.
const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const dot = (x: number, y: number) => circle(x, y, 0.6);
const RING = circle(12, 12, 9);
const SQUARE = 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z';

const PATHS = {
  attack: 'M4 4h3l11 11-3 3L4 7zM13 20l7-7M17 17l4 4M14 8l4-4h3v3l-4 4M4 14l6 6M7 17l-4 4',
  back: 'M15 5l-7 7 7 7',
  book: 'M12 6c-2-1.5-5-2-9-2v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2zv14',
  brush: 'M20 4c-4 1-8 5-10 9l2 2c4-3 7-7 8-11zM9 14c-4 0-2 4-5 6 4 1 7-1 7-4',
  camera: `M3 8h4l2-3h6l2 3h4v11H3z${circle(12, 13, 3.2)}`,
  chart: 'M4 4v16h16M9 16v-5M13.5 16V7M18 16v-3',
  check: 'M5 12.5l4.5 4.5L19 7',
  close: 'M6 6l12 12M18 6L6 18',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  dice: SQUARE + dot(8.5, 8.5) + dot(12, 12) + dot(15.5, 15.5),
  down: 'M5 9l7 7 7-7',
  download: 'M12 4v11M7 11l5 5 5-5M4 20h16',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  file: 'M6 3h8l5 5v13H6zM13 3v6h6',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  flag: 'M5 21V4c5-3 9 3 15 0v10c-6 3-10-3-15 0',
  forward: 'M9 5l7 7-7 7',
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.6 2.2c-.8.5-1.1 1-1.1 1.8M12 17v.01`,
  hex: 'M2.5 12l4.75-8.2h9.5l4.75 8.2-4.75 8.2h-9.5z',
  info: `${RING}M12 11v6M12 7.5v.01`,
  list: 'M9 6h11M9 12h11M9 18h11' + dot(4.5, 6) + dot(4.5, 12) + dot(4.5, 18),
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  minus: 'M5 12h14',
  more: dot(5, 12) + dot(12, 12) + dot(19, 12),
  move: 'M4 12h16M14 6l6 6-6 6',
  note: 'M4 4h16v12h-9l-5 4v-4H4zM8 8.5h8M8 12h5',
  plus: 'M5 12h14M12 5v14',
  print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  redo: 'M15 4l5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H13',
  rotate: 'M20 4v5h-5M19.5 9A8 8 0 1 0 20 13',
  scales: 'M12 3v17M7 20h10M5 6h14M5 6l-3 8c1.5 2 4.5 2 6 0zM19 6l-3 8c1.5 2 4.5 2 6 0z',
  search: `${circle(10.5, 10.5, 6.5)}M15.5 15.5L21 21`,
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  undo: 'M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H11',
  unit: 'M3 6h18v12H3zM3 6l18 12M21 6L3 18',
  upload: 'M12 16V5M7 9l5-5 5 5M4 20h16',
  warning: 'M12 3.5L22 20H2zM12 10v4.5M12 17.3v.01',
};

export type IconName = keyof typeof PATHS;

/** Only decoration: the words go beside it. */
export function Icon({ name, size = 20 }: { name: IconName; size?: number }) {
  return (
    <svg
      class="ui-icon"
      viewBox="0 0 24 24"
      width={size}
      height={size}
      aria-hidden="true"
      fill="none"
      stroke="currentColor"
      stroke-width="1.8"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
