import type { Hero } from '../../../base/hero.ts';
import { find, lookUp } from '../../../base/names.ts';
import type { Notes } from '../../../base/notes.ts';
import { extended, loosened } from '../../../base/shapes.ts';
import { quote } from '../../../base/text.ts';
import type { Setting } from '../../../engine/arena.ts';
import type { Spell } from '../../hack/index.ts';
import { kindOf, modelHero as modelFamilyHero, roleOf } from '../../hack/index.ts';
import { inGameOrder } from '../birth.ts';
import { giftsOf } from '../gifts.ts';
import { speciesNamed } from '../magic/caster.ts';
import type { HeroCreature, Rules } from './creatures.ts';
import { noteHero } from './left-out.ts';

const RACES = ['human', 'elf', 'dwarf', 'gnome', 'orc'];
/** Where no blow is struck and no die reads them, these need no note. */
const IDLE_ATTRIBUTES = { str: 12, dex: 12, con: 12 };

/** A hero may come from another game's dump, so a spell that FIQHack lacks is noted and not refused. */
function spellsNamed({ id, ruleset }: Rules, names: readonly string[], notes: Notes | undefined): Spell[] {
  const { spells } = ruleset.tables;
  return names.flatMap((name) => {
    const spell = lookUp(spells, name);
    if (!spell) notes?.leaveOut(`the spell ${quote(name)}, which ${id} lacks`);
    return spell ?? [];
  });
}

/** The hero at the start of a fight, with all that the player monster of the same role is born with. */
export function modelHero(rules: Rules, fields: Hero, notes: Notes, setting: Setting): HeroCreature {
  const { ruleset } = rules;
  const role = roleOf(ruleset, { role: notes.orDefault(fields.role, 'tourist', 'the role') });
  const species =
    lookUp(ruleset.tables.monsters, role.name) ??
    lookUp(ruleset.tables.monsters, kindOf(role)) ??
    speciesNamed(ruleset, 'human');
  const race = fields.race && find(RACES, fields.race, { kind: 'race', path: 'hero.race' });
  // Among NetHack's properties of a hero, speed stands for gear.
  const inborn = species.properties.filter((property) => property !== 'speed');
  const given = {
    ...(setting.melee || setting.acts ? {} : IDLE_ATTRIBUTES),
    ...fields,
    properties: [...(fields.properties ?? []), ...inborn],
  };
  const base = modelFamilyHero(rules, given, notes, setting);
  const known = spellsNamed(rules, fields.spells ?? [], setting.acts ? notes : undefined);
  if (setting.acts)
    spellsNamed(
      rules,
      base.gear.carried.flatMap((item) => item.type?.spell ?? []),
      notes,
    );
  const { str, dex, con, int, wis, cha } = base;
  const hero: HeroCreature = extended(base, {
    role,
    species,
    fast: base.fast || species.properties.includes('speed'),
    gifts: giftsOf(species, race === 'elf'),
    spells: inGameOrder(ruleset, (spell) => known.includes(spell)),
    maintained: [],
    ward: 0,
    peak: { str, dex, con, int, wis, cha },
    study: undefined,
  });
  noteHero(hero, notes, setting);
  return loosened(hero);
}
