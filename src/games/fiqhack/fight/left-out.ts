import type { Hero } from '../../../base/hero.ts';
import type { Notes } from '../../../base/notes.ts';
import { withThe } from '../../../engine/actor.ts';
import type { Setting } from '../../../engine/arena.ts';
import type { Attack, Omission, Species } from '../../hack/index.ts';
import { hasFlag, hasTrait, isContact, noteSpecies, speciesLeftOut } from '../../hack/index.ts';
import { everCasts } from '../magic/caster.ts';
import type { FiqhackSpecies } from '../tables.ts';
import type { HeroCreature } from './creatures.ts';
import { OWN_BLOWS } from './melee/blows.ts';

const IDLE_ITEMS =
  'a monster makes no use of gold, gems, bags, lamps, keys, or the random properties of armour';

function isOwn(attack: Attack): boolean {
  return attack.type === 'area' || (isContact(attack) && OWN_BLOWS.has(attack.effect));
}

/** What a monster of this species would do in the real game, and does not here. */
export function leftOut(species: Species, setting: Setting, hasGear = false): Omission[] {
  const { name, attacks } = species;
  // No vampire changes shape here, which the family knows by the symbol.
  const rest = {
    ...species,
    symbol: species.symbol === 'V' ? '@' : species.symbol,
    attacks: attacks.filter((one) => !isOwn(one)),
  };
  const raisesDead = attacks.some(({ type, effect }) => type === 'area' && effect === 'zombify');
  return [
    ...speciesLeftOut(rest, setting, hasGear),
    ...(raisesDead && setting.natural ? [{ text: `the corpses that ${withThe(name)} raises` }] : []),
    ...(setting.moves && hasTrait(species, 'needsPick')
      ? [{ text: `${withThe(name)}'s way through walls` }]
      : []),
  ];
}

/** `hasGear` if the monster's gear was given. */
export function noteMonster(
  species: FiqhackSpecies,
  hero: Hero,
  notes: Notes,
  setting: Setting,
  hasGear: boolean,
): void {
  if (setting.melee) {
    noteSpecies(species, hero, notes, setting, leftOut(species, setting, hasGear), IDLE_ITEMS);
    return;
  }
  notes.leaveOut('blows, breaths and gazes: only spells and items are weighed');
  if (!hasGear && everCasts(species) && !hasFlag(species, 'handless')) {
    notes.leaveOut('the armour, wands, potions and scrolls that monsters are made with', {
      deadly: 'wands and other items',
    });
  }
}

export function noteHero({ spells }: HeroCreature, notes: Notes, setting: Setting): void {
  if (setting.acts && spells.length > 0) notes.leaveOut("the hero's hunger, spell memory and gains in skill");
}
