import { levelScreen } from './campaign/level';
import { mapScreen } from './campaign/map';
import { classicScreen } from './classic/classic';
import { dailyScreen } from './daily/daily';
import { editorScreen } from './editor/editor';
import { sharedScreen } from './editor/shared';
import { homeScreen } from './home/home';
import { importScreen } from './import/import';
import type { Routes } from './shell/router';
import { zenScreen } from './zen/zen';

/** The first part of an address, `#/name/...`, picks the screen. */
export const routes: Routes = {
  '': homeScreen,
  levels: mapScreen,
  level: levelScreen,
  daily: dailyScreen,
  zen: zenScreen,
  classic: classicScreen,
  import: importScreen,
  editor: editorScreen,
  shared: sharedScreen,
};
