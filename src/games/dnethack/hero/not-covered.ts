import type { Hero } from '../../../base/hero.ts';
import type { Notes } from '../../../base/notes.ts';
import { listed } from '../../../base/text.ts';
import { type Gear, type Item, isCursed, isTwoHanded, wornOn, wornOrWielded } from '../../hack/index.ts';
import { hasObjectProperty, kindOf } from './item-names.ts';

// What the game counts and we do not. Each is named when the hero shows it.

/** Artifacts and kinds that change casting, or an attribute that it goes by, when in use. */
// biome-ignore format: like things share a line
const WHEN_USED: ReadonlySet<string> = new Set([
  'narya', 'nenya', 'vilya', 'lomya', 'esscooahlipboourrr', 'death-spear of keptolo', 'annulus',
  'soul-lens', 'parasite', 'shi pi bu', 'gauntlets of the berserker', "shard from morgoth's crown",
]);

const FULL_SANITY = 100;

function changesCasting(item: Item): boolean {
  const kind = kindOf(item);
  return (
    WHEN_USED.has(kind) ||
    WHEN_USED.has(item.artifact?.name ?? '') ||
    kind.startsWith('imperial elven ') ||
    item.type?.material === 'mercurial'
  );
}

/** The hero's state of mind and soul, and the object properties of gear. These bear on fights too. */
export function noteHerosState({ role, spirits, sanity, insight }: Hero, gear: Gear, notes: Notes): void {
  if (spirits?.length)
    notes.assume(`the hero is bound to no spirit, though the game counts ${listed(spirits)}`);
  else if (!spirits && role === 'binder') notes.assume('the binder is bound to no spirit');
  if (sanity !== undefined && sanity < FULL_SANITY)
    notes.assume(`no madness acts, though at ${sanity} sanity any that the hero has can`);
  else if (sanity === undefined && role === 'madman') notes.assume('no madness acts on the madman');
  if (insight) notes.assume(`${insight} insight counts as none`);
  for (const item of wornOrWielded(gear).filter(hasObjectProperty))
    notes.assume(`the ${item.name} counts as a plain one, without its object properties`);
}

export function noteNotCovered(hero: Hero, gear: Gear, notes: Notes): void {
  noteHerosState(hero, gear, notes);
  const crystals = gear.carried.filter(({ artifact }) => artifact?.name === 'black crystal');
  for (const item of [...wornOrWielded(gear).filter(changesCasting), ...crystals])
    notes.assume(`the ${item.name} has none of its own powers over casting`);
  if (isCursed(gear.wielded) && (isTwoHanded(gear.wielded) || isCursed(wornOn(gear, 'shield'))))
    notes.assume('a hand is free, though the game fails every cast while curses hold both');
}
