import type { Attribute } from '../../../../base/hero.ts';
import { turnsLeft } from '../../../../engine/actor.ts';
import { distance, type Point } from '../../../../engine/geometry.ts';
import { type Fight, type HeroCreature, isBlind } from '../../creature.ts';
import { burdenOf, STRESSED } from '../../fight/conditions.ts';
import { propertiesFrom } from '../../items/gear.ts';
import type { Piece } from '../../items/item.ts';
import { kindOf } from '../../species.ts';
import type { CastingRole, Spellcaster } from '../spellcaster.ts';
import { changeWard } from '../spells/self.ts';
import type { BookMagic } from './rules.ts';

export interface Mind {
  /** By spell, the last turn on which it is remembered. Replaced, and never changed in place. */
  memory: Readonly<Record<string, number>>;
  nutrition: number;
  ward: Ward | undefined;
  /** Kept when the reading is interrupted, so that it can be taken up again. */
  study: Study | undefined;
  /** The attributes at their best, and the gear that they counted. */
  readonly peak: Readonly<Record<Attribute, number>> & {
    readonly strPercent: number;
    readonly worn: readonly Piece[];
  };
}

/** What the spell of protection leaves. */
export interface Ward {
  points: number;
  fadesEvery: number;
  fadesIn: number;
  /** The hero's own magic cancellation before it. */
  readonly cancellation: number;
}

export interface Study {
  readonly spell: string;
  actionsLeft: number;
  underWay: boolean;
  /** How things stood at the last action, to tell when something new should stop the reader. */
  hp: number;
  foesNear: number;
}

export const USUAL_NUTRITION = 900;
export const FULL_MEMORY = 20_000;
export const STAND_IN_ROLE = 'tourist';

export function roleNamed({ tables }: BookMagic, name: string): CastingRole | undefined {
  return tables.roles.find((role) => role.name === name);
}

export function asSpellcaster(ruleset: BookMagic, hero: HeroCreature): Spellcaster {
  if (ruleset.casterIn) return ruleset.casterIn(hero);
  const { level, int, wis, skills, gear } = hero;
  const role = roleNamed(ruleset, hero.role.name) ?? (roleNamed(ruleset, STAND_IN_ROLE) as CastingRole);
  return { role, level, int, wis, skills, gear };
}

/** The turns for which a spell will still be remembered: 0 if it is forgotten, or was never known. */
export function memoryLeft({ hero, turn }: Fight, spell: string): number {
  const { memory } = hero.mind;
  return Object.hasOwn(memory, spell) ? Math.max(0, (memory[spell] as number) - turn + 1) : 0;
}

export function seesSquare({ hero, board }: Fight, at: Point): boolean {
  return !isBlind(hero) && board.hasLine(hero, at) && (!board.isDark(at) || distance(hero, at) <= 1);
}

export const HUNGRY = 150;
export const WEAK = 50;

/** What each turn does to the hero's energy, stomach and protection. */
export function magicUpkeep(magic: BookMagic, fight: Fight): void {
  const { ward } = fight.hero.mind;
  if (ward && fight.setting.timers && --ward.fadesIn <= 0) {
    ward.fadesIn = ward.fadesEvery;
    changeWard(fight, -1);
  }
  regainEnergy(magic, fight);
  digest(fight);
}

/** Follows regen_pw in allmain.c. */
function regainEnergy(ruleset: BookMagic, { hero, turn, dice }: Fight): void {
  if (hero.energy >= hero.maxEnergy) return;
  const period = Math.trunc(((38 - hero.level) * (kindOf(hero.role) === 'wizard' ? 3 : 4)) / 6);
  const isDue = turn % period === 0 && burdenOf(hero) < STRESSED;
  if (!isDue && !hero.properties.has('energy regeneration')) return;
  const breath = propertiesFrom(hero.gear).has('magical breathing') ? ruleset.heroSpells.breathingEnergy : 0;
  const most = Math.trunc((hero.int + hero.wis) / 15) + 1 + breath;
  hero.energy = Math.min(hero.maxEnergy, hero.energy + dice.roll(1, most));
}

/** Follows gethungry in eat.c, without what rings and amulets add. The first turn finds the hero as described. */
function digest(fight: Fight): void {
  const { hero, turn, dice } = fight;
  const { mind, properties } = hero;
  if (turn === 1) return;
  const eats = !properties.has('slow digestion') && (turnsLeft(hero, 'asleep') === 0 || dice.chance(1, 10));
  const burns = properties.has(turn % 2 === 1 ? 'regeneration' : 'hunger');
  mind.nutrition = Math.max(0, mind.nutrition - Number(eats) - Number(burns));
  if (mind.nutrition <= WEAK)
    fight.notModelled('weakness, fainting and starvation from hunger', { deadly: 'hunger' });
}
