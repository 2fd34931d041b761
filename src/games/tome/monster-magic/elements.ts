import type { Dice, Rule } from '../../../chance/index.ts';
import { div, upTo } from '../arithmetic.ts';
import { afterThrow, fallOff } from '../geometry.ts';
import { afterResistance } from '../melee.ts';
import type { Condition, Destination, Target } from './target.ts';

// Follows project_p in spells1.c.

type ElementRule = (dice: Dice, hero: Target, amount: number) => void;

const MOST_DAMAGE = 1600;

export const saves = (dice: Dice, { savingThrow }: Target): boolean => dice.chance(savingThrow, 100);

/** `least` and one die. */
export const rolled =
  (least: number, sides: number): Rule<number> =>
  (dice) =>
    least + upTo(dice, sides);

/** A few turns, as most of a monster's curses last. */
export const BRIEFLY = rolled(3, 4);

/** The property that keeps off each condition, where an element or a curse brings it. */
export const GUARDS = {
  blinded: 'blindness resistance',
  confused: 'confusion resistance',
  afraid: 'fear resistance',
  paralyzed: 'free action',
  slowed: 'free action',
  hallucinating: 'chaos resistance',
  stunned: 'sound resistance',
  cut: 'shards resistance',
} as const satisfies Partial<Record<Condition, string>>;

export function afflictUnguarded(hero: Target, condition: keyof typeof GUARDS, size: Rule<number>): void {
  if (!hero.has(GUARDS[condition])) hero.afflict(condition, size);
}

/** Every teleport of the hero comes this way (`teleport_player` and its siblings in spells1.c). */
export function sendAway(hero: Target, to: Destination): void {
  if (hero.has('time resistance')) hero.spared('time resistance');
  else hero.teleport(to);
}

/** A resistance to a high element leaves `share` parts in 7 to 12. */
const resisted = (dice: Dice, amount: number, share: number): number =>
  div(amount * share, 6 + upTo(dice, 6));

/** An element whose resistance both lessens it and stops all else that it does. */
function high(resistance: string, share: number, unresisted: ElementRule): ElementRule {
  return (dice, hero, amount) => {
    if (hero.has(resistance)) return hero.hurt(resisted(dice, amount, share));
    unresisted(dice, hero, amount);
    hero.hurt(amount);
  };
}

function basic(element: string, resistedAs = element): ElementRule {
  return (_, hero, amount) => {
    const loss = afterResistance(amount, resistedAs, hero);
    if (loss > 0) hero.hurtAsByBlow(element, loss);
    else if (amount > 0) hero.spared(`${resistedAs} immunity`);
  };
}

const COLD = basic('cold');

/** What is left after poison resistance and opposition, or undefined if the hero has neither. */
function lessPoison(hero: Target, amount: number, lessen: (amount: number) => number): number | undefined {
  const [resists, opposes] = [hero.has('poison resistance'), hero.has('poison opposition')];
  if (resists && opposes) return lessen(lessen(amount));
  return resists || opposes ? lessen(amount) : undefined;
}

function loseLife(dice: Dice, hero: Target, points: number, held: number): void {
  if (!hero.has('hold life')) hero.loseExperience(points + 2 * div(hero.experience, 100));
  else if (!dice.chance(75, 100)) hero.loseExperience(held + 2 * div(hero.experience, 1000));
}

function dazzle(hero: Target): void {
  if (!hero.isBlind()) afflictUnguarded(hero, 'blinded', rolled(2, 5));
}

function deafen(hero: Target, amount: number): void {
  afflictUnguarded(hero, 'stunned', rolled(0, amount > 90 ? 35 : div(amount, 3) + 5));
}

/** `apply_nexus` in spells1.c. */
function scramble(dice: Dice, hero: Target): void {
  const roll = upTo(dice, 7);
  if (roll <= 5) sendAway(hero, roll <= 3 ? 200 : 'caster');
  else if (saves(dice, hero)) return;
  else if (roll === 6) sendAway(hero, 'level');
  else hero.suffer('stats swapped');
}

const NETHER = high('nether resistance', 6, (dice, hero) => loseLife(dice, hero, 200, 200));

const RULES = new Map(
  Object.entries<ElementRule>({
    acid: basic('acid'),
    lightning: basic('lightning', 'shock'),
    fire: basic('fire'),
    cold: COLD,
    poison(_, hero, amount) {
      const left = lessPoison(hero, amount, (whole) => div(whole + 2, 3));
      if (left !== undefined) return hero.hurt(left);
      hero.drainStat('con', (own) => Number(own.chance(1, 32)));
      hero.hurt(amount);
      hero.afflict('poisoned', rolled(9, amount));
    },
    nuke(dice, hero, amount) {
      const left = lessPoison(hero, amount, (whole) => div(2 * whole + 2, 5));
      if (left !== undefined) return hero.hurt(left);
      hero.hurt(amount);
      hero.afflict('poisoned', rolled(9, amount));
      if (dice.chance(1, 5)) hero.suffer(dice.chance(1, 4) ? 'polymorphed' : 'stats swapped');
    },
    ice(dice, hero, amount) {
      COLD(dice, hero, amount);
      afflictUnguarded(hero, 'cut', (own) => own.roll(5, 8));
      afflictUnguarded(hero, 'stunned', rolled(0, 15));
    },
    plasma(_, hero, amount) {
      hero.hurt(amount);
      afflictUnguarded(hero, 'stunned', rolled(0, amount > 40 ? 35 : div(3 * amount, 4) + 5));
    },
    nether(dice, hero, amount) {
      if (hero.has('nether immunity')) hero.spared('nether immunity');
      else NETHER(dice, hero, amount);
    },
    water(_, hero, amount) {
      afflictUnguarded(hero, 'stunned', rolled(0, 40));
      afflictUnguarded(hero, 'confused', rolled(5, 5));
      hero.hurt(amount);
    },
    chaos: high('chaos resistance', 6, (dice, hero) => {
      afflictUnguarded(hero, 'confused', rolled(9, 20));
      hero.afflict('hallucinating', rolled(0, 10));
      if (!hero.has('nether resistance')) loseLife(dice, hero, 5000, 500);
    }),
    shards: high(
      'shards resistance',
      6,
      (_, hero, amount) => amount > 0 && hero.afflict('cut', () => amount),
    ),
    sound: high('sound resistance', 5, (_, hero, amount) => deafen(hero, amount)),
    confusion: high('confusion resistance', 5, (_, hero) => hero.afflict('confused', rolled(10, 20))),
    disenchantment: high('disenchantment resistance', 6, (_, hero) => hero.suffer('disenchanted')),
    nexus(dice, hero, amount) {
      if (hero.has('nexus resistance')) return hero.hurt(resisted(dice, amount, 6));
      // The damage is taken even by a hero who is sent off the level.
      hero.hurt(amount);
      scramble(dice, hero);
    },
    force(_, hero, amount) {
      if (hero.has('sound resistance')) return hero.hurt(amount);
      hero.afflict('stunned', rolled(0, 20));
      hero.hurt(afterThrow(amount, hero.throwBack()));
    },
    rocket(_, hero, amount) {
      const half = div(amount, 2);
      afflictUnguarded(hero, 'stunned', rolled(0, 20));
      if (half > 0) afflictUnguarded(hero, 'cut', () => half);
      hero.hurt(hero.has('shards resistance') ? half : amount);
    },
    inertia(_, hero, amount) {
      hero.afflict('slowed', BRIEFLY);
      hero.hurt(amount);
    },
    light(dice, hero, amount) {
      // The resistance and the vulnerability cancel each other (`calc_bonuses` in xtra1.c).
      const [resists, suffers] = [hero.has('light resistance'), hero.has('light vulnerability')];
      if (resists && !suffers) return hero.hurt(resisted(dice, amount, 4));
      dazzle(hero);
      hero.hurt(suffers && !resists ? 3 * amount : amount);
    },
    darkness(dice, hero, amount) {
      const resists = hero.has('darkness resistance');
      const left = resists ? resisted(dice, amount, 4) : amount;
      if (!resists) dazzle(hero);
      if (hero.has('wraith form')) hero.heal(left);
      else hero.hurt(left);
    },
    time(dice, hero, amount) {
      if (hero.has('time resistance')) hero.hurt(resisted(dice, amount, 4));
      else hero.hurtAsByBlow('time', amount);
    },
    gravity(_, hero, amount) {
      sendAway(hero, 5);
      if (hero.has('levitation')) return hero.hurt(div(2 * amount, 3));
      hero.afflict('slowed', BRIEFLY);
      deafen(hero, amount);
      hero.hurt(amount);
    },
  }),
);

/** These may destroy things in the pack. */
const BREAKING = /^(?:nuke|plasma|water|chaos|shards|sound|rocket|gravity)$/;

/** An element at a hero who is `distance` from its centre. Nothing resists missiles, arrows, mana or disintegration. */
export function elementOnHero(dice: Dice, hero: Target, element: string, amount: number, distance = 0): void {
  const felt = fallOff(Math.min(MOST_DAMAGE, amount), distance);
  const rule = RULES.get(element);
  if (rule) rule(dice, hero, felt);
  else hero.hurt(felt);
  if (BREAKING.test(element)) hero.suffer('pack harmed');
}

/** Whether the hero's reflection turns a bolt, an arrow or an aura. It never turns a ball or a breath. */
export function reflects(dice: Dice, hero: Target): boolean {
  if (!hero.has('reflection') || dice.chance(1, 10)) return false;
  hero.spared('reflected');
  return true;
}
