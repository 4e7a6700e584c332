import { svg } from './dom';

/** Stroked paths on a grid of 24. */
const paths = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l4.5 4.5L19 7',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4',
  restart: 'M4 4v5h5M4.6 9A8 8 0 114 13',
  play: 'M8 5l11 7-11 7z',
  stop: 'M7 7h10v10H7z',
  hint: 'M10 21h4M9 17.5h6M9 14.5a6 6 0 116 0',
  settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 104 0 2 2 0 10-4 0M7 17a2 2 0 104 0 2 2 0 10-4 0',
  sound: 'M4 10v4h3l5 4V6l-5 4zM15.5 9a4 4 0 010 6M18 6.5a7.5 7.5 0 010 11',
  muted: 'M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5m0-5l-5 5',
  share: 'M12 15V4M8 7.5L12 4l4 3.5M6 12v8h12v-8',
  download: 'M12 4v11M8 11.5l4 3.5 4-3.5M5 20h14',
  upload: 'M12 16V5M8 8.5L12 5l4 3.5M5 20h14',
  calendar: 'M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7',
  leaf: 'M4 20c3-6 6-8 10-10M7 16C4 8 11 4 20 4c0 9-4 15-13 12',
  graph: 'M5 18L10 5l9 6-4 8zM5 18l14-7',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  trash: 'M5 7h14M10 4h4M7 7l1 13h8l1-13',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  map: 'M7 5h9a3.5 3.5 0 010 7H8a3.5 3.5 0 000 7h9',
  move: 'M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5',
  piece: 'M4 12a8 8 0 1016 0 8 8 0 10-16 0M9.5 12a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0',
  slack: 'M5 8c1 15 13 15 14 0M3 6a2 2 0 104 0 2 2 0 10-4 0M17 6a2 2 0 104 0 2 2 0 10-4 0',
  drop: 'M12 3.5c3.5 4.5 6 7.5 6 11a6 6 0 01-12 0c0-3.5 2.5-6.5 6-11z',
  eraser: 'M20 20H8l-4.5-4.5L14 5l6.5 6.5L12 20M8.5 10.5L15 17',
  shuffle: 'M3 7h2c6 0 6 10 12 10h4M3 17h2c6 0 6-10 12-10h4M18 4l3 3-3 3M18 14l3 3-3 3',
  select: 'M4 8V4h4M11 4h2M16 4h4v4M20 11v2M20 16v4h-4M13 20h-2M8 20H4v-4M4 13v-2',
  brush: 'M20 4l-9 10M11 14c-4-2-5 2-5 3s-1 2-2 3c5 1 9-2 7-6',
  blob: 'M6 7c3-5 7 0 10-1s6 4 3 7-1 7-6 6-4-3-7-4-2-5 0-8',
  circle: 'M4 12a8 8 0 1016 0 8 8 0 10-16 0',
  oval: 'M2.5 12a9.5 5.5 0 1019 0 9.5 5.5 0 10-19 0',
  box: 'M4 6h16v12H4z',
  star: 'M12 3.5l2.5 5.8 6.2.5-4.7 4.1 1.4 6.1-5.4-3.2L6.6 20 8 13.9 3.3 9.8l6.2-.5z',
  cloud: 'M7 18a3.7 3.7 0 01-.5-7.4 5.5 5.5 0 0110.7-.6 4 4 0 01-.2 8z',
  scenery: 'M4 5h16v14H4zM4 16l5-4 4 3 3-2 4 3M15.5 8.9v.1',
  dropper: 'M12 7l5 5M13.5 8.5L17 5a1.5 1.5 0 012 2l-3.5 3.5L7 19l-3 1 1-3z',
  sheer: 'M4 12a8 8 0 1016 0 8 8 0 10-16 0M12 4v16M12 9l3.5-3.5M12 14l6.5-6.5M12 19l7.5-7.5',
  grid: 'M9 4v16M15 4v16M4 9h16M4 15h16',
  mirror: 'M12 3v3m0 4v4m0 4v3M8.5 7v10H3zM15.5 7v10H21z',
  eye: 'M2.5 12c5-8.5 14-8.5 19 0-5 8.5-14 8.5-19 0M9.5 12a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  raise: 'M12 14V4M8 7.5L12 4l4 3.5M5 19h14',
  lower: 'M12 10v10M8 16.5l4 3.5 4-3.5M5 5h14',
  warning: 'M12 4l9 16H3zM12 10v4.5M12 17.4v.1',
};

export type IconName = keyof typeof paths;

export function icon(name: IconName): SVGSVGElement {
  return svg(
    'svg',
    { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' },
    svg('path', { d: paths[name] }),
  );
}
