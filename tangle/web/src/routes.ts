import { homeScreen } from './home/home';
import type { Routes } from './shell/router';

/** The first part of an address, `#/name/...`, picks the screen. */
export const routes: Routes = {
  '': homeScreen,
};
