import { remembered } from '../../../base/remembered.ts';
import type { Fight, HeroCreature, Monster } from '../creature.ts';
import { hasFlag, hasTrait } from '../creature.ts';
import { half } from '../effects/harm.ts';
import { isElement } from '../items/item-harm.ts';
import type { Attack, Species } from '../species.ts';
import { isContact, isWizardOfYendor, kindOf } from '../species.ts';
import { BLOWS, type BlowEffect } from './blows.ts';

/** One of a species' attacks, ready to be tried. */
export interface Move {
  readonly attack: Attack;
  /** `blow` is any attack that must roll to hit. */
  readonly manner: (typeof MANNERS)[number] | 'blow' | 'none';
  /** Absent for one that is left out. */
  readonly effect: BlowEffect | undefined;
  /** What it turns into if the attack before it landed, and against cold resistance (mhitu.c, getmattk). */
  readonly afterLanding: Move | undefined;
  readonly unchilled: Move | undefined;
}

/** What a species' record comes to in a fight. It is worked out once, since sampling asks millions of times. */
export interface Routine {
  readonly moves: readonly Move[];
  readonly isDemon: boolean;
  readonly isWere: boolean;
  /** Against any hero, or only against one of this role. */
  readonly covetsFrom: 'anyone' | 'tourist' | undefined;
  readonly isMedusa: boolean;
  readonly isMindFlayer: boolean;
  readonly shrieks: boolean;
  /** Has a breath, a spit, a gaze or a spell. */
  readonly reachesFar: boolean;
  readonly wanders: boolean;
  readonly hidesUnder: boolean;
  /** Teleports when it flees. */
  readonly teleports: boolean;
  /** Teleports in place of a step. */
  readonly blinks: boolean;
  readonly isErratic: boolean;
  readonly movesStraight: boolean;
  readonly keepsOutOfLine: boolean;
}

const MANNERS = ['hug', 'cast', 'gaze', 'explode', 'engulf'] as const;

export const routineOf = remembered(newRoutine);

/** The Rogue's leader is the Tourist's nemesis, and as such covets the quest artifact. Follows role_init in role.c. */
export function isCovetous({ hero }: Fight, { species }: Monster): boolean {
  const { covetsFrom } = routineOf(species);
  return covetsFrom !== undefined && (covetsFrom === 'anyone' || covetsFrom === kindOf(hero.role));
}

export function isRanged({ type }: Attack): boolean {
  return type === 'breath' || type === 'spit' || type === 'gaze' || type === 'cast';
}

function newRoutine(species: Species): Routine {
  return {
    moves: species.attacks.map((attack, index, all) =>
      moveOf(attack, afterLanding(attack, all[index - 1]), index === 0 ? unchilled(attack) : undefined),
    ),
    isDemon: hasFlag(species, 'demon'),
    isWere: hasFlag(species, 'were'),
    covetsFrom: hasFlag(species, 'covetous')
      ? 'anyone'
      : kindOf(species) === 'Master of Thieves'
        ? 'tourist'
        : undefined,
    isMedusa: kindOf(species) === 'Medusa',
    isMindFlayer: kindOf(species).endsWith('mind flayer'),
    shrieks: kindOf(species) === 'shrieker',
    reachesFar: species.attacks.some(isRanged),
    wanders: hasTrait(species, 'wanders'),
    hidesUnder: hasTrait(species, 'hidesUnder'),
    teleports: species.properties.includes('teleportation') && !isWizardOfYendor(species),
    blinks: kindOf(species) === 'tengu',
    isErratic: species.symbol === 'B' || species.symbol === 'y' || kindOf(species) === 'stalker',
    movesStraight: kindOf(species) === 'grid bug',
    keepsOutOfLine: species.symbol === 'u' && hasTrait(species, 'likesGems'),
  };
}

function moveOf(attack: Attack, afterLanding?: Move, unchilled?: Move): Move {
  const manner = MANNERS.find((type) => type === attack.type) ?? (isContact(attack) ? 'blow' : 'none');
  return { attack, manner, effect: BLOWS.get(attack.effect), afterLanding, unchilled };
}

function afterLanding(attack: Attack, before: Attack | undefined): Move | undefined {
  const infects = ['disease', 'pestilence', 'famine'].includes(attack.effect);
  return infects && before?.effect === attack.effect ? moveOf({ ...attack, effect: 'stun' }) : undefined;
}

function unchilled(attack: Attack): Move | undefined {
  const { type, effect, dice, sides } = attack;
  if (type !== 'touch' || effect !== 'cold') return undefined;
  return moveOf({ ...attack, effect: 'physical', dice: half(dice), sides: sides === 10 ? 6 : sides });
}

const jabs = new WeakMap<Move, Move>();

/** What takes the place of a hold while the monster rests from its last one. Follows getmattk in mhitu.c. */
export function jabOf(move: Move): Move {
  const { effect, sides } = move.attack;
  const isTouch = effect === 'acid' || isElement(effect);
  const jab =
    jabs.get(move) ??
    moveOf({
      type: isTouch || sides === 0 ? 'touch' : 'claw',
      effect: isTouch ? effect : 'physical',
      ...(isTouch || sides > 0 ? { dice: 1, sides: 6 } : { dice: 0, sides: 0 }),
    });
  jabs.set(move, jab);
  return jab;
}

/** A drain takes more from a hero who has much energy for their level, and less from one with little. Follows getmattk. */
export function scaledToEnergy(move: Move, { level, energy, maxEnergy }: HeroCreature): Move {
  const unit = Math.max(level, 6);
  let { dice, sides } = move.attack;
  if (energy <= 5 * unit && dice > 1) {
    dice--;
    if (maxEnergy <= 2 * unit && sides > 3) sides -= 3;
  } else if (energy > 12 * unit) {
    dice++;
    if (maxEnergy > 20 * unit) sides += 3;
  }
  return { ...move, attack: { ...move.attack, dice, sides } };
}

/** Follows monnear in mon.c. */
export function isBesideGuess({ x, y, guessX, guessY, species }: Monster): boolean {
  const [dx, dy] = [Math.abs(x - guessX), Math.abs(y - guessY)];
  return dx <= 1 && dy <= 1 && (dx + dy < 2 || !routineOf(species).movesStraight);
}
