import type { Attribute, Hero } from '../../core/hero.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Notes } from '../../core/notes.ts';
import { withCommas } from '../../core/text.ts';
import { allMatches, firstMatch, numberIn, stated } from './lines.ts';
import { LAST_LINE, type Sections } from './sections.ts';

/** Each figure by its label: `Wi` on the status lines, and `wisdom` on a line of its own or in a sentence. */
type Figures = ReadonlyMap<string, string>;

const ATTRIBUTE_LABELS: readonly (readonly [Attribute, string, string])[] = [
  ['str', 'St', 'strength'],
  ['dex', 'Dx', 'dexterity'],
  ['con', 'Co', 'constitution'],
  ['int', 'In', 'intelligence'],
  ['wis', 'Wi', 'wisdom'],
  ['cha', 'Ch', 'charisma'],
];

const ON_STATUS_LINE = /\b([A-Za-z]{2,4}): ?\[? ?(-?\d+(?: ?[(/] ?[\d*]+)?)/g;
const SPELT_OUT = /(?:^([A-Z][A-Za-z ]+):|Your ([a-z]+(?: class)?) (?:is|was)) (-?\d+(?: ?[(/][\d*]+)?)/;

/** The last set of status lines that no menu hides. Prose that only mentions "AC:3" is not among them. */
function statusLines(body: readonly string[]): string[] {
  const starts = body.flatMap((line, at) => (line.includes('St:') && line.includes(' Dx:') ? [at] : []));
  const uncut = starts.filter((start) => body[start]?.includes(' Ch:'));
  const at =
    uncut.findLast((start) => /HP:.*\b(?:Exp|Xp|HD):/.test(body[start + 1] ?? '')) ??
    uncut.at(-1) ??
    starts.at(-1);
  return at === undefined ? [] : [0, 1, 2, -1, -2].map((step) => body[at + step] ?? '');
}

function figuresIn(body: readonly string[]): Figures {
  const figures = new Map<string, string>();
  const add = (label = '', figure = ''): unknown => figures.has(label) || figures.set(label, figure);
  for (const [, label, figure] of statusLines(body).join('\n').matchAll(ON_STATUS_LINE)) add(label, figure);
  for (const [, row, subject, figure] of allMatches(body, SPELT_OUT))
    add(row?.toLowerCase() ?? subject, figure);
  return figures;
}

/** The one or two numbers of the first of these labels that the text has: `HP:3(40)` gives 3 and 40. */
function numbersOf(figures: Figures, ...labels: string[]): (number | undefined)[] {
  const figure = labels.map((label) => figures.get(label)).find((one) => one !== undefined);
  return (
    figure
      ?.replace('/', '(')
      .split('(')
      .map((part) => Number(part) || 0) ?? []
  );
}

function attributesIn(figures: Figures, notes: Notes): Partial<Record<Attribute, number>> {
  const attributes: Partial<Record<Attribute, number>> = {};
  for (const [attribute, short, long] of ATTRIBUTE_LABELS) {
    const [whole, part] = numbersOf(figures, short, long);
    attributes[attribute] = whole;
    if (part !== undefined)
      notes.assume(`${long} ${figures.get(short) ?? figures.get(long)} counts as ${whole}`);
  }
  return attributes;
}

/** What is left of hit points or energy, and their maximum, from a sentence if they have no label. */
function poolIn(
  labelled: readonly (number | undefined)[],
  body: readonly string[],
  noun: string,
): (number | undefined)[] {
  if (labelled.length > 0) return [...labelled];
  const match = firstMatch(body, new RegExp(`You ha(?:ve|d) (?:all|(\\d+) out of) (\\d+) ${noun}`));
  return match ? [Number(match[1] ?? match[2]), Number(match[2])] : [];
}

function armorClassIn(figures: Figures): number | undefined {
  const [defense] = numbersOf(figures, 'Def', 'def');
  return defense === undefined ? numbersOf(figures, 'AC', 'armor class', 'ac')[0] : 10 - defense;
}

/** The quest's levels are numbered from its portal, and the planes' not at all. */
function depthIn(figures: Figures, body: readonly string[]): number | undefined {
  const depth =
    numbersOf(figures, 'Dlvl', 'Dl')[0] ??
    numberIn(body, /You (?:are|were) in (?!the Quest)[\w' ]+, on level (\d+)/) ??
    numberIn(body, /^You (?!.* The Quest ).* on dungeon level (\d+) with/);
  return depth !== undefined && depth > 0 ? depth : undefined;
}

export function statusIn({ body }: Sections, notes: Notes): Hero {
  const figures = figuresIn(body);
  const level =
    numbersOf(figures, 'Exp', 'Xp', 'experience level')[0] ??
    numberIn(body, /You (?:are|were) .{1,50}, (?:a )?level (\d+) /) ??
    numberIn(body, LAST_LINE);
  const shownHp = poolIn(numbersOf(figures, 'HP', 'health', 'hit points'), body, 'hit point')[1];
  const ownHp = firstMatch(body, LAST_LINE)?.[2];
  const isPolymorphed = figures.has('HD') || body.some((line) => line.includes(' polymorphed into '));
  if (isPolymorphed) {
    const borrowed = `${ownHp ? '' : 'hit points, '}armour class, attributes and properties`;
    notes.assume(`the hero keeps the ${borrowed} shown, which are those of a polymorphed form`);
  }
  const [energy, maxEnergy] = poolIn(numbersOf(figures, 'Pw', 'energy', 'magic power'), body, 'energy point');
  return stated({
    level,
    hp: hitPointsWithinLimit(
      ownHp && (isPolymorphed || shownHp === undefined) ? Number(ownHp) : shownHp,
      notes,
    ),
    energy: energy && Math.max(0, energy),
    maxEnergy,
    ac: armorClassIn(figures),
    depth: depthIn(figures, body),
    ...attributesIn(figures, notes),
  });
}

/** Farming can pass our limit, and draining can leave a dead hero a maximum of 0. */
export function hitPointsWithinLimit(hp: number | undefined, notes: Notes): number | undefined {
  if (hp === undefined) return undefined;
  const held = Math.min(LIMITS.hitPoints, Math.max(1, hp));
  if (held !== hp) notes.assume(`${withCommas(hp)} hit points count as ${withCommas(held)}`);
  return held;
}
