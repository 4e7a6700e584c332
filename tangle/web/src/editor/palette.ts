import { iconButton } from '../shell/controls';
import { el } from '../shell/dom';
import { group, option } from './options';

/** Those that the shipped pictures use most. */
const colours = {
  Yellow: '#ffd45e',
  Coral: '#f2795a',
  Sky: '#9fd8f5',
  Grass: '#a8dc8c',
  White: '#ffffff',
  Black: '#33293a',
  Cream: '#fff1cf',
  Pink: '#ffb3c1',
  Red: '#e4483a',
  Orange: '#f58a1f',
  Gold: '#f2b01e',
  Green: '#2eaa62',
  Teal: '#17b8be',
  Blue: '#2e86de',
  Navy: '#2f3a6e',
  Lilac: '#c79bf0',
  Violet: '#9b5de5',
  Rose: '#f15bb5',
  Tan: '#d9a566',
  Brown: '#8a5a34',
  Grey: '#8d94a8',
  Mist: '#d5dae6',
};

/** The opacity of sheer paint, as the last two digits of a colour. */
const sheerness = '66';

let lastColour: string = colours.Yellow;

/** The colour in hand: a swatch, any colour at all, or one taken from the picture. */
export class Palette {
  readonly element: HTMLElement;
  /** Called when the maker has chosen a colour. */
  onChoice = (): void => undefined;

  private readonly well = el('input', { type: 'color', title: 'Any colour', 'aria-label': 'Any colour' });
  private readonly dropper = iconButton('dropper', 'Take a colour', () => this.toggle(this.dropper));
  private readonly sheer = iconButton('sheer', 'Sheer', () => {
    this.toggle(this.sheer);
    this.onChoice();
  });
  private readonly swatches: HTMLElement;

  constructor(private readonly refresh: () => void) {
    this.swatches = group(
      'Colours',
      Object.entries(colours).map(([name, colour]) => {
        const dot = el('i');
        dot.style.background = colour;
        return option('colour', name, false, () => this.choose(colour), dot);
      }),
    );
    this.well.addEventListener('change', () => this.choose(this.well.value));
    this.dropper.ariaPressed = this.sheer.ariaPressed = 'false';
    this.swatches.append(this.sheer);
    this.element = el('div', { class: 'palette' }, this.well, this.dropper, this.swatches);
    this.choose(lastColour);
  }

  get colour(): string {
    return this.well.value + (this.sheer.ariaPressed === 'true' ? sheerness : '');
  }

  /** Whether the next tap on the board is to take a colour. */
  get dropping(): boolean {
    return this.dropper.ariaPressed === 'true';
  }

  /** Takes the colour that the dropper found, if it found one. */
  take(colour: string): void {
    this.toggle(this.dropper);
    if (colour) {
      this.choose(colour.slice(0, '#rrggbb'.length).toLowerCase());
    }
  }

  private toggle(button: HTMLElement): void {
    button.ariaPressed = String(button.ariaPressed !== 'true');
    this.refresh();
  }

  private choose(colour: string): void {
    lastColour = this.well.value = colour;
    const chosen = Object.values(colours).indexOf(colour);
    this.swatches.querySelectorAll('input').forEach((input, index) => (input.checked = index === chosen));
    this.onChoice();
  }
}
