import { type Distribution, solve } from '../../chance/index.ts';
import type { Caster, Casting, ListKind, MonsterSpell } from '../../games/hack/index.ts';
import {
  casterOf,
  castingOf,
  fixedSpellsOf,
  isEverOfUse,
  listKindsOf,
  NOBODY,
} from '../../games/hack/index.ts';
import type { CasterRuleset, Met } from './monster.ts';

// What a monster draws from its lists, before it weighs any spell against its target.

const drawsOf = (casting: Casting, caster: Caster, kind: ListKind): Distribution<string> =>
  solve((dice) => casting.draw(dice, caster, NOBODY, kind).name);

export function spellsDrawn(casting: Casting, caster: Caster): Set<string> {
  const kinds = caster.level < 1 ? [] : listKindsOf(caster.species);
  return new Set(kinds.flatMap((kind) => drawsOf(casting, caster, kind).outcomes()));
}

/** Every spell that it can cast under some id, at the highest level that it may have. */
export function everCast(ruleset: CasterRuleset, met: Met, peaceful: boolean): string[] {
  const casting = castingOf(ruleset);
  const { species, monster } = met;
  const options = {
    level: monster.highestLevel ?? monster.level,
    states: peaceful ? (['peaceful'] as const) : [],
  };
  const drawn = listKindsOf(species).flatMap((kind) =>
    (casting.ids?.(species, [kind]).outcomes() ?? [1]).flatMap((id) =>
      drawsOf(casting, casterOf(species, { ...options, id }), kind).outcomes(),
    ),
  );
  const caster = casterOf(species, options);
  const useful = [...new Set(drawn)].filter((name) =>
    isEverOfUse(casting.spells.get(name) as MonsterSpell, caster),
  );
  return [...new Set([...useful, ...fixedSpellsOf(casting, species)])].sort();
}

/** Merges ids whose lists differ only in an order that cannot matter at this level. */
export function distinctIds(casting: Casting, met: Met, ids: Distribution<number>): Distribution<number> {
  if (ids.size === 1 || met.monster.level < 1) return ids;
  const firsts = new Map<string, number>();
  return ids.map((id) => {
    const caster = casterOf(met.species, { level: met.monster.level, id });
    const odds = listKindsOf(met.species).map((kind) =>
      [...drawsOf(casting, caster, kind)].map(([spell, chance]) => spell + chance.toPrecision(12)).sort(),
    );
    const name = odds.join('|');
    if (!firsts.has(name)) firsts.set(name, id);
    return firsts.get(name) as number;
  });
}
