import type { Dice } from '../../../../chance/index.ts';
import type { Caster, Effect, Target } from '../../../hack/index.ts';
import { baseDamage, kindOf, paralyze, resists, rollCount, statOf, suffers } from '../../../hack/index.ts';
import { isPrince } from '../useless.ts';

/** trap.c, dotrap: up to each Strength, the tries that it takes to leave a web, as a fixed part and a die. */
const WEB_TRIES = [
  [3, 5, 6],
  [5, 3, 6],
  [8, 3, 4],
  [11, 1, 4],
  [14, 1, 2],
  [17, 0, 2],
  [Infinity, 0, 1],
] as const;

export function webTries(strength: number, roll: (sides: number) => number): number {
  const [, fixed, sides] = WEB_TRIES.find(([most]) => strength <= most) as (typeof WEB_TRIES)[number];
  return fixed + roll(sides);
}

const BALL_WEIGHT = 480;

export function petrify(dice: Dice, caster: Caster, target: Target): void {
  if (target.has('lizard corpse') && dice.chance(9, 10)) caster.report?.('resisted', 'turn to stone');
  else target.afflict('stoning', 5, 'replace');
}

export const AFFLICTIONS: Readonly<Record<string, Effect>> = {
  // QUIRK: a slip of precedence drops the 4 that NetHack adds to the level.
  paralyze: (_dice, caster, target) => void paralyze(caster, target, caster.level),
  'turn to stone'(dice, caster, target) {
    if (resists(caster, target, 'stoning resistance', 'turn to stone')) return;
    if (!resists(caster, target, 'free action', 'turn to stone')) petrify(dice, caster, target);
  },
  plague(dice, caster, target) {
    if (resists(caster, target, 'sickness resistance', 'plague')) return;
    target.afflict('sick', 20 + (target.uncounted ? 0 : dice.below(statOf(target, 'con'))), 'hasten');
  },
  punish(_dice, caster, target) {
    const prince = isPrince(caster);
    const weight = suffers(target, 'punished') ? (prince ? 240 : 160) : BALL_WEIGHT + (prince ? 160 : 0);
    target.afflict('punished', weight, 'add');
  },
  web(dice, caster, target) {
    const tries = webTries(statOf(target, 'str'), (sides) => rollCount(dice, target, 1, sides));
    target.upheave?.({ kind: 'web' }, caster);
    target.afflict('webbed', tries, 'replace');
  },
  filth(dice, caster, target) {
    if (!target.has('no free hand') && dice.chance(2, 3))
      target.afflict('slippery', 8 + rollCount(dice, target, 1, 20), 'add');
    if (!target.has('blindfold') && kindOf(caster.species) !== 'Demogorgon' && dice.chance(2, 3)) {
      target.afflict('blinded', 8 + rollCount(dice, target, 1, 20), 'add');
    }
    target.upheave?.({ kind: 'stench' }, caster);
    target.afflict('vomiting', 2, 'longer');
    target.hurt(dice.between(1, target.has('half physical damage') ? 5 : 10), 'filth');
  },
  // With neither defence the game divides by zero and crashes. Here the spell then has its whole strength.
  nightmare(dice, caster, target, attack) {
    const defences = Number(target.has('magic resistance')) + Number(target.has('half spell damage'));
    const damage = baseDamage(dice, caster, target, attack);
    const strength = defences === 0 ? damage : Math.floor((damage + 1) / (2 * defences));
    if (strength === 0) return;
    target.afflict('confused', 10 * strength, 'add');
    target.afflict('stunned', 5 * strength, 'add');
    target.afflict('hallucinating', 15 * strength, 'add');
  },
  // Magic resistance guards a worn amulet from being changed, and does nothing for a bare neck.
  strangle(_dice, caster, target) {
    if (resists(caster, target, 'artifact amulet', 'strangle')) return;
    if (target.has('amulet') && resists(caster, target, 'magic resistance', 'strangle')) return;
    target.harmGear?.('strangling amulet', 0);
    target.afflict('strangled', 6, 'replace');
  },
};
