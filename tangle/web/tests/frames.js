/**
 * Runs in the page, before its scripts. While a rope game is shown, frames come only from
 * `showFrames(gaps)`, which shows one after each gap of so many seconds. So the load on the machine
 * changes nothing in a game, and a wait takes no longer than its sums.
 */
export function holdFrames() {
  const request = requestAnimationFrame.bind(window);
  const waiting = new Map();
  const games = document.getElementsByClassName('play ropes');
  const held = () => games[0];
  let now = 0;
  let lastId = 0;

  window.requestAnimationFrame = (callback) => {
    const id = ++lastId;
    waiting.set(id, callback);
    if (!held()) {
      request((time) => !held() && waiting.delete(id) && callback(time));
    }
    return id;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);

  window.showFrames = (gaps) => {
    for (const gap of gaps) {
      now += 1000 * gap;
      for (const [id, callback] of [...waiting]) {
        waiting.delete(id);
        callback(now);
      }
    }
  };

  // It waits outside the frame, so that sending the answer is not timed as part of it.
  window.showAtRefresh = async (gap) => {
    let shown = false;
    request(() => {
      shown = true;
      window.showFrames([gap]);
    });
    while (!shown) {
      await new Promise((resolve) => setTimeout(resolve, 4));
    }
  };
}
