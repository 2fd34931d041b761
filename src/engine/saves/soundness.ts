import { LIMITS } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { plain } from '../../base/text.ts';
import type { Encounter } from '../encounter.ts';
import type { Json } from './plain.ts';
import type { Snapshot } from './snapshot.ts';

// A checksum shows that a save is as it was written, and not that this release can play it. Most of an actor is its
// game's own, so it is held against the actors that the same scenario begins with.

type Fields = Readonly<Record<string, Json>>;

/** Far past what play brings, yet quick to roll as a number of dice. */
const LARGEST = 1_000_000;
const RANGES: ReadonlyMap<string, readonly [number, number]> = new Map([
  ['level', [0, LIMITS.monsterLevel]],
  ['movement', [-10_000, 10_000]],
  ['hp', [0, LARGEST]],
  ['maxHp', [1, LARGEST]],
]);
const ALWAYS_THERE = ['name', 'glyph', 'color', 'side', 'timers', 'turns'];
const TIMER = { name: '', turns: 1 };

function unplayable(why: string): Refusal {
  return new Refusal('bad-file', `the save cannot be played on: ${plain(why)}`, 'state');
}

/** Restores a save into a new encounter of its scenario. Refuses one whose state the rules could not go on from. */
export function restoreIfSound(encounter: Encounter, save: Snapshot): void {
  const [hero, ...monsters] = encounter.snapshot().state.actors as Fields[];
  if (save.state.actors.length === 0) throw unplayable('it has no hero');
  for (const [at, actor] of save.state.actors.entries()) {
    const models = at === 0 ? [hero] : monsters;
    const faultBy = (model: Fields | undefined): string | undefined =>
      faultIn(actor, { ...model, timers: [TIMER] }, `actors[${at}]`);
    if (models.length > 0 && models.every(faultBy)) throw unplayable(faultBy(models[0]) as string);
  }
  checkPlaces(save.state.actors as Fields[], save.state.outcome !== undefined);
  guarded(() => {
    encounter.restore(save);
    checkPlayable(encounter);
  });
}

/** Only a hero whose fight is over has left the floor. */
function checkPlaces(actors: readonly Fields[], isOver: boolean): void {
  const standing = actors.slice(isOver ? 1 : 0);
  if (standing.some(({ gone }) => gone)) throw unplayable('someone who has gone is still in the fight');
  if (new Set(standing.map(({ x, y }) => `${x},${y}`)).size < standing.length)
    throw unplayable('two actors share a square');
}

/** Whatever goes wrong in `work` is put down to the save. */
export function guarded<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? error : unplayable('its state does not fit the rules of this release');
  }
}

/** Throws unless the fight can be saved and shown. */
export function checkPlayable(encounter: Encounter): void {
  encounter.snapshot();
  const { hero, monsters, menus, map } = encounter.view();
  const all = [hero, ...monsters];
  if (hero.id !== 0 || new Set(all.map(({ id }) => id)).size < all.length)
    throw unplayable('its actors are mixed up');
  if (all.some(({ x, y }) => !map[y]?.[x])) throw unplayable('someone is outside the room');
  const shown = JSON.stringify([all, menus], (_, value: unknown) => (Number.isNaN(value) ? 'NaN' : value));
  if (/NaN|undefined/.test(shown)) throw unplayable('it lacks a figure that the rules need');
}

function kindOf(value: Json | undefined): string {
  if (typeof value !== 'object' || value === null) return value === null ? 'null' : typeof value;
  if (Array.isArray(value)) return 'list';
  const { $record, $set } = value as Fields;
  return Array.isArray($record) ? `record of ${$record[0]}` : Array.isArray($set) ? 'set' : 'object';
}

/** How a value differs in kind from its model, or else holds a number past all reason. */
function faultIn(value: Json | undefined, model: Json | undefined, path: string): string | undefined {
  if (model !== undefined && model !== null && kindOf(value) !== kindOf(model))
    return `${path} is ${value === undefined ? 'missing' : 'of the wrong kind'}`;
  if (typeof value === 'number')
    return isReasonable(value, model, path) ? undefined : `${path} is out of range`;
  if (typeof value !== 'object' || value === null || kindOf(value).startsWith('record')) return undefined;
  const faults = Array.isArray(value)
    ? value.map((item, at) => faultIn(item, (model as Json[] | undefined)?.[0], `${path}[${at}]`))
    : faultsInFields(value as Fields, (model ?? {}) as Fields, path);
  return faults.find(Boolean);
}

/** A part may be lost in play, such as a weapon, and one item of a list may lack a figure that another has. */
function faultsInFields(fields: Fields, model: Fields, path: string): (string | undefined)[] {
  const isItem = path.lastIndexOf('[') > 'actors'.length;
  const isNeeded = (key: string): boolean =>
    ALWAYS_THERE.includes(key) || (!isItem && typeof model[key] === 'number');
  const keys = new Set([...Object.keys(fields), ...Object.keys(model).filter(isNeeded)]);
  return [...keys].map((key) => faultIn(fields[key], model[key], `${path}.${key}`));
}

function isReasonable(value: number, model: Json | undefined, path: string): boolean {
  const most = typeof model === 'number' && model > LARGEST ? Number.MAX_SAFE_INTEGER : LARGEST;
  const [low, high] = RANGES.get(path.replace(/^actors\[\d+\]\./, '')) ?? [-most, most];
  return value >= low && value <= high && (Number.isInteger(value) || !Number.isInteger(model));
}
