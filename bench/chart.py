"""The benchmark's picture: time a frame on a logarithmic scale, as SVG."""

import math
from xml.sax.saxutils import escape

from comparison import BIGHT, PEERS, Results, score, verdict
from tables import number

CAPTIONS = {
    "haul": "Hauling 20 kg on a 32 m cable",
    "pile": "A pile of 20 cables, 2,000 points",
    "curtain": "100 swinging ropes",
    "overhand": "A knot pulled tight with 500 N",
}
WIDTH, LEFT, RIGHT, ROW = 760, 130, 170, 21
INK, FAINT, GRID, OURS, THEIRS, FAULT = (
    "#1f2933", "#616e7c", "#e4e7eb", "#d9730d", "#9aa5b1", "#b42318")


def text(x: float, y: float, content: str, fill: str = INK, more: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" fill="{fill}" {more}>{content}</text>'


def draw(results: Results) -> str:
    """A run that was cut short is drawn at Bight's time, times their ratio on the same frames."""
    names = [name for name in (BIGHT, *PEERS.values()) if name in results]
    trials = [trial for trial in CAPTIONS if trial in results[BIGHT]]
    ratios = {(name, trial): run.times(results[BIGHT][trial])
              for name in names for trial in trials if (run := results[name][trial])}
    times = {key: ratio * results[BIGHT][key[1]].mean for key, ratio in ratios.items()}
    low = math.floor(math.log10(min(times.values()) / 1.5))
    high = math.log10(max(times.values()))

    def place(ms: float) -> float:
        return LEFT + (WIDTH - LEFT - RIGHT) * (math.log10(ms) - low) / (high - low)

    shapes, y = [], 62.0
    for trial in trials:
        y += ROW + 8
        shapes.append(text(20, y, CAPTIONS[trial], more='font-weight="600"'))
        for name in (name for name in names if (name, trial) in times):
            y += ROW
            end, judged = place(times[name, trial]), verdict(results[name][trial])
            label = (f"{number(times[name, trial])} ms" if name == BIGHT
                     else f"{ratios[name, trial]:,.{int(ratios[name, trial] < 10)}f}× as long")
            if judged not in ("right", "cut short"):
                label += f'<tspan fill="{FAULT}">, and {judged}</tspan>'
            shapes += [text(LEFT - 8, y, escape(name), FAINT, 'text-anchor="end"'),
                       f'<rect x="{LEFT}" y="{y - 12}" width="{end - LEFT:.1f}" height="15" '
                       f'rx="2" fill="{OURS if name == BIGHT else THEIRS}"/>',
                       text(end + 6, y, label)]

    grid = []
    for power in range(low, math.floor(high) + 1):
        x = place(10.0 ** power)
        grid += [f'<path d="M{x:.1f} 98V{y + 10}" stroke="{GRID}"/>',
                 text(x, y + 26, f"{10.0 ** power:g} ms", FAINT, 'text-anchor="middle"')]
    scores = " · ".join(f"{escape(name)} {score(results[name])}" for name in names)
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {y + 42}" width="{WIDTH}" '
        'font-family="system-ui, sans-serif" font-size="13" role="img">',
        "<title>Time a frame of Bight and its peers</title>",
        '<rect width="100%" height="100%" rx="8" fill="#fff"/>',
        text(20, 32, "Time a frame on one thread, on a logarithmic scale",
             more='font-size="17" font-weight="600"'),
        text(20, 54, f"Physics trials: {scores}", FAINT, 'font-size="12"'),
        *grid, *shapes, "</svg>\n"])
