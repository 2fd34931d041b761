import type { Dice } from '../../../../chance/index.ts';
import type { Species } from '../../../hack/index.ts';
import { hasFlag, namelessCaster } from '../../../hack/index.ts';
import { bestiary, type Fighter } from '../../bestiary.ts';
import { USUAL_EXTRA_DIFFICULTY } from '../species.ts';

/** The ruleset's casters, a pack's changes included, set among the other species. */
export function speciesAmong(casters: readonly Species[]): Species[] {
  const left = new Map(casters.map((caster) => [caster.name, caster]));
  const known = bestiary().flatMap((record) => {
    const caster = left.get(record.name);
    left.delete(record.name);
    if (caster) return completed(record, caster);
    return record.attacks ? completed(record, record) : [];
  });
  const added = [...left.values()].map((caster) =>
    completed(bestiary().find(({ name }) => name === caster.madeLike) ?? caster, caster),
  );
  return [...known, ...added, namelessCaster('mage'), namelessCaster('cleric'), namelessCaster('psionic')];
}

function completed(record: Fighter, own: Species): Fighter {
  const both = (key: 'flags' | 'traits'): string[] => [
    ...new Set([...(own[key] ?? []), ...(record[key] ?? [])]),
  ];
  return {
    difficulty: own.level + USUAL_EXTRA_DIFFICULTY,
    ...record,
    ...own,
    flags: both('flags'),
    traits: both('traits'),
  };
}

/** Follows makemon_set_hp in makemon.c. */
export function hitPoints(species: Fighter, level: number, dice: Dice): number {
  const { fixedHp, hitDie = 8 } = species;
  if (fixedHp !== undefined) return fixedHp;
  if (hasFlag(species, 'rider')) return dice.roll(10, 8);
  if (level === 0) return dice.roll(1, hitDie >> 1);
  if (hasFlag(species, 'adultDragon')) return (hitDie >> 1) * level + dice.roll(level, hitDie >> 1);
  return dice.roll(level, hitDie);
}
