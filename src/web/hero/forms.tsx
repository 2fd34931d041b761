import type { JSX } from 'preact';
import { ATTRIBUTES, type Hero } from '../../core/hero.ts';
import { LIMITS } from '../../core/limits.ts';
import { PROPERTIES } from '../../core/property.ts';
import { RANKS, SCHOOLS } from '../../core/spellcasting.ts';
import { capitalized } from '../../present/figures.ts';
import { changeHero, game, hero, rules, state } from '../state/store.ts';
import { Select, SomeOf } from '../ui/choices.tsx';
import { NumberField } from '../ui/numbers.tsx';
import { namesOf, useList } from '../work/use-list.ts';
import { Gear } from './gear.tsx';
import { Section } from './section.tsx';
import { Weapon } from './weapon.tsx';

type NumberKey = { [Key in keyof Hero]-?: number extends Hero[Key] ? Key : never }[keyof Hero];
type Range = readonly [key: NumberKey, label: string, least: number, most: number];

const attributes = (most: number): Range[] => ATTRIBUTES.map((key) => [key, capitalized(key), 3, most]);

const NETHACK_NUMBERS: readonly Range[] = [
  ['level', 'Level', 1, 30],
  ['hp', 'Max HP', 1, LIMITS.hitPoints],
  ['maxEnergy', 'Max Pw', 0, 100_000],
  ['ac', 'AC', -128, 127],
  ['luck', 'Luck', -13, 13],
  ['depth', 'Depth', -10, 255],
  ...attributes(25),
];
const TOME_NUMBERS: readonly Range[] = [
  ['level', 'Level', 1, 50],
  ['hp', 'Max HP', 1, LIMITS.hitPoints],
  ['ac', 'AC', -1000, 1000],
  ...attributes(40),
  ['speed', 'Speed', -110, 199],
  ['luck', 'Luck', -100, 100],
  ['toDam', 'To-dam', -1000, 1000],
  ['baseHp', 'Base HP', 1, LIMITS.hitPoints],
  ['maxMana', 'Mana', 0, 100_000],
];
const TOME_SKILLS: readonly Range[] = [
  ['symbiosis', 'Symbiosis', 0, 50],
  ['possession', 'Possession', 0, 50],
];
const TOME_PROPERTIES = [
  ...['acid', 'shock', 'fire', 'cold'].flatMap((element) => [`${element} resistance`, `${element} immunity`]),
  'fire vulnerability',
  'free action',
];

export function NetHackForm(): JSX.Element {
  const { role, skills = {}, speed = 'normal', magicCancellation = 0 } = hero.value;
  // dNetHack's rulesets have one table of roles between them, and their hero casts as in NetHack 3.6.
  const isDNetHack = game.value === 'dnethack';
  const roles = useList(isDNetHack ? 'dnethack-classic' : rules.value, 'roles');
  const spells = useList(isDNetHack ? 'nethack-3.6' : rules.value, 'spells');
  return (
    <>
      <div class="fields narrow">
        <Select
          label="Role"
          path="hero.role"
          span="whole"
          options={namesOf(roles)}
          value={role}
          word={capitalized}
          onChange={(chosen) => changeHero({ role: chosen, race: undefined })}
        />
        <Numbers of={NETHACK_NUMBERS} />
      </div>
      {spells.some(({ school }) => school) && (
        <Section title="Spell skills" fields={['skills']} startsOpen>
          <div class="skills">
            {SCHOOLS.map((school) => (
              <Select
                key={school}
                label={school}
                path={`hero.skills.${school}`}
                options={RANKS}
                value={(skills[school] ?? 'unskilled') as never}
                onChange={(rank) => changeHero({ skills: { ...skills, [school]: rank } })}
              />
            ))}
          </div>
        </Section>
      )}
      {spells.length > 0 && (
        <Section title="Spells known" gist={hero.value.spells?.length ?? 0} fields={['spells']}>
          <Names field="spells" one="spell" choices={namesOf(spells).sort()} />
        </Section>
      )}
      {state.value.view !== 'spells' && (
        <Section title="Gear" gist={`${hero.value.wearing?.length ?? 0} worn`} fields={['wearing']}>
          <Gear quiet />
        </Section>
      )}
      <Weapon />
      <Section
        title="Intrinsics"
        gist={hero.value.properties?.length || undefined}
        fields={['speed', 'magicCancellation', 'properties']}
      >
        <div class="fields halves">
          <Select
            label="Speed"
            path="hero.speed"
            options={['normal', 'fast', 'very fast']}
            value={String(speed)}
            onChange={(chosen) => changeHero({ speed: chosen })}
          />
          <Select
            label="Cancellation"
            path="hero.magicCancellation"
            options={['0', '1', '2', '3']}
            value={String(magicCancellation)}
            word={(level) => `MC ${level}`}
            onChange={(chosen) => changeHero({ magicCancellation: Number(chosen) })}
          />
        </div>
        <Names field="properties" one="property" choices={PROPERTIES} />
      </Section>
    </>
  );
}

export function ToMEForm(): JSX.Element {
  return (
    <>
      <div class="fields narrow">
        <Numbers of={TOME_NUMBERS} />
      </div>
      <div class="fields halves">
        <Numbers of={TOME_SKILLS} fractional />
      </div>
      <Weapon />
      <Section title="Properties" fields={['properties']} startsOpen>
        <Names field="properties" one="property" choices={TOME_PROPERTIES} />
      </Section>
    </>
  );
}

function Numbers({ of, fractional }: { of: readonly Range[]; fractional?: boolean }): JSX.Element {
  return (
    <>
      {of.map(([key, label, least, most]) => {
        const value = hero.value[key];
        return (
          <NumberField
            key={key}
            {...{ label, least, most, fractional }}
            path={`hero.${key}`}
            value={typeof value === 'number' ? value : undefined}
            onChange={(number) => changeHero({ [key]: number })}
          />
        );
      })}
    </>
  );
}

interface NamesProps {
  readonly field: 'spells' | 'properties';
  readonly one: string;
  readonly choices: readonly string[];
}

/** One of the hero's lists, to add to and untick. */
function Names({ field, one, choices }: NamesProps): JSX.Element {
  const names = hero.value[field] ?? [];
  return (
    <>
      {names.length > 0 && (
        <SomeOf
          label={capitalized(field)}
          quiet
          path={`hero.${field}`}
          options={[]}
          values={names}
          onChange={(kept) => changeHero({ [field]: kept })}
        />
      )}
      <Select
        label={`Add a ${one}`}
        quiet
        options={choices.filter((name) => !names.includes(name))}
        value={undefined}
        onChange={(name) => changeHero({ [field]: [...names, name] })}
      />
    </>
  );
}
