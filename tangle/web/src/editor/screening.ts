import { FrameLoop } from '../draw/frames';
import { BoardView } from '../draw/view';
import { Hands } from '../play/hands';
import { Scene } from '../play/scene';
import { Reveal } from '../reveal/reveal';
import { button, topBar } from '../shell/controls';
import { el, setText } from '../shell/dom';
import { go, type Visit } from '../shell/router';
import { onSettingsChange } from '../shell/settings';
import { toast } from '../shell/toast';
import { counted } from '../shell/words';
import type { Bench } from './drafts';
import { addressOf } from './frame';

/** Seconds for which the start is shown before anything moves. */
const leadIn = 0.6;

/** Shows a draft's reveal, from its start or after its recorded solution has been played. */
export function showScreening(
  { root, signal }: Visit,
  bench: Bench,
  { withSolution, back }: { withSolution: boolean; back: string },
): void {
  if (bench.state.obstacle) {
    toast(bench.state.obstacle);
    go(addressOf(bench, 'draw'), { replace: true });
    return;
  }

  const game = new bench.rules.Game(bench.level);
  const info = game.info();
  const frames = new FrameLoop(frame, signal);
  const view = new BoardView(() => frames.wake(), signal, frames);
  const scene = new Scene(
    new Hands(game, info, { change: () => undefined, moveBegun: () => undefined }),
    view,
  );
  const caption = el('p', { class: 'faint', role: 'status' });
  let reveal: Reveal | undefined;
  let waited = 0;
  scene.showMarkers = withSolution;

  function frame(seconds: number): boolean {
    if (reveal) {
      reveal.advance(seconds);
      reveal.paint(view.begin());
      return !reveal.finished;
    }

    const begins = waited < leadIn && waited + seconds >= leadIn;
    waited += seconds;
    if (begins && withSolution) {
      game.perform(game.solution());
    }
    game.advance(waited < leadIn ? 0 : seconds);
    const status = game.status();
    scene.paint(status, seconds);

    if (withSolution ? status.won : begins) {
      reveal = new Reveal(game, info, () => setText(caption, info.title || 'Untitled'));
    } else if (withSolution) {
      const over = waited > leadIn && !status.playing && status.atRest && status.crossings > 0;
      const tally = `${counted(status.moves, 'move')}, ${counted(status.crossings, 'crossing')}`;
      setText(caption, over ? `${tally}. These moves do not win.` : tally);
      return !over;
    }
    return true;
  }

  onSettingsChange(() => frames.wake(), signal);
  signal.addEventListener('abort', () => game.delete());
  root.classList.add('screening');
  root.append(
    topBar(withSolution ? 'The solution' : 'The reveal', back),
    view.element,
    el(
      'footer',
      { class: 'row' },
      caption,
      button('Again', () => go(location.hash), { icon: 'restart' }),
    ),
  );
}
