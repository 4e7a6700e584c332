import type { OnProgress, TangleModule } from 'tangle-rules';

export type Bot =
  'hint' | 'review' | 'scramble' | 'zen' | 'withRopes' | 'tangleUp' | 'solutionWins' | 'examine';
export type BotReply = { stage: string; done: number } | { answer: unknown } | { failure: string };

type Question<Name extends Bot> =
  Parameters<TangleModule[Name]> extends [...infer Rest, OnProgress] ? Rest : never;

/** A worker that has finished. Its module is compiled and optimised already, so it answers sooner. */
let idle: Worker | undefined;

/** Runs a bot off the main thread. Aborting the signal ends it at once, and rejects. */
export function askBots<Name extends Bot>(
  bot: Name,
  question: Question<Name>,
  { signal, onProgress }: { signal: AbortSignal; onProgress?: OnProgress },
): Promise<ReturnType<TangleModule[Name]>> {
  signal.throwIfAborted();
  const worker = idle ?? new Worker(new URL('./bots.worker.ts', import.meta.url), { type: 'module' });
  idle = undefined;

  return new Promise<ReturnType<TangleModule[Name]>>((resolve, reject) => {
    const abort = (): void => fail(signal.reason);
    const fail = (cause: unknown): void => {
      signal.removeEventListener('abort', abort);
      worker.terminate();
      reject(cause);
    };

    signal.addEventListener('abort', abort);
    worker.onerror = () => fail(new Error('The solver could not be started.'));
    worker.onmessage = ({ data }: MessageEvent<BotReply>) => {
      if ('stage' in data) {
        onProgress?.(data.stage, data.done);
      } else if ('failure' in data) {
        fail(new Error(data.failure));
      } else {
        signal.removeEventListener('abort', abort);
        idle?.terminate();
        idle = worker;
        resolve(data.answer as ReturnType<TangleModule[Name]>);
      }
    };
    worker.postMessage({ bot, question });
  });
}
