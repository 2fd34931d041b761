import { find } from '../../../base/names.ts';
import { Refusal } from '../../../base/refusal.ts';
import { type Dice, Distribution } from '../../../chance/index.ts';
import type { Caster } from '../../hack/index.ts';
import {
  type Casting,
  drawOwnSpell,
  type Effect,
  effectOf,
  inventedSpell,
  isInvented,
  type ListKind,
  type MonsterSpell,
  type Useless,
} from '../../hack/index.ts';
import type { DNetHackRuleset } from '../ruleset.ts';
import type { DNetHackSpecies, DNetHackTables } from '../tables.ts';
import { keyClasses } from './keys.ts';
import {
  type GeneralLists,
  generalListName,
  generalSpell,
  type Holder,
  type PsionicList,
  slotCount,
} from './lists.ts';
import { drawOwn, generalKinds, hasStatefulList, type OwnList } from './own-lists.ts';
import { cannotSummon } from './useless.ts';

export function joinLists(ruleset: DNetHackRuleset): Casting {
  const { tables, monsterMagic } = ruleset;
  const spells = spellsOf(ruleset);
  const lists = generalListsOf(tables);
  const ownLists = new Map<string, OwnList[]>();
  for (const list of tables.ownLists) ownLists.set(list.name, [...(ownLists.get(list.name) ?? []), list]);
  const ownList = (species: DNetHackSpecies, kind: ListKind): OwnList | undefined =>
    ownLists.get(species.name)?.find((list) => list.kind === kind);
  const fallsBackOn = (species: DNetHackSpecies, kind: ListKind): ListKind[] => {
    if (species.spells) return [];
    const own = ownList(species, kind);
    return own ? generalKinds(own) : [kind];
  };
  // QUIRK: classic passes the number of the species where the monster's id was meant.
  const fixedKey = (species: DNetHackSpecies): number | undefined =>
    monsterMagic.keyedBy === 'species' ? species.index : undefined;
  const holderOf = (caster: Caster): Holder => ({
    key: fixedKey(caster.species) ?? caster.id,
    peaceful: caster.is('peaceful'),
    fullEarthquake: caster.species.flags.includes('fullEarthquake'),
  });
  const drawName = (dice: Dice, caster: Caster, kind: ListKind): string => {
    const own = ownList(caster.species, kind);
    const entry = own ? drawOwn(dice, own, caster.level) : { general: kind };
    if ('spell' in entry) return entry.spell;
    return generalSpell(lists, entry.general, holderOf(caster), dice.below(caster.level));
  };
  const { fixed, begin, beginOnTheMove, judgesTwice, caveats } = monsterMagic;
  const casting: Casting = {
    spells,
    fixed,
    fumbleScale: 20,
    begin: (dice, caster, target, attack) => begin(dice, casting, caster, target, attack),
    ...(beginOnTheMove && {
      beginOnTheMove: (dice, caster, target, attack) => beginOnTheMove(dice, casting, caster, target, attack),
    }),
    judgesTwice,
    caveatsOf: caveats?.ofCaster,
    draw(dice, caster, _target, kind) {
      if (caster.species.spells) return drawOwnSpell(dice, caster.species.spells, spells);
      if (hasStatefulList(caster.species)) throw statefulList(caster);
      const name = drawName(dice, caster, kind);
      const search = { kind: 'monster spell', path: 'pack', rules: ruleset.id };
      return spells.get(name) ?? (spells.get(find(tables.monsterSpells, name, search).name) as MonsterSpell);
    },
    listOf(caster, kind) {
      if (!fallsBackOn(caster.species, kind).includes(kind)) return undefined;
      const holder = holderOf(caster);
      const length = slotCount(lists, kind, holder);
      const slots = Array.from({ length }, (_, slot) => generalSpell(lists, kind, holder, slot));
      return { name: generalListName(lists, kind, holder), slots };
    },
    ids(species, kinds) {
      if (fixedKey(species) !== undefined) return new Distribution([[1, 1]]);
      return keyClasses(lists, [...new Set(kinds.flatMap((kind) => fallsBackOn(species, kind)))]);
    },
  };
  return casting;
}

function statefulList({ species }: Caster): Refusal {
  const message = `what ${species.name} casts depends on more of the game than its level and id`;
  return new Refusal('unsupported', message, 'monster.name');
}

function generalListsOf({ mageLists, clericBlocks, otherLists }: DNetHackTables): GeneralLists {
  return {
    mage: mageLists,
    cleric: clericBlocks,
    peacefulCleric: otherLists.find((list) => list.name === 'peaceful cleric')?.slots as string[] | undefined,
    psionic: otherLists.find((list): list is PsionicList => list.name === 'psionic'),
  };
}

function spellsOf({ id, tables, monsterMagic }: DNetHackRuleset): Map<string, MonsterSpell> {
  const effects = { ...monsterMagic.tabledEffects(tables), ...monsterMagic.effects };
  const unknown: Effect = () => {
    throw new Refusal('unsupported', `${id} has its spell lists, but not what the spells do`, 'rules');
  };
  return new Map(
    tables.monsterSpells.map((spell) => {
      const { name, directed } = spell;
      if (isInvented(spell) && monsterMagic.hasEffects) {
        const usual = monsterMagic.uselessnessOf({ ...spell, name: '' });
        const isBarred: Useless = (dice, caster, target) =>
          (spell.summons === true && cannotSummon(caster)) || usual(dice, caster, target);
        return [name, inventedSpell(spell, isBarred)];
      }
      const effect = monsterMagic.hasEffects ? effectOf({ ...monsterMagic, effects }, spell) : unknown;
      // A pack's spell is judged like the one whose effect it has.
      const model = spell.effect ?? name;
      const judged = { ...tables.monsterSpells.find((other) => other.name === model), name: model, directed };
      const caveats = monsterMagic.caveats?.ofSpells.get(model);
      return [name, { name, model, directed, effect, useless: monsterMagic.uselessnessOf(judged), caveats }];
    }),
  );
}
