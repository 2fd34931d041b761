import { turnsLeft } from '../../../core/actor.ts';
import type { CommandRule } from '../../../core/game.ts';
import { type Belonging, belongingOf, isPiece, pieceOf, wornOn } from '../../../core/gear.ts';
import { distance } from '../../../core/geometry.ts';
import type { GearHarm } from '../../../core/target.ts';
import type { Battle, Fighter, Monster } from '../../nethack/encounter/creatures.ts';
import { erode, someArmor } from '../../nethack/encounter/gear/armor-harm.ts';
import { belongingsOf, changeItem, refit } from '../../nethack/encounter/gear/refit.ts';
import type { CombatRules } from '../../nethack/encounter/rules.ts';
import type { Quarry } from './creatures.ts';
import { holds, LITTER, strew } from './ground.ts';

type Harm = (rules: CombatRules, arena: Battle) => void;

const BANANA = { dice: 1, sides: 1 };

/** A hero may have a weapon's dice, the name of what is wielded, or both. */
function loseWeapon(rules: CombatRules, arena: Battle, change: string, instead?: Belonging): void {
  const { hero } = arena;
  arena.emit?.({ type: 'itemChanged', actor: hero, item: hero.gear.wielded?.name ?? 'weapon', change });
  hero.weapon = instead && BANANA;
  refit(rules, arena, { ...hero.gear, wielded: instead });
}

function dropWeapon(rules: CombatRules, arena: Battle): void {
  const hero: Quarry = arena.hero;
  hero.dropped = { x: hero.x, y: hero.y, item: hero.gear.wielded, weapon: hero.weapon };
  loseWeapon(rules, arena, 'sent to the floor');
  strew(arena, LITTER['dropped weapon']);
  if (!arena.emit && arena.setting.acts) arena.notModelled('picking up a dropped weapon, which no plan does');
}

const corrode: Harm = (rules, arena) => {
  const { gear, weapon } = arena.hero;
  const piece = someArmor(gear, arena.dice);
  if (piece?.armor.slot !== 'boots') erode(rules, arena, piece, 'corrode');
  if (gear.wielded || weapon) arena.notModelled('the rust and corrosion of weapons');
};

/** What water leaves of an item, and how that is told. */
function soaked({ name, artifact }: Belonging): [name: string | undefined, change: string] | undefined {
  if (artifact || /blank paper$|of the dead$|water$/i.test(name)) return undefined;
  const paper = /\b(scroll|spellbook)s?\b/i.exec(name)?.[1];
  if (paper) return [`${paper} of blank paper`, 'washed blank'];
  if (!/\bpotions?\b/i.test(name)) return undefined;
  if (/of acid$/i.test(name)) return [undefined, 'destroyed'];
  return /^diluted /i.test(name) ? ['potion of water', 'turned to water'] : [`diluted ${name}`, 'diluted'];
}

/** trap.c, water_damage. */
const soak: Harm = (rules, arena) => {
  const { hero, dice } = arena;
  for (const item of belongingsOf(hero.gear)) {
    if (dice.chance(hero.luck + 5, 20)) continue;
    const [name, change] = soaked(item) ?? [];
    if (change) changeItem(rules, arena, item, name === undefined ? undefined : { ...item, name }, change);
    else if (isPiece(item) && item.armor.slot !== 'ring' && item.armor.slot !== 'amulet') {
      erode(rules, arena, item, 'rust');
    }
  }
};

const strangle: Harm = (rules, arena) => {
  const amulet = pieceOf(rules, 'cursed amulet of strangulation', 'pack');
  const { gear } = arena.hero;
  const worn = wornOn(gear, 'amulet');
  if (worn) return changeItem(rules, arena, worn, amulet, 'turned into an amulet of strangulation');
  refit(rules, arena, { ...gear, worn: [...gear.worn, amulet] });
};

/** The harm that NetHack's own spells never do. */
export const GEAR_HARMS: Partial<Record<GearHarm, Harm>> = {
  corrode,
  soak,
  'shatter weapon': (rules, arena) => loseWeapon(rules, arena, 'shattered'),
  'transform weapon': (rules, arena) =>
    loseWeapon(rules, arena, 'turned into a banana', belongingOf(rules, 'banana', 'pack')),
  'drop weapon': dropWeapon,
  'strangling amulet': strangle,
};

/** do_wear.c, glibr: each turn, slippery fingers lose whatever no curse or glove holds on. */
export function slip(rules: CombatRules, arena: Battle): void {
  const { hero } = arena;
  if (!arena.setting.gear || turnsLeft(hero, 'slippery') === 0) return;
  const { worn, wielded } = hero.gear;
  if ((wielded || hero.weapon) && wielded?.blessing !== 'cursed') dropWeapon(rules, arena);
  if (wornOn(hero.gear, 'gloves')) return;
  for (const piece of worn) {
    if (piece.armor.slot !== 'ring' || piece.blessing === 'cursed') continue;
    changeItem(rules, arena, piece, undefined, 'lost from a slippery finger');
    arena.notModelled('picking up a ring that has slipped off');
  }
}

/** Picking up and wielding take an action each. */
export function pickUpCommand(rules: CombatRules): CommandRule<Fighter, Monster> {
  return {
    label: 'Pick up your weapon',
    key: ',',
    names({ hero }) {
      const { dropped }: Quarry = hero;
      return dropped && distance(dropped, hero) === 0 ? [dropped.item?.name ?? 'weapon'] : [];
    },
    describe: (_arena, name) => ({ name, aim: 'none', cost: '2 turns' }),
    perform(arena, { name }) {
      const hero: Quarry = arena.hero;
      arena.emit?.({ type: 'itemChanged', actor: hero, item: name, change: 'back in hand' });
      hero.weapon = hero.dropped?.weapon;
      refit(rules, arena, { ...hero.gear, wielded: hero.dropped?.item });
      hero.dropped = undefined;
      hero.busyUntil = arena.turn + 1;
      if (holds(arena, hero, LITTER['dropped weapon'])) arena.board.setFeature(hero, undefined);
    },
  };
}
