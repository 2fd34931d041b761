import type { Dice } from '../../chance/index.ts';
import { div, rollDice, upTo } from './arithmetic.ts';
import { fallOff } from './geometry.ts';
import type { ElementHit, Impact } from './tables.ts';

// Follows project_m in spells1.c.

type ElementRule = (dice: Dice, amount: number, hit: ElementHit) => Impact;

const IMMUNE: Impact = { damage: 0, reaction: 'immune' };
const SHRUGGED: Impact = { damage: 0, reaction: 'resists' };

const has = ({ race }: ElementHit, flag: string): boolean => race.flags.includes(flag);
const breathes = ({ race }: ElementHit, what: string): boolean => race.spells.includes(`breathe ${what}`);

function resisted(dice: Dice, amount: number, share = 3): Impact {
  return { damage: div(amount * share, 6 + upTo(dice, 6)), reaction: 'resists' };
}

const halved = (amount: number): Impact => ({ damage: div(amount, 2), reaction: 'resists' });

function resistedIf(test: (hit: ElementHit) => boolean, share = 3): ElementRule {
  return (dice, amount, hit) => (test(hit) ? resisted(dice, amount, share) : { damage: amount });
}

/** An immunity still lets a ninth through. */
function basic(element: string): ElementRule {
  const [weakness, immunity] = [`hurt by ${element}`, `immune to ${element}`];
  return (_, amount, hit) => {
    const damage = has(hit, weakness) ? 3 * amount : amount;
    if (has(hit, immunity)) return { damage: div(damage, 9), reaction: 'resists' };
    return has(hit, weakness) ? { damage, reaction: 'suffers' } : { damage };
  };
}

function lingering(dice: Dice, least: number, sides: number, { distance = 0 }: ElementHit): number {
  return fallOff(least + upTo(dice, sides), distance);
}

function cutting(dice: Dice, percent: number, hit: ElementHit): number {
  return dice.chance(percent, 100) ? lingering(dice, 10, 15, hit) : 0;
}

function saves(dice: Dice, strength: number, { level }: ElementHit): boolean {
  return dice.chance(level - 11, Math.max(1, strength - 10));
}

function resistsTeleport(dice: Dice, hit: ElementHit): boolean {
  return has(hit, 'resists teleport') && (has(hit, 'unique') || dice.chance(hit.level - 1, 100));
}

const [COLD, POISON] = [basic('cold'), basic('poison')];

const WATER: ElementRule = (dice, amount, hit) => {
  if (hit.race.symbol === 'E' && /^W|Unmaker/.test(hit.race.name)) return IMMUNE;
  return has(hit, 'resists water') ? resisted(dice, amount) : { damage: amount };
};

const HELL_FIRE: ElementRule = (_, amount, hit) =>
  has(hit, 'evil') ? { damage: 2 * amount, reaction: 'suffers' } : { damage: amount };

const RULES: Readonly<Record<string, ElementRule>> = {
  acid: basic('acid'),
  lightning: basic('lightning'),
  fire: basic('fire'),
  cold: COLD,
  plasma: resistedIf((hit) => has(hit, 'resists plasma')),
  disenchantment: resistedIf((hit) => has(hit, 'resists disenchantment')),
  nexus: resistedIf((hit) => has(hit, 'resists nexus')),
  time: resistedIf((hit) => breathes(hit, 'time')),
  darkness: resistedIf((hit) => breathes(hit, 'dark') || has(hit, 'orc') || has(hit, 'hurt by light'), 2),
  poison(dice, amount, hit) {
    const impact = POISON(dice, amount, hit);
    // QUIRK: the game means to spare those that breathe poison, and tests the flag for light.
    if (impact.reaction === 'resists' || has(hit, 'hurt by light') || !dice.chance(25, 100)) return impact;
    return { ...impact, poison: lingering(dice, 10, 11, hit) * (impact.reaction ? 2 : 1) };
  },
  ice(dice, amount, hit) {
    const impact = COLD(dice, amount, hit);
    const cut = impact.reaction === 'resists' ? 0 : cutting(dice, 33, hit) * (impact.reaction ? 2 : 1);
    return { ...impact, cut, stun: div(upTo(dice, 15) + 1, (hit.distance ?? 0) + 1) };
  },
  nuke: (dice, amount, hit) =>
    has(hit, 'immune to poison') ? resisted(dice, amount) : { damage: amount, polymorphs: dice.chance(1, 3) },
  nether(dice, amount, hit) {
    if (has(hit, 'undead')) return IMMUNE;
    if (has(hit, 'resists nether')) return resisted(dice, amount);
    return has(hit, 'evil') ? halved(amount) : { damage: amount };
  },
  water: WATER,
  wave: (dice, amount, hit) => ({ ...WATER(dice, amount, hit), pushes: true }),
  'hell fire': HELL_FIRE,
  'holy fire'(dice, amount, hit) {
    if (has(hit, 'good')) return IMMUNE;
    return has(hit, 'evil') ? HELL_FIRE(dice, amount, hit) : resisted(dice, amount);
  },
  unbreathing(dice, amount, hit) {
    if (has(hit, 'undead') || has(hit, 'nonliving')) return IMMUNE;
    const poisons = !has(hit, 'immune to poison') && !has(hit, 'hurt by light') && dice.chance(15, 100);
    return { damage: amount, poison: poisons ? lingering(dice, 10, 11, hit) : 0 };
  },
  'weak light': (_, amount, hit) =>
    has(hit, 'hurt by light') ? { damage: amount, reaction: 'suffers' } : { damage: 0 },
  chaos(dice, amount, hit) {
    const resists = breathes(hit, 'chaos') || (has(hit, 'demon') && dice.chance(1, 3));
    const impact = resists ? resisted(dice, amount) : { damage: amount, polymorphs: true };
    return { ...impact, confusion: lingering(dice, 5, 11, hit) };
  },
  shards: (dice, amount, hit) =>
    breathes(hit, 'shards') ? resisted(dice, amount) : { damage: amount, cut: cutting(dice, 33, hit) },
  rocket: (dice, amount, hit) =>
    breathes(hit, 'shards') ? halved(amount) : { damage: amount, cut: cutting(dice, 12, hit) },
  sound(dice, amount, hit) {
    if (breathes(hit, 'sound')) return resisted(dice, amount, 2);
    const stuns = hit.byMonster || dice.chance(50, 100 - hit.heroLevel);
    return { damage: amount, stun: stuns ? lingering(dice, 10, 15, hit) : 0 };
  },
  confusion(dice, amount, hit) {
    if (breathes(hit, 'confusion')) return resisted(dice, amount, 2);
    if (has(hit, 'no confusion')) return halved(amount);
    return { damage: amount, confusion: lingering(dice, 10, 15, hit) };
  },
  force(dice, amount, hit) {
    const impact = breathes(hit, 'force') ? resisted(dice, amount) : { damage: amount };
    return hit.byMonster ? { ...impact, stun: lingering(dice, 0, 15, hit) } : { ...impact, pushes: true };
  },
  inertia: (dice, amount, hit) =>
    breathes(hit, 'inertia') ? resisted(dice, amount) : { damage: amount, slows: !saves(dice, amount, hit) },
  gravity(dice, amount, hit) {
    if (breathes(hit, 'gravity')) return resisted(dice, amount);
    const succumbs = (): boolean => !has(hit, 'unique') && !saves(dice, amount, hit);
    const impact = { damage: amount, slows: succumbs() };
    if (!resistsTeleport(dice, hit)) return { ...impact, teleport: 10 };
    const daze = { count: div(hit.heroLevel, 10) + 3, sides: amount };
    return { ...impact, stun: succumbs() ? rollDice(dice, daze) + 1 : 0 };
  },
  disintegration(dice, amount, hit) {
    const crumbles = has(hit, 'hurt by rock remover');
    const damage = crumbles ? 2 * amount : amount;
    if (has(hit, 'unique') && dice.below(hit.level + 10) > dice.below(hit.heroLevel))
      return { damage: damage >> 3, reaction: 'resists' };
    return crumbles ? { damage, reaction: 'suffers' } : { damage };
  },
  light(dice, amount, hit) {
    if (breathes(hit, 'light')) return resisted(dice, amount, 2);
    return has(hit, 'hurt by light') ? { damage: 2 * amount, reaction: 'suffers' } : { damage: amount };
  },
  slow(dice, strength, hit) {
    if (has(hit, 'unique')) return IMMUNE;
    return saves(dice, strength, hit) ? SHRUGGED : { damage: 0, slows: true };
  },
  sleep(dice, strength, hit) {
    if (has(hit, 'no sleep')) return IMMUNE;
    return saves(dice, strength, hit) ? SHRUGGED : { damage: 0, sleep: 500 };
  },
  fear(dice, strength, hit) {
    if (has(hit, 'unique') || has(hit, 'no fear')) return IMMUNE;
    if (saves(dice, strength, hit)) return SHRUGGED;
    return { damage: 0, fear: rollDice(dice, { count: 3, sides: div(strength, 2) }) + 1 };
  },
  stasis(dice, strength, hit) {
    if (has(hit, 'unique')) return IMMUNE;
    return saves(dice, strength, hit) ? SHRUGGED : { damage: 0, sleep: 500 };
  },
  bewilderment(dice, strength, hit) {
    if (has(hit, 'no confusion')) return IMMUNE;
    if (saves(dice, strength, hit)) return SHRUGGED;
    return { damage: 0, confusion: rollDice(dice, { count: 3, sides: div(strength, 2) }) + 1 };
  },
  stun(dice, strength, hit) {
    if (saves(dice, strength, hit)) return SHRUGGED;
    return { damage: 0, stun: rollDice(dice, { count: div(hit.heroLevel, 10) + 3, sides: strength }) + 1 };
  },
  teleport: (dice, range, hit) => (resistsTeleport(dice, hit) ? SHRUGGED : { damage: 0, teleport: range }),
  'raise dead': (_, amount) => ({ damage: -amount }),
  'weak darkness': () => ({ damage: 0 }),
};

/** Only a death orb resists the elements that have no rule here: missile, arrow and mana. Damage below 0 heals. */
export function impactOf(dice: Dice, hit: ElementHit): Impact {
  if (has(hit, 'death orb')) return IMMUNE;
  const amount = fallOff(hit.amount, hit.distance ?? 0);
  const rule = Object.hasOwn(RULES, hit.element) ? RULES[hit.element] : undefined;
  return rule ? afterImmunities(rule(dice, amount, hit), hit) : { damage: amount };
}

/** Some races are immune to some effects, whatever element brings them. */
function afterImmunities(impact: Impact, hit: ElementHit): Impact {
  if (!impact.cut && !impact.stun && !impact.confusion && !impact.polymorphs) return impact;
  const solid = breathes(hit, 'force');
  const clearHeaded = has(hit, 'no confusion') || breathes(hit, 'confusion') || breathes(hit, 'chaos');
  return {
    ...impact,
    ...(solid && { cut: 0 }),
    ...((solid || breathes(hit, 'sound')) && { stun: 0 }),
    ...(clearHeaded && { confusion: 0 }),
    ...(has(hit, 'unique') && { polymorphs: false }),
  };
}
