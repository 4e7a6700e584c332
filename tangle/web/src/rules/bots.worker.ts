import { causeOf } from '../shell/failure';
import type { Bot, BotReply } from './bots';
import { loadRules } from './module';

function reply(message: BotReply): void {
  postMessage(message);
}

onmessage = async ({ data }: MessageEvent<{ bot: Bot; question: unknown[] }>) => {
  try {
    const rules = await loadRules();
    const onProgress = (stage: string, done: number): void => reply({ stage, done });
    reply({ answer: Reflect.apply(rules[data.bot], rules, [...data.question, onProgress]) });
  } catch (error) {
    reply({ failure: causeOf(error) });
  }
};
