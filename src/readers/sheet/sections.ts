import { Refusal } from '../../core/refusal.ts';
import { IDENTITY_LINE } from './identity.ts';

/** The parts of a NetHack-family text. */
export interface Sections {
  /** Every line but the message log, which repeats lines like those of the inventory and the attributes. */
  readonly body: readonly string[];
  /** The lines where items may be: all of them, in pasted screens. */
  readonly inventory: readonly string[];
  /** False for pasted screens. */
  readonly isDump: boolean;
  /** Whether it runs to the farewell. */
  readonly isWhole: boolean;
  readonly inventoryEnds: boolean;
}

export const LAST_LINE = /You were level (\d+) with a maximum of (\d+) hit point/;

const MESSAGES = /^Latest messages:?$/i;
const INVENTORY = /^(?:Your )?inventory:?$/i;
const OTHER_HEADING =
  /^(?:Contents of |Final (?:attributes|status|characteristics)|Spells(?::| known| and )|You didn't know any spells|(?:Your )?skills(?::| at the end)|Voluntary challenges|Vanquished creatures|Game over)|'s? attributes:$/i;

export function sectionsOf(lines: readonly string[]): Sections {
  const identities = new Set(lines.filter((line) => IDENTITY_LINE.test(line)));
  if (identities.size > 1) {
    throw new Refusal(
      'bad-file',
      `the text holds ${identities.size} heroes' dumps; give one at a time`,
      'text',
    );
  }
  const body: string[] = [];
  const inventory: string[] = [];
  let section: 'messages' | 'inventory' | 'other' = 'other';
  let inventoryEnds = false;
  for (const line of lines) {
    if (MESSAGES.test(line)) section = 'messages';
    else if (INVENTORY.test(line)) section = 'inventory';
    else if (OTHER_HEADING.test(line) || isFarewell(line)) {
      inventoryEnds ||= section === 'inventory';
      section = 'other';
    }
    if (section !== 'messages') body.push(line);
    if (section === 'inventory') inventory.push(line);
  }
  const isWhole = body.some((line) => LAST_LINE.test(line));
  // The version may be pasted with screens too, but only a dump follows it with the dates.
  const isDump = isWhole || identities.size > 0 || body.some((line) => line.startsWith('Game began '));
  return { body, inventory: isDump ? inventory : body, isDump, isWhole, inventoryEnds };
}

function isFarewell(line: string): boolean {
  return /^You \w[\w ]* with \d+ points?,$/.test(line) || LAST_LINE.test(line);
}
