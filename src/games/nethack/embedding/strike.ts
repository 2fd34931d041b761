import type { Dice } from '../../../chance/index.ts';
import type { Hero } from '../../../core/hero.ts';
import { Refusal } from '../../../core/refusal.ts';
import { attributeOf, spellcasterOf, spellNamed } from '../../../core/spellcaster.ts';
import { listed, quote } from '../../../core/text.ts';
import { heroCastOf, type Victim } from '../hero-magic/cast.ts';
import { STRIKES } from '../hero-magic/strikes.ts';
import type { NetHackFightRuleset } from '../ruleset.ts';

/** A monster of yours. What it leaves out is as its species has it, or is skipped. */
export type Foe = Pick<Victim, 'species' | 'hurt'> & Partial<Victim>;

/** What one successful attack spell does to one monster that it reaches. */
export function strike(dice: Dice, ruleset: NetHackFightRuleset, hero: Hero, name: string, foe: Foe): void {
  if (!ruleset.heroSpells) {
    throw new Refusal('unsupported', `${ruleset.id} has no effects for the hero's spells`, 'rules');
  }
  const spell = spellNamed(ruleset, name);
  const effect = STRIKES.get(spell.effect ?? spell.name);
  if (!effect) {
    const message = `strike does not cover ${quote(spell.name)}; it covers ${listed([...STRIKES.keys()])}`;
    throw new Refusal('unsupported', message, 'spell');
  }
  const dex = attributeOf({ dex: hero.dex ?? 10 }, 'dex');
  effect(dice, heroCastOf(ruleset.heroSpells, spellcasterOf(ruleset, hero), dex, spell), victimOf(foe));
}

function victimOf(foe: Foe): Victim {
  const { species } = foe;
  return {
    species,
    level: foe.level ?? species.level,
    ac: foe.ac ?? species.ac,
    has: (property) => species.properties.includes(property) || (foe.has?.(property) ?? false),
    hurt: (amount, cause) => foe.hurt(amount, cause),
    heal: (amount) => foe.heal?.(amount),
    sleep: (turns) => foe.sleep?.(turns),
    become: (state) => foe.become?.(state),
    loseLevel: (maxHp) => foe.loseLevel?.(maxHp),
    thrive: () => foe.thrive?.(),
    spared: (spell, why) => foe.spared?.(spell, why),
  };
}
