import './shared.css';
import type { TangleModule } from 'tangle-rules';
import { playLevel } from '../play/play';
import { loadRules } from '../rules/module';
import { button } from '../shell/controls';
import { el } from '../shell/dom';
import { go, type Visit } from '../shell/router';
import { shareText } from '../shell/share';
import { beginDraft } from './drafts';
import { isKnownToWin } from './proof';

export function sharedAddress(rules: TangleModule, level: string): string {
  return `#/shared/${rules.shareCode(level)}`;
}

export function linkTo(rules: TangleModule, level: string): string {
  return location.origin + location.pathname + sharedAddress(rules, level);
}

/** So much of a code is its mark, length and checksum, which tell one level from another. */
const codeHead = 17;

/** `#/shared/<code>` plays the level that the link holds. */
export async function sharedScreen(visit: Visit): Promise<void> {
  const rules = await loadRules();
  const level = rules.findLevel(`#/shared/${visit.path.join('/')}`, 'This link cannot be opened');
  if (!level) {
    throw new Error('This link holds no level.');
  }

  const doubt = el('p', { class: 'doubt', role: 'note' }, 'This level is not known to be winnable.');
  await playLevel(visit, {
    level,
    onWin: () => (doubt.style.visibility = 'hidden'),
    back: '#/',
    saveId: rules.shareCode(level).slice(0, codeHead),
    teach: true,
    share: () => void shareText(linkTo(rules, level)),
    settings: () => button('Open in the editor', () => go(beginDraft(level)), { icon: 'pencil' }),
  });
  if (!(await isKnownToWin(level, visit.signal))) {
    visit.root.prepend(doubt);
  }
}
