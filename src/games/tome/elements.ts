import type { Dice } from '../../chance/index.ts';
import { div, rollDice, upTo } from './arithmetic.ts';
import { fallOff } from './geometry.ts';
import type { Impact, Strike } from './tables.ts';

// Follows project_m in spells1.c.

type ElementRule = (dice: Dice, amount: number, strike: Strike) => Impact;

const IMMUNE: Impact = { damage: 0, reaction: 'immune' };
const SHRUGGED: Impact = { damage: 0, reaction: 'resists' };

const has = ({ race }: Strike, flag: string): boolean => race.flags.includes(flag);
const breathes = ({ race }: Strike, what: string): boolean => race.spells.includes(`breathe ${what}`);

function resisted(dice: Dice, amount: number, share = 3): Impact {
  return { damage: div(amount * share, 6 + upTo(dice, 6)), reaction: 'resists' };
}

const halved = (amount: number): Impact => ({ damage: div(amount, 2), reaction: 'resists' });

function resistedIf(test: (strike: Strike) => boolean, share = 3): ElementRule {
  return (dice, amount, strike) => (test(strike) ? resisted(dice, amount, share) : { damage: amount });
}

/** An immunity still lets a ninth through. */
function basic(element: string): ElementRule {
  const [weakness, immunity] = [`hurt by ${element}`, `immune to ${element}`];
  return (_, amount, strike) => {
    const damage = has(strike, weakness) ? 3 * amount : amount;
    if (has(strike, immunity)) return { damage: div(damage, 9), reaction: 'resists' };
    return has(strike, weakness) ? { damage, reaction: 'suffers' } : { damage };
  };
}

function lingering(dice: Dice, least: number, sides: number, { distance = 0 }: Strike): number {
  return fallOff(least + upTo(dice, sides), distance);
}

function cutting(dice: Dice, percent: number, strike: Strike): number {
  return dice.chance(percent, 100) ? lingering(dice, 10, 15, strike) : 0;
}

function saves(dice: Dice, strength: number, { level }: Strike): boolean {
  return dice.chance(level - 11, Math.max(1, strength - 10));
}

function holdsItsGround(dice: Dice, strike: Strike): boolean {
  return has(strike, 'resists teleport') && (has(strike, 'unique') || dice.chance(strike.level - 1, 100));
}

const [COLD, POISON] = [basic('cold'), basic('poison')];

const RULES: Readonly<Record<string, ElementRule>> = {
  acid: basic('acid'),
  lightning: basic('lightning'),
  fire: basic('fire'),
  cold: COLD,
  plasma: resistedIf((strike) => has(strike, 'resists plasma')),
  disenchantment: resistedIf((strike) => has(strike, 'resists disenchantment')),
  nexus: resistedIf((strike) => has(strike, 'resists nexus')),
  time: resistedIf((strike) => breathes(strike, 'time')),
  darkness: resistedIf(
    (strike) => breathes(strike, 'dark') || has(strike, 'orc') || has(strike, 'hurt by light'),
    2,
  ),
  poison(dice, amount, strike) {
    const impact = POISON(dice, amount, strike);
    // QUIRK: the game means to spare those that breathe poison, and tests the flag for light.
    if (impact.reaction === 'resists' || has(strike, 'hurt by light') || !dice.chance(25, 100)) return impact;
    return { ...impact, poison: lingering(dice, 10, 11, strike) * (impact.reaction ? 2 : 1) };
  },
  ice(dice, amount, strike) {
    const impact = COLD(dice, amount, strike);
    const cut = impact.reaction === 'resists' ? 0 : cutting(dice, 33, strike) * (impact.reaction ? 2 : 1);
    return { ...impact, cut, stun: div(upTo(dice, 15) + 1, (strike.distance ?? 0) + 1) };
  },
  nuke: (dice, amount, strike) =>
    has(strike, 'immune to poison')
      ? resisted(dice, amount)
      : { damage: amount, polymorphs: dice.chance(1, 3) },
  nether(dice, amount, strike) {
    if (has(strike, 'undead')) return IMMUNE;
    if (has(strike, 'resists nether')) return resisted(dice, amount);
    return has(strike, 'evil') ? halved(amount) : { damage: amount };
  },
  water(dice, amount, strike) {
    if (strike.race.symbol === 'E' && /^W|Unmaker/.test(strike.race.name)) return IMMUNE;
    return has(strike, 'resists water') ? resisted(dice, amount) : { damage: amount };
  },
  chaos(dice, amount, strike) {
    const resists = breathes(strike, 'chaos') || (has(strike, 'demon') && dice.chance(1, 3));
    const impact = resists ? resisted(dice, amount) : { damage: amount, polymorphs: true };
    return { ...impact, confusion: lingering(dice, 5, 11, strike) };
  },
  shards: (dice, amount, strike) =>
    breathes(strike, 'shards') ? resisted(dice, amount) : { damage: amount, cut: cutting(dice, 33, strike) },
  rocket: (dice, amount, strike) =>
    breathes(strike, 'shards') ? halved(amount) : { damage: amount, cut: cutting(dice, 12, strike) },
  sound(dice, amount, strike) {
    if (breathes(strike, 'sound')) return resisted(dice, amount, 2);
    const stuns = strike.byMonster || dice.chance(50, 100 - strike.heroLevel);
    return { damage: amount, stun: stuns ? lingering(dice, 10, 15, strike) : 0 };
  },
  confusion(dice, amount, strike) {
    if (breathes(strike, 'confusion')) return resisted(dice, amount, 2);
    if (has(strike, 'no confusion')) return halved(amount);
    return { damage: amount, confusion: lingering(dice, 10, 15, strike) };
  },
  force(dice, amount, strike) {
    const impact = breathes(strike, 'force') ? resisted(dice, amount) : { damage: amount };
    return strike.byMonster
      ? { ...impact, stun: lingering(dice, 0, 15, strike) }
      : { ...impact, pushes: true };
  },
  inertia: (dice, amount, strike) =>
    breathes(strike, 'inertia')
      ? resisted(dice, amount)
      : { damage: amount, slows: !saves(dice, amount, strike) },
  gravity(dice, amount, strike) {
    if (breathes(strike, 'gravity')) return resisted(dice, amount);
    const succumbs = (): boolean => !has(strike, 'unique') && !saves(dice, amount, strike);
    const impact = { damage: amount, slows: succumbs() };
    if (!holdsItsGround(dice, strike)) return { ...impact, teleport: 10 };
    const daze = { count: div(strike.heroLevel, 10) + 3, sides: amount };
    return { ...impact, stun: succumbs() ? rollDice(dice, daze) + 1 : 0 };
  },
  disintegration(dice, amount, strike) {
    const crumbles = has(strike, 'hurt by rock remover');
    const damage = crumbles ? 2 * amount : amount;
    if (has(strike, 'unique') && dice.below(strike.level + 10) > dice.below(strike.heroLevel))
      return { damage: damage >> 3, reaction: 'resists' };
    return crumbles ? { damage, reaction: 'suffers' } : { damage };
  },
  light(dice, amount, strike) {
    if (breathes(strike, 'light')) return resisted(dice, amount, 2);
    return has(strike, 'hurt by light') ? { damage: 2 * amount, reaction: 'suffers' } : { damage: amount };
  },
  slow(dice, strength, strike) {
    if (has(strike, 'unique')) return IMMUNE;
    return saves(dice, strength, strike) ? SHRUGGED : { damage: 0, slows: true };
  },
  sleep(dice, strength, strike) {
    if (has(strike, 'no sleep')) return IMMUNE;
    return saves(dice, strength, strike) ? SHRUGGED : { damage: 0, sleep: 500 };
  },
  fear(dice, strength, strike) {
    if (has(strike, 'unique') || has(strike, 'no fear')) return IMMUNE;
    if (saves(dice, strength, strike)) return SHRUGGED;
    return { damage: 0, fear: rollDice(dice, { count: 3, sides: div(strength, 2) }) + 1 };
  },
  teleport: (dice, range, strike) =>
    holdsItsGround(dice, strike) ? SHRUGGED : { damage: 0, teleport: range },
  'raise dead': (_, amount) => ({ damage: -amount }),
  'weak darkness': () => ({ damage: 0 }),
};

/** Nothing resists the elements that have no rule here: missile, arrow and mana. Damage below 0 heals. */
export function impactOf(dice: Dice, strike: Strike): Impact {
  const amount = fallOff(strike.amount, strike.distance ?? 0);
  const rule = Object.hasOwn(RULES, strike.element) ? RULES[strike.element] : undefined;
  return rule ? withinNature(rule(dice, amount, strike), strike) : { damage: amount };
}

/** Some races are past some effects, whatever element brings them. */
function withinNature(impact: Impact, strike: Strike): Impact {
  if (!impact.cut && !impact.stun && !impact.confusion && !impact.polymorphs) return impact;
  const solid = breathes(strike, 'force');
  const clearHeaded =
    has(strike, 'no confusion') || breathes(strike, 'confusion') || breathes(strike, 'chaos');
  return {
    ...impact,
    ...(solid && { cut: 0 }),
    ...((solid || breathes(strike, 'sound')) && { stun: 0 }),
    ...(clearHeaded && { confusion: 0 }),
    ...(has(strike, 'unique') && { polymorphs: false }),
  };
}
