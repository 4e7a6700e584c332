// Starts Debian's Firefox or WebKitGTK, and sends it WebDriver commands. Playwright drives only its own builds of them.
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** No other program has it, as the check runs in a network of its own. */
const port = 4444;

/** Each command's name in Marionette, and its path in WebDriver's HTTP. */
const commands = {
  run: ['ExecuteScript', 'execute/sync'],
  act: ['PerformActions', 'actions'],
  open: ['Navigate', 'url'],
  back: ['Back', 'back'],
  resize: ['SetWindowRect', 'window/rect'],
};

/** Asks until the answer is truthy, and gives it. An error counts as no answer yet. */
export async function until(what, ask) {
  let cause;
  for (const end = Date.now() + 120_000; Date.now() < end; await sleep(200)) {
    try {
      const answer = await ask();
      if (answer) {
        return answer;
      }
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Waited in vain for ${what}.`, { cause });
}

function start(home, program, ...flags) {
  const child = spawn(program, flags, { env: { ...process.env, HOME: home }, stdio: 'ignore' });
  const ended = once(child, 'exit');
  return async () => {
    child.kill();
    await ended;
  };
}

/** Marionette sends each message as its length in bytes, a colon, and JSON. */
async function* messagesFrom(chunks) {
  let bytes = Buffer.alloc(0);
  for await (const [chunk] of chunks) {
    bytes = Buffer.concat([bytes, chunk]);
    const first = bytes.indexOf(':') + 1;
    const end = first + Number(bytes.subarray(0, first - 1));
    if (first > 0 && bytes.length >= end) {
      yield JSON.parse(bytes.subarray(first, end));
      bytes = bytes.subarray(end);
    }
  }
}

async function firefox(home, onEnd) {
  const preferences = { 'marionette.port': port, 'network.manage-offline-status': false };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  writeFileSync(join(home, 'user.js'), lines.join(''));
  onEnd(start(home, 'firefox-esr', '--marionette', '--no-remote', '--profile', home));

  const { socket, messages } = await until('Firefox', async () => {
    const socket = connect(port, '127.0.0.1');
    const messages = messagesFrom(on(socket, 'data'));
    await messages.next();
    return { socket, messages };
  });
  onEnd(() => socket.destroy());

  async function send(name, body) {
    const message = JSON.stringify([0, 1, `WebDriver:${name}`, body]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) {
      throw new Error(error.message);
    }
    return result?.value;
  }
  await send('NewSession', {});
  return (command, body = {}) => send(commands[command][0], body);
}

async function webkit(home, onEnd) {
  onEnd(start(home, 'WebKitWebDriver', `--port=${port}`, '--host=127.0.0.1'));

  async function send(method, path, body) {
    const reply = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) {
      throw new Error(value.message);
    }
    return value;
  }
  await until('WebKitWebDriver', () => send('GET', 'status'));
  const { sessionId } = await send('POST', 'session', { capabilities: {} });
  onEnd(() => send('DELETE', `session/${sessionId}`));
  return (command, body = {}) => send('POST', `session/${sessionId}/${commands[command][1]}`, body);
}

/** Each takes an empty folder, and a function to tell what must be done at the end. It gives `send`. */
export const drivers = { firefox, webkit };
