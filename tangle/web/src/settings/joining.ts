// How an imported game or draft is checked, and how it joins the one that is here. A plain record needs
// neither: its store's `parse` and `merge` do.

import type { TangleModule } from 'tangle-rules';
import { classicGames, movesOf, type SavedClassic } from '../classic/saves';
import { drafts } from '../editor/drafts';
import { lastWins, playedAtOf, savedDrags, savedGames, type SavedGame } from '../play/saves';
import type { Store } from '../shell/storage';
import { knots } from '../zen/knots';

export interface Joining<Value> {
  /** Throws if the rules refuse it. */
  check(rules: TangleModule, value: Value, id: string): void;
  /** Gives the one that keeps the id. It stores the other elsewhere, if that holds anything more. */
  join?(present: Value, imported: Value, id: string): Value;
}

function checkGame(rules: TangleModule, level: string, save: string): void {
  const game = new rules.Game(level);
  try {
    game.load(save);
  } finally {
    game.delete();
  }
}

function olderFirst<Value>(present: Value, imported: Value, age: (value: Value) => number): [Value, Value] {
  return age(imported) > age(present) ? [present, imported] : [imported, present];
}

/** It is the same in every import, so that importing twice makes one copy. */
function copyId(id: string, time: number): string {
  return `${id}-${time.toString(36)}`;
}

function laterWin(present: SavedGame, imported: SavedGame): SavedGame {
  return olderFirst(present, imported, ({ wonAt }) => wonAt)[1];
}

function joinGames(present: SavedGame, imported: SavedGame, id: string): SavedGame {
  // Of two games that tell only the day on which they began, the later is the one played for longer.
  const byTime = playedAtOf(present) !== playedAtOf(imported);
  const [older, newer] = olderFirst(present, imported, byTime ? playedAtOf : ({ seconds }) => seconds);
  if (older.wonAt && !newer.wonAt) {
    lastWins.update((win) => laterWin(win ?? older, older), id);
  }
  return newer;
}

function joinClassic(present: SavedClassic, imported: SavedClassic, id: string): SavedClassic {
  const [older, newer] = olderFirst(present, imported, ({ playedAt }) => playedAt);
  const later = movesOf(newer.save);
  if (movesOf(older.save).some((move, index) => String(move) !== String(later[index]))) {
    const copy = copyId(id, older.playedAt);
    classicGames.update((kept) => kept ?? older, copy);
  }
  return { ...newer, ranked: newer.ranked && older.ranked };
}

function entry<Value>(store: Store<Value>, joining: Joining<Value>): [Store<unknown>, Joining<unknown>] {
  return [store, joining];
}

/** `levelOf` gives the level of a game in the file that is being imported. */
export function joinings(levelOf: (id: string) => string | undefined): Map<Store<unknown>, Joining<unknown>> {
  return new Map([
    entry(savedGames, { check: (rules, { level, save }) => checkGame(rules, level, save), join: joinGames }),
    entry(lastWins, { check: (rules, { level, save }) => checkGame(rules, level, save), join: laterWin }),
    entry(savedDrags, {
      check(rules, { position }, id) {
        const level = levelOf(id);
        if (level) {
          checkGame(rules, level, position);
        }
      },
      join(present, imported, id) {
        const fitting = [present, imported].filter(({ after }) => after === savedGames.read(id)?.seconds);
        return fitting.sort((a, b) => b.seconds - a.seconds)[0] ?? present;
      },
    }),
    entry(classicGames, { check: (rules, { save }) => new rules.Classic(save).delete(), join: joinClassic }),
    entry(knots, { check: (rules, level) => rules.levelInfo(level) }),
    entry(drafts, {
      check: (rules, { level }) => new rules.Draft(level).delete(),
      join(present, imported, id) {
        const [older, newer] = olderFirst(present, imported, ({ editedAt }) => editedAt);
        if (older.level !== newer.level) {
          drafts.update((kept) => kept ?? older, copyId(id, older.editedAt));
        }
        return { ...newer, discarded: newer.discarded && older.discarded };
      },
    }),
  ]);
}
