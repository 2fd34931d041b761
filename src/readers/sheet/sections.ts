import { Refusal } from '../../core/refusal.ts';
import { IDENTITY_LINE } from './identity.ts';
import { having } from './lines.ts';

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

const MESSAGES = ['latest messages', 'latest messages:'];
const INVENTORY = ['inventory', 'inventory:', 'your inventory', 'your inventory:'];
/** How the headings of the other sections begin. */
// biome-ignore format: like headings share a line
const HEADINGS = [
  'contents of ', 'final attributes', 'final status', 'final characteristics',
  'spells:', 'spells known', 'spells and ', "you didn't know any spells",
  'skills:', 'skills at the end', 'your skills',
  'voluntary challenges', 'vanquished creatures', 'game over',
];

const isHeading = (line: string): boolean =>
  line.endsWith(' attributes:') || HEADINGS.some((start) => line.startsWith(start));

export function sectionsOf(lines: readonly string[]): Sections {
  const identities = new Set(
    lines.filter((line) => (line.includes('male ') || line.includes('neuter ')) && IDENTITY_LINE.test(line)),
  );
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
    const lower = line.toLowerCase();
    if (MESSAGES.includes(lower)) section = 'messages';
    else if (INVENTORY.includes(lower)) section = 'inventory';
    else if (section !== 'other' && (isHeading(lower) || isFarewell(line))) {
      inventoryEnds ||= section === 'inventory';
      section = 'other';
    }
    if (section !== 'messages') body.push(line);
    if (section === 'inventory') inventory.push(line);
  }
  const isWhole = having(body, 'were level').some((line) => LAST_LINE.test(line));
  // The version may be pasted with screens too, but only a dump follows it with the dates.
  const isDump = isWhole || identities.size > 0 || body.some((line) => line.startsWith('Game began '));
  return { body, inventory: isDump ? inventory : body, isDump, isWhole, inventoryEnds };
}

function isFarewell(line: string): boolean {
  if (!line.includes(' point')) return false;
  return /^You \w[\w ]* with \d+ points?,$/.test(line) || LAST_LINE.test(line);
}
