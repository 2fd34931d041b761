import { turnsLeft } from '../../../../engine/actor.ts';
import type { Choice, CommandRule, Order } from '../../../../engine/game.ts';
import type { Fight, HeroCreature, Monster } from '../../creature.ts';
import { afflict } from '../../effects/afflictions.ts';
import { escapeBy } from '../../effects/teleports.ts';
import { burdenOf, OVERTAXED } from '../../fight/conditions.ts';
import { isVoiceless } from '../../forms/hero-form.ts';
import { isInvented } from '../../invented/deeds.ts';
import { inventedEffect } from '../../invented/hero-spells.ts';
import { ownedWith, wieldedWith, wornOn } from '../../items/gear.ts';
import { isTwoHanded } from '../../items/undressing.ts';
import { attemptCast } from '../cost.ts';
import { rankIn, type Spell, spellNamed } from '../spellcaster.ts';
import { SPELL_EFFECTS } from '../spells/all.ts';
import type { Cast } from '../spells/spell.ts';
import { leftOut, type SpellEffect } from '../spells/spell.ts';
import { SKILLED, spellSource } from './cast.ts';
import { asSpellcaster, memoryLeft } from './mind.ts';
import type { BookMagic } from './rules.ts';

// One attempt to cast. Follows rejectcasting and spelleffects in spell.c.

const UNKNOWN_EFFECT = leftOut('it names no effect that NetHack has');
const LEAST_NUTRITION = 3;

export function castCommand(ruleset: BookMagic): CommandRule<HeroCreature, Monster> {
  const aimed = (fight: Fight, order: Order): [SpellEffect, Cast] => {
    const spell = spellNamed(ruleset, order.name);
    return [effectOf(ruleset, spell, fight.hero), castOf(ruleset, fight, spell, order)];
  };
  return {
    label: 'Cast a spell',
    key: 'Z',
    names: ({ hero }) => Object.keys(hero.mind.memory),
    describe: (fight: Fight, name) => describe(ruleset, fight, spellNamed(ruleset, name)),
    refuseAim(fight: Fight, order) {
      const [effect, cast] = aimed(fight, order);
      return effect.refuseAim?.(cast);
    },
    area(fight: Fight, order) {
      const [effect, cast] = aimed(fight, order);
      return effect.area?.(cast) ?? [];
    },
    perform(fight: Fight, order) {
      const [effect, cast] = aimed(fight, order);
      if (!attempt(ruleset, fight, spellNamed(ruleset, order.name))) return;
      if (effect === SPELL_EFFECTS.get('teleport away')) escapeBy(fight, order, () => effect.work(cast));
      else effect.work(cast);
    },
  };
}

function effectOf({ spellEffects }: BookMagic, spell: Spell, { skills }: HeroCreature): SpellEffect {
  if (isInvented(spell)) return inventedEffect(spell);
  const { name, effect = name, school } = spell;
  const usual = spellEffects?.get(effect) ?? SPELL_EFFECTS.get(effect) ?? UNKNOWN_EFFECT;
  return rankIn(skills, school) >= SKILLED ? (usual.skilled ?? usual) : usual;
}

function castOf(ruleset: BookMagic, fight: Fight, spell: Spell, { name, heading, at }: Order): Cast {
  const { hero } = fight;
  const source = spellSource(ruleset.heroSpells, asSpellcaster(ruleset, hero), hero.dex, spell);
  return { fight, source, by: hero, name, heading, at };
}

function describe(ruleset: BookMagic, fight: Fight, spell: Spell): Choice {
  const { hero } = fight;
  const caster = asSpellcaster(ruleset, hero);
  const energy = ruleset.energyCost(caster, spell);
  const isForgotten = memoryLeft(fight, spell.name) === 0;
  const effect = effectOf(ruleset, spell, hero);
  const use = effect.leftOut ? ', of no use here' : '';
  return {
    name: spell.name,
    aim: isForgotten ? 'none' : effect.aim,
    ...(effect.atSelf && { atSelf: true }),
    cost: `${energy} Pw`,
    failPercent: isForgotten ? 100 : failPercentNow(ruleset, hero, spell),
    detail: isForgotten ? 'forgotten' : `level ${spell.level} ${spell.school}${use}`,
    blocked: hindrance(ruleset, hero) ?? (isForgotten ? undefined : want(hero, spell, energy)),
  };
}

function hindrance(ruleset: BookMagic, hero: HeroCreature): string | undefined {
  const { gear } = hero;
  if (turnsLeft(hero, 'stunned') > 0) return 'you are stunned';
  if (turnsLeft(hero, 'strangled') > 0 || isVoiceless(hero)) return 'you cannot speak';
  if (gear.wielded?.blessing !== 'cursed') return undefined;
  if (ruleset.heroSpells.castsWithStuck.some((power) => wieldedWith(gear, power))) return undefined;
  const isFull = wornOn(gear, 'shield')?.blessing === 'cursed' || isTwoHanded(gear.wielded);
  return isFull ? 'a cursed weapon leaves no hand free' : undefined;
}

function want(hero: HeroCreature, { name, effect = name }: Spell, energy: number): string | undefined {
  if (hero.mind.nutrition <= 10 && effect !== 'detect food') return 'you are too hungry';
  if (hero.str < 4 && effect !== 'restore ability') return 'you are too weak';
  if (burdenOf(hero) >= OVERTAXED) return 'you carry too much';
  return hero.energy < energy ? 'too little energy' : undefined;
}

/** Pays for a cast. True if it succeeds. */
function attempt(ruleset: BookMagic, fight: Fight, spell: Spell): boolean {
  const { hero, dice } = fight;
  const caster = asSpellcaster(ruleset, hero);
  const energy = ruleset.energyCost(caster, spell);
  if (memoryLeft(fight, spell.name) === 0) {
    backfire(fight, spell);
    hero.energy = Math.max(0, hero.energy - ruleset.heroSpells.forgottenDrain(dice, energy));
    return false;
  }
  if (ownedWith(hero.gear, 'drains energy') && !outlastsAmulet(fight, energy)) return false;
  const { mind } = hero;
  mind.nutrition -= Math.min(ruleset.hunger(caster, spell), Math.max(0, mind.nutrition - LEAST_NUTRITION));
  const { succeeded, energy: spent } = attemptCast(dice, failPercentNow(ruleset, hero, spell), energy);
  hero.energy -= spent;
  fight.emit?.({ type: succeeded ? 'cast' : 'castFailed', actor: hero, spell: spell.name });
  return succeeded;
}

function failPercentNow(ruleset: BookMagic, hero: HeroCreature, spell: Spell): number {
  return turnsLeft(hero, 'confused') > 0 ? 100 : ruleset.failPercent(asSpellcaster(ruleset, hero), spell);
}

function outlastsAmulet(fight: Fight, energy: number): boolean {
  const { hero } = fight;
  const amount = Math.min(hero.energy, fight.dice.roll(1, 2 * energy));
  hero.energy -= amount;
  fight.emit?.({ type: 'amuletDrained', amount, spoiled: hero.energy < energy });
  return hero.energy >= energy;
}

/** Of a backfire's length, the thirds that are spent stunned. The rest are spent confused. */
const STUNNED_THIRDS = [0, 0, 0, 0, 1, 1, 1, 2, 2, 3];

/** Follows spell_backfire in spell.c. */
function backfire(fight: Fight, { name, level }: Spell): void {
  const stunned = fight.dice.pick(STUNNED_THIRDS);
  fight.emit?.({ type: 'backfired', spell: name });
  afflict(fight, fight.hero, 'confused', (3 - stunned) * (level + 1));
  afflict(fight, fight.hero, 'stunned', stunned * (level + 1));
}
