import type { OnProgress, TangleModule } from 'tangle-rules';

export type Bot = 'hint' | 'review' | 'scramble' | 'generate' | 'withRopes';
export type BotReply = { stage: string; done: number } | { answer: unknown } | { failure: string };

type Question<Name extends Bot> =
  Parameters<TangleModule[Name]> extends [...infer Rest, OnProgress] ? Rest : never;

/** Runs a bot off the main thread. Aborting the signal ends it at once, and rejects. */
export function askBots<Name extends Bot>(
  bot: Name,
  question: Question<Name>,
  { signal, onProgress }: { signal: AbortSignal; onProgress?: OnProgress },
): Promise<ReturnType<TangleModule[Name]>> {
  signal.throwIfAborted();
  const worker = new Worker(new URL('./bots.worker.ts', import.meta.url), { type: 'module' });

  return new Promise<ReturnType<TangleModule[Name]>>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = () => reject(new Error('The solver could not be started.'));
    worker.onmessage = ({ data }: MessageEvent<BotReply>) => {
      if ('stage' in data) {
        onProgress?.(data.stage, data.done);
      } else if ('failure' in data) {
        reject(new Error(data.failure));
      } else {
        resolve(data.answer as ReturnType<TangleModule[Name]>);
      }
    };
    worker.postMessage({ bot, question });
  }).finally(() => worker.terminate());
}
