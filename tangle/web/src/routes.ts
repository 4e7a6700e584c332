import { levelScreen } from './campaign/level';
import { mapScreen } from './campaign/map';
import { classicScreen } from './classic/classic';
import { dailyScreen } from './daily/daily';
import { editorScreen } from './editor/editor';
import { sharedScreen } from './editor/shared';
import { homeScreen } from './home/home';
import { receivedScreen } from './home/received';
import { importScreen } from './import/import';
import type { Routes } from './shell/router';
import { zenScreen } from './zen/zen';

const [home, menu, importing, game, draft, playtest] = [0, 1, 2, 3, 4, 5];

/** The first part of an address, `#/name/...`, picks the screen. */
export const routes: Routes = {
  '': { screen: homeScreen, depth: () => home },
  levels: { screen: mapScreen, depth: () => menu },
  level: { screen: levelScreen, depth: () => game },
  daily: { screen: dailyScreen, depth: ([day]) => (day ? game : menu) },
  zen: { screen: zenScreen, depth: () => game },
  classic: { screen: classicScreen, depth: ([id]) => (id ? game : menu) },
  import: { screen: importScreen, depth: () => importing },
  editor: {
    screen: editorScreen,
    depth: ([id, step]) => (['play', 'watch', 'reveal'].includes(step) ? playtest : id ? draft : menu),
  },
  received: { screen: receivedScreen, depth: () => menu },
  shared: { screen: sharedScreen, depth: () => game },
};
