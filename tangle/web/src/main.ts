import './shell/shell.css';
import { keepForOffline } from './offline/register';
import { routes } from './routes';
import { startRouter } from './shell/router';
import { startTheme } from './shell/theme';

startTheme();
startRouter(routes);
keepForOffline();
