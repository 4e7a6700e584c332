import '../tabletop/tabletop.css';
import './classic.css';
import { loadRules } from '../rules/module';
import { go, type Visit } from '../shell/router';
import { showMenu } from './menu';
import { openGame } from './saves';
import { receive } from './sending';
import { Table } from './table';

/** `#/classic` is the menu, and `#/classic/<id>` a game. A link has a game ID of Untangle in that place. */
export async function classicScreen({ root, path: [id], signal }: Visit): Promise<void> {
  const rules = await loadRules();
  if (signal.aborted) {
    return;
  }
  if (!id) {
    showMenu(root, rules);
    return;
  }

  if (/:|%3A/i.test(id)) {
    go(receive(rules, id), { replace: true });
    return;
  }

  const saved = openGame(rules, id);
  if (saved) {
    root.append(new Table(rules, id, saved, signal).hud.element);
  } else {
    go('#/classic', { replace: true });
  }
}
