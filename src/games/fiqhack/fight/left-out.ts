import type { Hero } from '../../../base/hero.ts';
import type { Notes } from '../../../base/notes.ts';
import type { Setting } from '../../../engine/arena.ts';
import { hasFlag, noteSpecies } from '../../hack/index.ts';
import { everCasts } from '../magic/caster.ts';
import type { FiqhackSpecies } from '../tables.ts';
import type { HeroCreature } from './creatures.ts';

export function noteMonster(species: FiqhackSpecies, hero: Hero, notes: Notes, setting: Setting): void {
  if (setting.melee) noteSpecies(species, hero, notes, setting);
  else {
    notes.leaveOut('blows, breaths and gazes: only spells are weighed');
    if (everCasts(species) && !hasFlag(species, 'handless')) {
      notes.leaveOut('the armour, wands, potions and scrolls that monsters are made with', {
        deadly: 'wands and other items',
      });
    }
  }
  if (setting.moves && hasFlag(species, 'covetous')) {
    notes.assume("covetous monsters teleport to the hero as NetHack 3.6's do");
  }
}

export function noteHero(
  { spells, properties, gifts, level }: HeroCreature,
  notes: Notes,
  setting: Setting,
): void {
  if (setting.melee || setting.acts) notes.assume("blows, breaths and gazes follow NetHack 3.6's rules");
  if (setting.gear) notes.assume("fire and cold harm the hero's items by NetHack 3.6's rules");
  const owned = [
    ...properties,
    ...gifts.filter((gift) => gift.level <= level).map(({ property }) => property),
  ];
  if (setting.melee && owned.some((property) => property.startsWith('partial '))) {
    notes.leaveOut('partial resistance against anything but a spell');
  }
  if (setting.acts && spells.length > 0) notes.leaveOut("the hero's hunger, spell memory and gains in skill");
}
