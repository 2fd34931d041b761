import type { Attribute, Hero } from '../../core/hero.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Notes } from '../../core/notes.ts';
import { withCommas } from '../../core/text.ts';
import { firstMatch, numberIn, stated } from './lines.ts';
import { LAST_LINE, type Sections } from './sections.ts';

// A figure is on the status lines, on a line of its own (FIQHack), or in a sentence (3.6 on).

const ATTRIBUTE_LABELS: readonly (readonly [Attribute, string, string])[] = [
  ['str', 'St', 'strength'],
  ['dex', 'Dx', 'dexterity'],
  ['con', 'Co', 'constitution'],
  ['int', 'In', 'intelligence'],
  ['wis', 'Wi', 'wisdom'],
  ['cha', 'Ch', 'charisma'],
];

interface Sources {
  readonly status: readonly string[];
  readonly body: readonly string[];
}

/** The last set of status lines. Prose that only mentions "AC:3" is not among them. */
function statusLines(body: readonly string[]): string[] {
  const isFirst = (line: string): boolean => /\bSt: ?\d\S* Dx: ?\d/.test(line);
  const hasHitPoints = (line = ''): boolean => /\bHP: ?\[? ?-?\d+ ?[(/]/.test(line);
  const isWhole = (line: string, at: number): boolean => isFirst(line) && hasHitPoints(body[at + 1]);
  const at = body.some(isWhole) ? body.findLastIndex(isWhole) : body.findLastIndex(isFirst);
  if (at < 0) return [];
  return [0, 1, 2, -1, -2].map((step) => body[at + step] ?? '');
}

function attributesIn({ status, body }: Sources, notes: Notes): Partial<Record<Attribute, number>> {
  const attributes: Partial<Record<Attribute, number>> = {};
  for (const [attribute, short, long] of ATTRIBUTE_LABELS) {
    const figure = '(\\d+)(/[\\d*]+)?';
    const match =
      firstMatch(status, new RegExp(`\\b${short}: ?${figure}`)) ??
      firstMatch(body, new RegExp(`(?:^${long}:|Your ${long} (?:is|was)) ${figure}`, 'i'));
    if (!match) continue;
    attributes[attribute] = Number(match[1]);
    if (match[2]) notes.assume(`${long} ${match[1]}${match[2]} counts as ${match[1]}`);
  }
  return attributes;
}

/** What is left of hit points or energy, and their maximum. */
function poolIn(
  { status, body }: Sources,
  short: string,
  label: string,
  noun: string,
): (number | undefined)[] {
  const match =
    firstMatch(status, new RegExp(`\\b${short}: ?\\[? ?(-?\\d+) ?[(/] ?(\\d+) ?[)\\]]`)) ??
    firstMatch(body, new RegExp(`^(?:${label}): (-?\\d+) ?\\((\\d+)\\)`)) ??
    firstMatch(body, new RegExp(`You ha(?:ve|d) (?:all|(\\d+) out of) (\\d+) ${noun}`));
  return match ? [Math.max(0, Number(match[1] ?? match[2])), Number(match[2])] : [];
}

function armorClassIn({ status, body }: Sources): number | undefined {
  const defense = numberIn(status, /\bDef: ?(-?\d+)/) ?? numberIn(body, /^Def: (-?\d+)$/);
  if (defense !== undefined) return 10 - defense;
  return (
    numberIn(status, /\bAC: ?(-?\d+)/) ??
    numberIn(body, /(?:^Armor Class:|^AC:|Your armor class (?:is|was)) (-?\d+)/)
  );
}

/** The quest's levels are numbered from its portal, and the planes' not at all. */
function depthIn({ status, body }: Sources): number | undefined {
  const depth =
    numberIn(status, /\bDlvl: ?(\d+)/) ??
    numberIn(body, /You (?:are|were) in (?!the Quest)[\w' ]+, on level (\d+)/) ??
    numberIn(body, /^You (?!.* The Quest ).* on dungeon level (\d+) with/);
  return depth === 0 ? undefined : depth;
}

export function statusIn({ body }: Sections, notes: Notes): Hero {
  const status = statusLines(body);
  const sources = { status, body };
  const farewell = firstMatch(body, LAST_LINE);
  const level =
    numberIn(status, /\b(?:Exp|Xp|XL): ?(\d+)/) ??
    numberIn(body, /^Experience(?: level)?: (\d+)/) ??
    numberIn(body, /You (?:are|were) .{1,50}, (?:a )?level (\d+) /) ??
    numberIn(body, LAST_LINE);
  const isPolymorphed =
    status.some((line) => /\bHD: ?\d/.test(line)) ||
    body.some((line) => /You (?:are|were) \w* ?polymorphed into/.test(line));
  if (isPolymorphed) {
    const borrowed = `${farewell ? '' : 'hit points, '}armour class, attributes and properties`;
    notes.assume(`the hero keeps the ${borrowed} shown, which are those of a polymorphed form`);
  }
  const shownHp = poolIn(sources, 'HP', 'Health|Hit Points', 'hit point')[1];
  const hp = farewell && (isPolymorphed || shownHp === undefined) ? Number(farewell[2]) : shownHp;
  const [energy, maxEnergy] = poolIn(sources, 'Pw', 'Energy|Magic Power', 'energy point');
  return stated({
    level,
    hp: hitPointsWithinLimit(hp, notes),
    energy,
    maxEnergy,
    ac: armorClassIn(sources),
    depth: depthIn(sources),
    ...attributesIn(sources, notes),
  });
}

/** Farming can pass our limit, and draining can leave a dead hero a maximum of 0. */
export function hitPointsWithinLimit(hp: number | undefined, notes: Notes): number | undefined {
  if (hp === undefined) return undefined;
  const held = Math.min(LIMITS.hitPoints, Math.max(1, hp));
  if (held !== hp) notes.assume(`${withCommas(hp)} hit points count as ${withCommas(held)}`);
  return held;
}
