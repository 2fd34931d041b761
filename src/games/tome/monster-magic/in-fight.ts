import type { Rule } from '../../../chance/index.ts';
import type { Point } from '../../../engine/geometry.ts';
import { projectAtHero } from '../fight/blasts.ts';
import type { Fight, Monster } from '../fight/creatures.ts';
import { HeroTarget } from '../fight/element-at-hero.ts';
import { setCondition, setSpeed } from '../fight/monster-harm.ts';
import { aggravate, darken, setTraps } from '../fight/powers.ts';
import { summonFor } from '../fight/summons.ts';
import { teleport } from '../fight/teleports.ts';
import { reach, squaresBetween } from '../geometry.ts';
import type { TomeRuleset } from '../ruleset.ts';
import type { MonsterSpell } from '../tables.ts';
import { chooseSpell, fumbles, type Surroundings } from './choice.ts';
import { castSpell } from './effects.ts';
import type { Casting } from './target.ts';

const HP_PER_MANA = 6;
const SUMMONS_RANGE = 2;
const NO_SPELLS = "monsters' spells and breaths: this fight was stored before they were played";
const JOKES = ['software bug', 'random number generator'];

/**
 * A monster's one try at a spell against the hero (`make_attack_spell` in melee2.c). True if that spent its action.
 * Whether it is after the hero at all, and whether it still waits to cast, is for the caller to ask.
 */
export function castsSpell(rules: TomeRuleset, fight: Fight, monster: Monster): boolean {
  const { dice, hero } = fight;
  if (monster.race.spellPercent === 0 || monster.confused > 0 || monster.side !== 'hostile' || hero.gone)
    return false;
  if (!fight.setting.monsterSpells) {
    fight.notModelled(NO_SPELLS, { deadly: 'spells and breaths' });
    return false;
  }
  const spell = chooseSpell(dice, rules, monster, new Room(fight, monster));
  if (!spell) return false;
  if (fumbles(dice, monster, spell)) fight.emit?.({ type: 'castFailed', actor: monster, spell: spell.name });
  else castInFight(rules, fight, monster, spell);
  return true;
}

export function castInFight(rules: TomeRuleset, fight: Fight, monster: Monster, spell: MonsterSpell): void {
  const { name, element } = spell;
  fight.emit?.({ type: spell.innate ? 'unleashed' : 'cast', actor: monster, spell: name });
  fight.countCast(name);
  const what = element === undefined ? `${name} spell` : spell.effect === 'bolt' ? name : element;
  castSpell(fight.dice, new FightCasting(rules, fight, monster, name, what), spell, monster);
}

/** `projectable`, `clean_shot` and `summon_possible`. */
class Room implements Surroundings {
  private readonly fight: Fight;
  private readonly caster: Point;

  constructor(fight: Fight, caster: Point) {
    this.fight = fight;
    this.caster = caster;
  }

  get distance(): number {
    return reach(this.caster, this.fight.hero);
  }

  inView(): boolean {
    const { board, hero } = this.fight;
    return !squaresBetween(this.caster, hero).some((at) => board.isWall(at));
  }

  hasClearShot(): boolean {
    const { fight } = this;
    return !squaresBetween(this.caster, fight.hero).some((at) => fight.monsterAt(at)?.side === 'hostile');
  }

  hasRoom(): boolean {
    const { fight } = this;
    const { board, hero } = fight;
    return board
      .around(hero, SUMMONS_RANGE)
      .some((at) => reach(hero, at) <= SUMMONS_RANGE && fight.isFree(at) && board.hasLine(hero, at));
  }
}

class FightCasting extends HeroTarget implements Casting {
  project({ name }: MonsterSpell, element: string, amount: number, radius: number): void {
    projectAtHero(this.rules, this.fight, name, { element, amount, by: this.by }, radius, this);
  }

  drainMana(points: Rule<number>): void {
    const { fight } = this;
    const { hero } = fight;
    if (hero.mana <= 0) return;
    const drained = Math.min(hero.mana, points(fight.dice));
    hero.mana -= drained;
    if (hero.mana === 0) hero.manaFraction = 0;
    fight.emit?.({ type: 'changed', actor: hero, what: 'mana', by: -drained });
    fight.heal(this.by, HP_PER_MANA * drained);
  }

  healCaster(amount: number): void {
    this.fight.heal(this.by, amount);
    setCondition(this.fight, this.by, 'afraid', 0);
  }

  hasteCaster(gain: number): void {
    setSpeed(this.fight, this.by, this.by.speed + gain);
  }

  teleportCaster(range: number): void {
    teleport(this.fight, this.by, range);
  }

  aggravate(): void {
    aggravate(this.fight, this.by);
  }

  summon(summons: string, count: number): void {
    this.fight.countAffliction('summoned');
    if (JOKES.includes(summons))
      this.fight.notModelled('joke monsters, which come only if that option is on', {
        deadly: 'joke monsters',
      });
    summonFor(this.rules, this.fight, this.by, summons, count);
  }

  darken(): void {
    darken(this.fight);
  }

  setTraps(): void {
    setTraps(this.fight);
  }
}
