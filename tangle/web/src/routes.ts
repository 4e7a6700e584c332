import { levelScreen } from './campaign/level';
import { mapScreen } from './campaign/map';
import { dailyScreen } from './daily/daily';
import { homeScreen } from './home/home';
import type { Routes } from './shell/router';
import { zenScreen } from './zen/zen';

/** The first part of an address, `#/name/...`, picks the screen. */
export const routes: Routes = {
  '': homeScreen,
  levels: mapScreen,
  level: levelScreen,
  daily: dailyScreen,
  zen: zenScreen,
};
