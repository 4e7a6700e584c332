// The WebAssembly module against the `bight` command. Both must be built.
import assert from 'node:assert/strict';
import { Buffer } from 'node:buffer';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { fileURLToPath, URL } from 'node:url';

const pathOf = (name) => fileURLToPath(new URL(`../../../${name}`, import.meta.url));
const bight = (args, input) =>
  execFileSync(pathOf('build/release/bight'), ['level', ...args], { input, encoding: 'utf8' });

// Node would take a .js file outside this package for CommonJS.
const script = readFileSync(pathOf('build/web/tangle.js'));
const { default: createTangle } = await import(
  `data:text/javascript;base64,${Buffer.from(script).toString('base64')}`
);
const tangle = await createTangle({
  wasmBinary: readFileSync(pathOf('build/web/tangle.wasm')),
  locateFile: (name) => name,
});

const boardText = (name) => readFileSync(pathOf(`tangle/rules/samples/boards/${name}.json`), 'utf8');

function runWhile(game, going) {
  while (going(game.status())) {
    game.advance(1 / 60);
  }
}

function play(game, moves) {
  game.perform(moves);
  runWhile(game, (status) => !status.atRest);
}

test('a date gives the same knot', () => {
  for (const date of ['2027-03-14', '2096-02-29']) {
    const native = JSON.parse(bight(['new', '--daily', date]));
    delete native.solution;
    assert.deepEqual(JSON.parse(tangle.daily(date)), native);
  }
});

for (const name of ['large', 'hoarding', 'drape', 'key-move']) {
  test(`the solution of ${name} ends in the same place`, () => {
    const level = name === 'large' ? boardText(name) : tangle.review(boardText(name), () => {}).level;
    const game = new tangle.Game(level);
    play(game, game.solution());
    assert.ok(game.status().won);

    const native = JSON.parse(bight(['check', '--json', '-'], level)).end.flat(2);
    const { points } = game.frame();
    assert.equal(points.length, native.length);
    assert.ok(native.every((value, i) => Math.abs(value - points[i]) < 0.0006));
    game.delete();
  });
}

test('hints lead from a saved game to a win', () => {
  const level = tangle.daily('2027-03-14');
  const game = new tangle.Game(level);
  let line = [];
  for (let moves = 0; moves < 20 && !game.status().won; moves++) {
    const hint = tangle.hint(level, game.save(), line, () => {});
    assert.equal(hint.kind, 'move');
    line = hint.line;
    play(game, hint.next);
  }
  assert.ok(game.status().won);
  game.delete();
});

test('bad input is an Error that names the cause', () => {
  assert.throws(() => new tangle.Game('{"format": "tangle-level", "version": 7}'), /version/);
  assert.throws(() => tangle.daily('tomorrow'), /expected a day/);
  assert.throws(() => tangle.hint(boardText('drape'), '{}', [], () => {}), /the save/);
});
