import type { Species } from '../../hack/index.ts';
import { kindOf, namelessCaster } from '../../hack/index.ts';

/** makemon.c, golemhp. */
const GOLEM_HP: ReadonlyMap<string, number> = new Map([
  ['spell golem', 20],
  ['Arsenal', 88],
]);
/** About what its attacks and armour add to a caster's level in NetHack's tables. */
export const USUAL_EXTRA_DIFFICULTY = 4;

/** dNetHack's casters, set among NetHack's species in their order. What their records lack comes from a namesake. */
export function joinSpecies(casters: readonly Species[], borrowed: readonly Species[]): Species[] {
  const left = new Map(casters.map((caster) => [caster.name, caster]));
  const known = borrowed.map((species) => {
    const caster = left.get(species.name);
    left.delete(species.name);
    return caster ? completed(caster, species) : species;
  });
  const own = [...left.values()].map((caster) =>
    completed(
      caster,
      borrowed.find(({ name }) => name === caster.madeLike),
    ),
  );
  return [...known, ...own, namelessCaster('mage'), namelessCaster('cleric')];
}

function completed(caster: Species, namesake: Species | undefined): Species {
  const { level, listedLevel, symbol, flags } = caster;
  const fixedHp = listedLevel === undefined ? GOLEM_HP.get(kindOf(caster)) : 3 * (listedLevel - 6);
  const borrowedFlags = namesake?.flags.filter((flag) => flag !== 'prince' && flag !== 'lord') ?? [];
  const implied = [
    ...(flags.includes('undead') ? ['nonliving'] : []),
    ...(symbol === 'D' ? ['adultDragon'] : []),
  ];
  return {
    difficulty: namesake?.difficulty ?? level + USUAL_EXTRA_DIFFICULTY,
    frequency: namesake?.frequency ?? 0,
    ...bodyOf(namesake),
    ...caster,
    ...(fixedHp !== undefined && { fixedHp }),
    ...(caster.traits && { traits: [...new Set([...(bodyOf(namesake).traits ?? []), ...caster.traits])] }),
    flags: [...new Set([...flags, ...borrowedFlags, ...implied])],
  };
}

/** What decides a monster's kit and habits. One with no namesake counts as a humanoid that likes magic. */
function bodyOf(namesake: Species | undefined): Pick<Species, 'size' | 'traits'> {
  return { size: namesake?.size ?? 'medium', traits: namesake?.traits ?? ['humanoid', 'likesMagic'] };
}
