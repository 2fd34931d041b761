import { turnsLeft } from '../../../../core/actor.ts';
import type { Choice, CommandRule, Order } from '../../../../core/game.ts';
import { owns, wields, wornOn } from '../../../../core/gear.ts';
import { spellNamed } from '../../../../core/spellcaster.ts';
import { rankIn, type Spell } from '../../../../core/spellcasting.ts';
import { isTwoHanded } from '../../gear/undressing.ts';
import { heroCastOf, SKILLED } from '../../hero-magic/cast.ts';
import { attemptCast } from '../../hero-magic/cost.ts';
import { afflict } from '../afflictions.ts';
import { burdenOf, OVERTAXED } from '../conditions.ts';
import type { Monster } from '../creatures.ts';
import { leftOut, type SpellEffect } from './effect.ts';
import { SPELL_EFFECTS } from './effects.ts';
import { casterOf, type Duel, type Mage, type MagicRules, memoryLeft, type Working } from './mage.ts';

// One attempt to cast. Follows rejectcasting and spelleffects in spell.c.

const UNKNOWN_EFFECT = leftOut('it names no effect that NetHack has');
const LEAST_NUTRITION = 3;

export function castCommand(rules: MagicRules): CommandRule<Mage, Monster> {
  const aimed = (arena: Duel, order: Order): [SpellEffect, Working] => {
    const spell = spellNamed(rules.ruleset, order.name);
    return [effectOf(spell, arena.hero), workingOf(rules, arena, spell, order)];
  };
  return {
    label: 'Cast a spell',
    key: 'Z',
    names: ({ hero }) => Object.keys(hero.mind.memory),
    describe: (arena, name) => describe(rules, arena, spellNamed(rules.ruleset, name)),
    refuseAim(arena, order) {
      const [effect, working] = aimed(arena, order);
      return effect.refuseAim?.(working);
    },
    area(arena, order) {
      const [effect, working] = aimed(arena, order);
      return effect.area?.(working) ?? [];
    },
    perform(arena, order) {
      const [effect, working] = aimed(arena, order);
      if (attempt(rules, arena, spellNamed(rules.ruleset, order.name))) effect.work(working);
    },
  };
}

function effectOf({ name, effect = name, school }: Spell, { skills }: Mage): SpellEffect {
  const usual = SPELL_EFFECTS.get(effect) ?? UNKNOWN_EFFECT;
  return rankIn(skills, school) >= SKILLED ? (usual.skilled ?? usual) : usual;
}

function workingOf(
  { ruleset, combat, release }: MagicRules,
  arena: Duel,
  spell: Spell,
  order: Order,
): Working {
  const cast = heroCastOf(ruleset.heroSpells, casterOf(ruleset, arena.hero), arena.hero.dex, spell);
  return { ruleset, combat, release, arena, cast, name: order.name, heading: order.heading, at: order.at };
}

function describe(rules: MagicRules, arena: Duel, spell: Spell): Choice {
  const { ruleset } = rules;
  const { hero } = arena;
  const caster = casterOf(ruleset, hero);
  const energy = ruleset.energyCost(caster, spell);
  const isForgotten = memoryLeft(arena, spell.name) === 0;
  const effect = effectOf(spell, hero);
  const use = effect.leftOut ? ', of no use here' : '';
  return {
    name: spell.name,
    aim: isForgotten ? 'none' : effect.aim,
    ...(effect.atSelf && { atSelf: true }),
    cost: `${energy} Pw`,
    failPercent: isForgotten ? 100 : failPercentNow(rules, hero, spell),
    detail: isForgotten ? 'forgotten' : `level ${spell.level} ${spell.school}${use}`,
    blocked: hindrance(rules, hero) ?? (isForgotten ? undefined : want(hero, spell, energy)),
  };
}

function hindrance({ ruleset }: MagicRules, hero: Mage): string | undefined {
  const { gear } = hero;
  if (turnsLeft(hero, 'stunned') > 0) return 'you are stunned';
  if (turnsLeft(hero, 'strangled') > 0) return 'you cannot speak';
  if (gear.wielded?.blessing !== 'cursed') return undefined;
  if (ruleset.heroSpells.castsWithStuckStaff && wields(gear, 'quarterstaff')) return undefined;
  const isFull = wornOn(gear, 'shield')?.blessing === 'cursed' || isTwoHanded(gear.wielded);
  return isFull ? 'a cursed weapon leaves no hand free' : undefined;
}

function want(hero: Mage, { name }: Spell, energy: number): string | undefined {
  if (hero.mind.nutrition <= 10 && name !== 'detect food') return 'you are too hungry';
  if (hero.str < 4 && name !== 'restore ability') return 'you are too weak';
  if (burdenOf(hero) >= OVERTAXED) return 'you carry too much';
  return hero.energy < energy ? 'too little energy' : undefined;
}

/** Pays for a cast. True if it succeeds. */
function attempt(rules: MagicRules, arena: Duel, spell: Spell): boolean {
  const { ruleset } = rules;
  const { hero, dice } = arena;
  const caster = casterOf(ruleset, hero);
  const energy = ruleset.energyCost(caster, spell);
  if (memoryLeft(arena, spell.name) === 0) {
    backfire(arena, spell);
    hero.energy = Math.max(0, hero.energy - ruleset.heroSpells.forgottenDrain(dice, energy));
    return false;
  }
  if (owns(hero.gear, 'amulet of yendor') && !outlastsAmulet(arena, energy)) return false;
  const { mind } = hero;
  mind.nutrition -= Math.min(ruleset.hunger(caster, spell), Math.max(0, mind.nutrition - LEAST_NUTRITION));
  const { succeeded, energy: spent } = attemptCast(dice, failPercentNow(rules, hero, spell), energy);
  hero.energy -= spent;
  arena.emit?.({ type: succeeded ? 'cast' : 'castFailed', actor: hero, spell: spell.name });
  return succeeded;
}

function failPercentNow({ ruleset }: MagicRules, hero: Mage, spell: Spell): number {
  return turnsLeft(hero, 'confused') > 0 ? 100 : ruleset.failPercent(casterOf(ruleset, hero), spell);
}

function outlastsAmulet(arena: Duel, energy: number): boolean {
  const { hero } = arena;
  const amount = Math.min(hero.energy, arena.dice.roll(1, 2 * energy));
  hero.energy -= amount;
  arena.emit?.({ type: 'amuletDrained', amount, spoiled: hero.energy < energy });
  return hero.energy >= energy;
}

/** Of a backfire's length, the thirds that are spent stunned. The rest are spent confused. */
const STUNNED_THIRDS = [0, 0, 0, 0, 1, 1, 1, 2, 2, 3];

/** Follows spell_backfire in spell.c. */
function backfire(arena: Duel, { name, level }: Spell): void {
  const stunned = arena.dice.pick(STUNNED_THIRDS);
  arena.emit?.({ type: 'backfired', spell: name });
  afflict(arena, arena.hero, 'confused', (3 - stunned) * (level + 1));
  afflict(arena, arena.hero, 'stunned', stunned * (level + 1));
}
