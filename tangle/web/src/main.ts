import './shell/shell.css';
import { keepForOffline } from './offline/register';
import { routes } from './routes';
import { guardDoubleTaps } from './shell/double-taps';
import { startRouter } from './shell/router';
import { startTheme } from './shell/theme';

startTheme();
guardDoubleTaps();
startRouter(routes);
keepForOffline();
