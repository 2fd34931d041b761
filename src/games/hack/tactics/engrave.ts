import { turnsLeft } from '../../../engine/actor.ts';
import type { CommandRule } from '../../../engine/game.ts';
import type { Fight, HeroCreature, Monster } from '../creature.ts';
import { hasFlag, isBlind } from '../creature.ts';
import { afflict } from '../effects/afflictions.ts';
import { burdenOf, OVERTAXED } from '../fight/conditions.ts';
import type { Engraving } from '../fight/level.ts';
import { engravingAt, rewrite } from '../fight/wards.ts';
import { altered, hasPower, type Item } from '../items/item.ts';
import { swapItem } from '../items/refit.ts';
import { drawCharge, hasCharge } from '../items/wands.ts';
import { heldItems, itemNamed, namesOf, plainName } from './pack.ts';

// Writing Elbereth. Follows doengrave in engrave.c.

const FINGER = 'finger';
const LETTERS = 8;
/** A slipped letter becomes any of so many signs, of which two are that letter again. */
const SIGNS = 94;
const BLUNTEST = -3;
const BLADES = /dagger|knife|axe|sword|scimitar|saber/;

function mediumOf(stylus: Item | undefined): Engraving['medium'] {
  const { ray, effect, weapon } = stylus?.type ?? {};
  if (stylus?.class === 'wand' && (ray === 'fire' || ray === 'shock')) return 'burned';
  const isSharp = BLADES.test(weapon?.skill ?? '') && (stylus?.enchantment ?? 0) > BLUNTEST;
  return effect === 'digging' || isSharp ? 'cut' : 'dust';
}

function dulls(stylus: Item | undefined): stylus is Item {
  const isKeen = hasPower(stylus, 'engraves at once') && stylus?.blessing !== 'cursed';
  return stylus?.class === 'weapon' && mediumOf(stylus) === 'cut' && !isKeen;
}

function styluses(hero: HeroCreature): Item[] {
  return heldItems(hero).filter((item) => item.class === 'weapon' || mediumOf(item) !== 'dust');
}

function hindrance(fight: Fight, stylus: Item | undefined): string | undefined {
  const { hero } = fight;
  if (engravingAt(fight, hero)?.isWhole) return 'it is written here already';
  if (hero.gulpsLeft !== undefined) return 'you are engulfed';
  if (hero.form && hasFlag(hero.form.species, 'handless')) return 'you have no hands';
  if (burdenOf(hero) >= OVERTAXED) return 'you carry too much';
  if (hero.properties.has('levitation')) return 'you cannot reach the floor';
  return stylus && !hasCharge(stylus) ? 'it has no charge' : undefined;
}

/** One letter in so many slips, for each thing that spoils the hand. */
function slips(hero: HeroCreature, medium: Engraving['medium']): number[] {
  const timed = { confused: 7, stunned: 4, hallucinating: 2 };
  return [
    ...(medium === 'dust' ? [25] : []),
    ...(isBlind(hero) ? [11] : []),
    ...Object.entries(timed).flatMap(([condition, oneIn]) => (turnsLeft(hero, condition) > 0 ? oneIn : [])),
  ];
}

function writesTrue({ hero, dice }: Fight, medium: Engraving['medium']): boolean {
  const odds = slips(hero, medium);
  for (let letter = 0; letter < LETTERS; letter++)
    if (odds.some((oneIn) => dice.chance(1, oneIn)) && !dice.chance(2, SIGNS)) return false;
  return true;
}

/** A blade loses a point for two letters. Gives the number that it cuts before it is blunt. */
function carve(fight: Fight, blade: Item): number {
  const { enchantment = 0 } = blade;
  const letters = Math.min(LETTERS, 2 * (enchantment - BLUNTEST) + 1);
  swapItem(fight.hero, blade, altered(blade, { enchantment: Math.max(BLUNTEST, enchantment - LETTERS / 2) }));
  fight.rules.wards.carve(fight, letters);
  return letters;
}

function engrave(fight: Fight, stylus: Item | undefined): void {
  const { hero, dice } = fight;
  const medium = mediumOf(stylus);
  fight.rules.wards.beforeWriting(fight);
  if (stylus?.class === 'wand' && !drawCharge(fight, hero, stylus)) return;
  if (medium === 'dust' && engravingAt(fight, hero)) {
    fight.emit?.({ type: 'elbereth', state: 'blocked' });
    return;
  }
  const letters = dulls(stylus) ? carve(fight, stylus) : LETTERS;
  const isWhole = writesTrue(fight, medium) && letters === LETTERS;
  const doneOn = fight.turn + turnsLeft(hero, 'engraving');
  rewrite(
    fight,
    hero,
    isWhole || medium !== 'dust' ? { x: hero.x, y: hero.y, medium, isWhole, doneOn } : undefined,
  );
  fight.emit?.({ type: 'elbereth', state: isWhole ? 'written' : 'miswritten' });
  if (stylus?.type?.ray === 'shock' && !isBlind(hero)) afflict(fight, hero, 'blinded', dice.roll(1, 50));
}

const stylusNamed = (hero: HeroCreature, name: string): Item | undefined =>
  name === FINGER ? undefined : itemNamed(styluses(hero), name);

export const engraveCommand: CommandRule<HeroCreature, Monster> = {
  label: 'Engrave Elbereth',
  key: 'E',
  usualName: FINGER,
  names: ({ hero }) => [FINGER, ...namesOf(styluses(hero))],
  describe(fight: Fight, name) {
    const stylus = stylusNamed(fight.hero, name);
    const medium = mediumOf(stylus);
    return {
      name: stylus ? plainName(stylus) : name,
      aim: 'none',
      ...(dulls(stylus) && { cost: `${LETTERS} helpless turns` }),
      detail: medium === 'dust' ? 'in the dust' : `${medium} into the floor`,
      blocked: hindrance(fight, stylus),
    };
  },
  perform: (fight: Fight, { name }) => engrave(fight, stylusNamed(fight.hero, name)),
};
