import type { JSX } from 'preact';
import { LIMITS } from '../../base/limits.ts';
import { capitalized } from '../../present/figures.ts';
import { changeHero, hero } from '../state/store.ts';
import { Select } from '../ui/choices.tsx';
import { NumberField } from '../ui/numbers.tsx';
import { useChoices } from '../work/use-list.ts';
import { Birth, TypicalNotes } from './birth.tsx';
import { Carried } from './carried.tsx';
import { attributes, Conditions, Names, Numbers, Pool, type Range } from './fields.tsx';
import { Section } from './section.tsx';
import { Weapon } from './weapon.tsx';

const NUMBERS: readonly Range[] = [
  ['ac', 'AC', -1000, 1000],
  ...attributes(40),
  ['speed', 'Speed', -110, 199],
  ['luck', 'Luck', -100, 100],
  ['depth', 'Depth', 0, 127],
  ['toDam', 'To-dam', -1000, 1000],
];
const BY_RULE: readonly Range[] = [
  ['baseHp', 'Base HP', 1, LIMITS.hitPoints],
  ['savingThrow', 'Save %', -1000, 1000],
];
const OWN_SKILLS: readonly Range[] = [
  ['symbiosis', 'Symbiosis', 0, 50],
  ['possession', 'Possession', 0, 50],
];
/** Combat bears armour's weight, and Spirituality gives the saving throw. */
const BESIDE_SCHOOLS = ['combat', 'spirituality'];
const NO_GOD = 'none';

/** The skills that casting reads and the hero has, to change and add to. */
function Skills(): JSX.Element {
  const { skills = {} } = hero.value;
  const all = [...useChoices().schools, ...BESIDE_SCHOOLS];
  const held = all.filter((skill) => skill in skills);
  const set = (skill: string, value: number): void => changeHero({ skills: { ...skills, [skill]: value } });
  return (
    <Section title="Skills" fields={['skills', 'symbiosis', 'possession']} startsOpen>
      <div class="fields halves">
        {held.map((skill) => (
          <NumberField
            key={skill}
            label={capitalized(skill)}
            path={`hero.skills.${skill}`}
            least={-50}
            most={50}
            fractional
            value={Number(skills[skill])}
            onChange={(value) => set(skill, value)}
          />
        ))}
        <Numbers of={OWN_SKILLS} fractional />
      </div>
      <Select
        label="Add a skill"
        quiet
        waits
        options={all.filter((skill) => !held.includes(skill))}
        value={undefined}
        word={capitalized}
        onChange={(skill) => set(skill, 1)}
      />
    </Section>
  );
}

export function ToMEForm(): JSX.Element {
  const { god = NO_GOD, spells: known = [] } = hero.value;
  const { properties, spells, gods } = useChoices();
  return (
    <>
      <div class="fields narrow">
        <Birth roleLabel="Class" topLevel={50} />
        <Pool of="HP" />
        <Pool of="Mana" placeholder="auto" />
        <Numbers of={NUMBERS} />
        <Numbers of={BY_RULE} placeholder="auto" />
      </div>
      <TypicalNotes />
      <Conditions />
      <div class="fields halves">
        <Select
          label="God"
          path="hero.god"
          options={[NO_GOD, ...gods]}
          value={god}
          word={capitalized}
          onChange={(chosen) => changeHero({ god: chosen === NO_GOD ? undefined : chosen })}
        />
        {god !== NO_GOD && <Numbers of={[['piety', 'Piety', -300_000, 300_000]]} placeholder="0" />}
      </div>
      <Skills />
      <Section title="Spells known" gist={known.length} fields={['spells']}>
        <Names field="spells" one="spell" choices={spells} />
      </Section>
      <Carried />
      <Weapon hasBlows />
      <Section title="Properties" gist={hero.value.properties?.length || undefined} fields={['properties']}>
        <Names field="properties" one="property" choices={properties} />
      </Section>
    </>
  );
}
