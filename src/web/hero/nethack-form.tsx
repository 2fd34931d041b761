import type { JSX } from 'preact';
import type { Hero } from '../../index.ts';
import { capitalized } from '../../present/figures.ts';
import { giftsChanged } from '../../present/gifts.ts';
import { changeHero, hero, state } from '../state/store.ts';
import { Select } from '../ui/choices.tsx';
import { namesOf, useChoices } from '../work/use-list.ts';
import { attributes, Conditions, HitPoints, Names, Numbers, type Range } from './fields.tsx';
import { Gear } from './gear.tsx';
import { Section } from './section.tsx';
import { Weapon, WeaponSkills } from './weapon.tsx';

const NUMBERS: readonly Range[] = [
  ['maxEnergy', 'Max Pw', 0, 100_000],
  ['ac', 'AC', -128, 127],
  ['luck', 'Luck', -13, 13],
  ['depth', 'Depth', -10, 255],
  ...attributes(25),
];

export function NetHackForm(): JSX.Element {
  const { role, skills = {}, speed = 'normal', magicCancellation = 0 } = hero.value;
  const { roles, spells, schools, ranks, properties, gifts } = useChoices();
  const changeBirth = (change: Hero): void =>
    changeHero({ ...change, ...giftsChanged(gifts, hero.value, { ...hero.value, ...change }) });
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
          onChange={(chosen) => changeBirth({ role: chosen, race: undefined })}
        />
        <Numbers of={[['level', 'Level', 1, 30]]} onChange={changeBirth} />
        <HitPoints />
        <Numbers of={NUMBERS} />
        {hero.value.str === 18 && <Numbers of={[['strPercent', 'Str 18/', 0, 100]]} />}
      </div>
      <Conditions />
      {schools.length > 0 && (
        <Section title="Spell skills" fields={['skills']} startsOpen>
          <div class="skills">
            {schools.map((school) => (
              <Select
                key={school}
                label={school}
                path={`hero.skills.${school}`}
                options={ranks}
                value={String(skills[school] ?? 'unskilled')}
                onChange={(rank) => changeHero({ skills: { ...skills, [school]: rank } })}
              />
            ))}
          </div>
        </Section>
      )}
      {spells.length > 0 && (
        <Section title="Spells known" gist={hero.value.spells?.length ?? 0} fields={['spells']}>
          <Names field="spells" one="spell" choices={spells} />
        </Section>
      )}
      {state.value.view !== 'spells' && (
        <Section title="Gear" gist={`${hero.value.wearing?.length ?? 0} worn`} fields={['wearing']}>
          <Gear quiet />
        </Section>
      )}
      <Weapon />
      <WeaponSkills />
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
        <Names field="properties" one="property" choices={properties} />
      </Section>
    </>
  );
}
