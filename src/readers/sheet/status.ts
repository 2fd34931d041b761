import { type Condition, conditionShownAs } from '../../base/conditions.ts';
import { ATTRIBUTE_NAMES, ATTRIBUTES, type Attribute, type Hero } from '../../base/hero.ts';
import { readStrength } from '../../base/hero-strength.ts';
import { LIMITS } from '../../base/limits.ts';
import type { Notes } from '../../base/notes.ts';
import { withCommas } from '../../base/text.ts';
import { numberIn, stated } from './lines.ts';
import type { NetHackSheet } from './sheet.ts';
import { LABELS, type Status } from './status-lines.ts';

// The hero's figures: from the status, or else from the sentences of the attributes and the farewell.

type Figures = ReadonlyMap<string, string>;

export const LAST_LINE = /You were level (\d+) with a maximum of (\d+) hit point/;
const STATED = /Your ([a-z]+(?: class)?) (?:is|was) (-?\d+(?:\/[\d*]+)?)/g;
/** 3.6.0 and 3.6.1 give the maximum in brackets. */
const POOL =
  /You ha(?:ve|d) (?:only )?(?:(all|no|both|-?\d+)(?: out of)? )?(\d+ )?(hit point|energy point|magic power)s?(?: \(max: ?(\d+)\))?/g;

function figuresIn(status: Status, prose: string): Figures {
  const figures = new Map<string, string>();
  for (const [, subject = '', figure = ''] of prose.matchAll(STATED))
    figures.set(LABELS.get(subject) ?? '', figure);
  for (const [, left = '', all, noun, most] of prose.matchAll(POOL)) {
    const now = { all, no: '0', both: '2' }[left] ?? left;
    figures.set(noun === 'hit point' ? 'HP' : 'Pw', `${now}(${most ?? all ?? now})`);
  }
  return new Map([...figures, ...status.figures]);
}

/** The one or two numbers of a figure: `3(40)` gives 3 and 40. */
function numbersOf(figures: Figures, label: string): (number | undefined)[] {
  const parts = figures.get(label)?.split(/[(/]/) ?? [];
  return parts.map((part) => Number.parseInt(part, 10) || 0);
}

function attributesIn(figures: Figures, notes: Notes): Pick<Hero, Attribute | 'strPercent'> {
  const attributes: Partial<Record<Attribute | 'strPercent', number>> = {};
  for (const attribute of ATTRIBUTES) {
    const name = ATTRIBUTE_NAMES[attribute].toLowerCase();
    const label = LABELS.get(name) as string;
    const [whole, part] = numbersOf(figures, label);
    attributes[attribute] = whole;
    const strength = attribute === 'str' ? readStrength(figures.get(label) ?? '') : undefined;
    if (strength?.strPercent) attributes.strPercent = strength.strPercent;
    else if (part !== undefined) notes.assume(`${name} ${figures.get(label)} counts as ${whole}`);
  }
  return attributes;
}

const PLANES =
  /(?:Astral(?: Plane)?|End Game|\b(?:Earth|Air|Fire|Water))(?: \S ?:| HP:| T:| Alignment| Experience| Time|$)/g;
const PLANES_IN_WORDS =
  /You (?:are|were) in the endgame|You went to your reward|You \w+ in The Elemental Planes/;
const OTHER_PLACES = /\bDl(?:vl)? ?:|\bHome \d|\bFort /g;
const DEEPEST_SANCTUM = 53;

function isOnPlanes({ lines }: Status, prose: string): boolean {
  const words = lines.join(' ');
  const [plane = -1, other = -1] = [PLANES, OTHER_PLACES].map(
    (place) => [...words.matchAll(place)].at(-1)?.index,
  );
  return plane > other || (other < 0 && PLANES_IN_WORDS.test(prose));
}

/** Follows level_difficulty in dungeon.c. The quest's levels are numbered from its portal, whose depth is not shown. */
function depthIn(status: Status, prose: string, level: number | undefined, notes: Notes): number | undefined {
  if (isOnPlanes(status, prose)) {
    const depth = DEEPEST_SANCTUM + Math.floor((level ?? 30) / 2);
    notes.assume(
      `the Planes count as depth ${depth}: the Sanctum at its deepest, plus half the hero's level`,
    );
    return depth;
  }
  const depth =
    numbersOf(status.figures, 'Dlvl')[0] ??
    numberIn([prose], /You (?:are|were) in (?!the Quest)[\w' ]{1,40}, on level (\d+)/) ??
    numberIn([prose], /You \w+ in (?!The Quest)[\w' ]{1,40} on dungeon level (\d+) with/);
  return depth !== undefined && depth > 0 ? depth : undefined;
}

const DEAD =
  /You are dead\b|when you (?:died|starved|drowned|choked|were (?:poisoned|crushed|genocided))|You died\b|REST IN PEACE/;
const AFFLICTED =
  /You are (?:temporarily |terminally |being )?(turning (?:to stone|into slime)|strangled|sick|blind|stunned|confused|hallucinating|deaf|satiated|hungry|weak|fainting|burdened|stressed|strained|overtaxed|overloaded)\b/g;

/** The attributes give the conditions in words. */
function conditionsIn(prose: string): Condition[] | undefined {
  if (!/\bStatus:/.test(prose)) return undefined;
  const words = [...prose.matchAll(AFFLICTED)].map(([, claim = '']) => claim.split(' ').at(-1) ?? '');
  return words.flatMap((word) => conditionShownAs(word) ?? []);
}

export function figuresOfHero(
  status: Status,
  prose: string,
  notes: Notes,
): Pick<NetHackSheet, 'hero' | 'isDead' | 'isPolymorphed'> {
  const figures = figuresIn(status, prose);
  const [, lastLevel, ownHp] = LAST_LINE.exec(prose) ?? [];
  const level =
    (figures.has('HD') ? undefined : numbersOf(figures, 'Xp')[0]) ??
    numberIn([prose], /You (?:are|were) [^.]{1,50}, (?:a )?level (\d+) /) ??
    (lastLevel ? Number(lastLevel) : numbersOf(figures, 'Xp')[0]);
  const isPolymorphed =
    figures.has('HD') || /You (?:are|were) polymorphed into |You ha(?:ve|d) \d+ hit dic?e/.test(prose);
  if (isPolymorphed) {
    const borrowed = `${ownHp ? '' : 'hit points, '}armour class, attributes and properties`;
    notes.assume(`the hero keeps the ${borrowed} shown, which are those of a polymorphed form`);
  }
  const [hpNow, shownHp] = numbersOf(figures, 'HP');
  const isOwn = ownHp !== undefined && (isPolymorphed || shownHp === undefined);
  const hp = hitPointsWithinLimit(isOwn ? Number(ownHp) : shownHp, notes);
  const isDead = (hpNow !== undefined && hpNow <= 0) || DEAD.test(prose);
  if (isDead)
    notes.assume('the hero, who is dead in the text, starts with full hit points and no conditions');
  else if (isOwn) notes.assume('the hero starts with full hit points, since the text shows only the maximum');
  const [energy, maxEnergy] = numbersOf(figures, 'Pw');
  const [defense] = numbersOf(figures, 'Def');
  const hero: Hero = stated({
    level,
    hp,
    currentHp: isDead || isOwn || hpNow === undefined ? undefined : Math.min(hpNow, hp ?? LIMITS.hitPoints),
    conditions: isDead ? undefined : (status.conditions ?? conditionsIn(prose)),
    energy: energy && Math.max(0, energy),
    maxEnergy,
    ac: defense === undefined ? numbersOf(figures, 'AC')[0] : 10 - defense,
    depth: depthIn(status, prose, level, notes),
    ...attributesIn(figures, notes),
  });
  return { hero, isDead, isPolymorphed };
}

/** Farming can pass our limit, and draining can leave a dead hero a maximum of 0. */
export function hitPointsWithinLimit(hp: number | undefined, notes: Notes): number | undefined {
  if (hp === undefined) return undefined;
  const held = Math.min(LIMITS.hitPoints, Math.max(1, hp));
  if (held !== hp) notes.assume(`${withCommas(hp)} hit points count as ${withCommas(held)}`);
  return held;
}
