import '../tabletop/tabletop.css';
import { loadRules } from '../rules/module';
import type { Visit } from '../shell/router';
import type { PlayOptions } from './options';
import { attachProbe } from './probe';
import { Table } from './table';

/** Fills a screen with the whole rope game for one level. Throws if the level is not valid. */
export async function playLevel({ root, signal }: Visit, options: PlayOptions): Promise<void> {
  const rules = await loadRules();
  if (!signal.aborted) {
    const table = new Table(rules, options, signal);
    attachProbe(table);
    root.replaceChildren(table.hud.element);
  }
}
