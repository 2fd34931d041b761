import type { JSX } from 'preact';
import { answers, changeHero, character, hero, state } from '../state/store.ts';
import { Select } from '../ui/choices.tsx';
import { useChoices } from '../work/use-list.ts';
import { Birth, TypicalNotes } from './birth.tsx';
import { Carried } from './carried.tsx';
import { attributes, Conditions, Names, Numbers, Pool, type Range, ranksUpTo } from './fields.tsx';
import { Gear } from './gear.tsx';
import { Section } from './section.tsx';
import { Weapon, WeaponSkills } from './weapon.tsx';

const NUMBERS: readonly Range[] = [
  ['ac', 'AC', -128, 127],
  ['luck', 'Luck', -13, 13],
  ['depth', 'Depth', -10, 255],
  ...attributes(25),
];

/** The schools that the role can train, and any other that the hero has a rank in. */
function SpellSkills(): JSX.Element | null {
  const { skills = {} } = hero.value;
  const { schools, ranks, open } = useChoices();
  const bestIn = (school: string): string | undefined =>
    open?.maxSkills && (open.maxSkills[school] ?? 'unskilled');
  const shown = schools.filter((school) => bestIn(school) !== 'unskilled' || school in skills);
  if (shown.length === 0) return null;
  return (
    <Section title="Spell skills" fields={['skills']} startsOpen>
      <div class="skills">
        {shown.map((school) => (
          <Select
            key={school}
            label={school}
            path={`hero.skills.${school}`}
            options={ranksUpTo(ranks, bestIn(school))}
            value={String(skills[school] ?? 'unskilled')}
            onChange={(rank) => changeHero({ skills: { ...skills, [school]: rank } })}
          />
        ))}
      </div>
    </Section>
  );
}

/** Under rules that have no Spells view, the failure that the game showed stands here. */
function SpellsKnown({ choices }: { choices: readonly string[] }): JSX.Element {
  const shown = new Map(
    answers('spells') ? [] : Object.entries(character.value.dump?.shownFailPercent ?? {}),
  );
  const word = (name: string): string => (shown.has(name) ? `${name}: ${shown.get(name)}% in game` : name);
  return (
    <Section
      key={shown.size}
      title="Spells known"
      gist={hero.value.spells?.length ?? 0}
      fields={['spells']}
      startsOpen={shown.size > 0}
    >
      <Names field="spells" one="spell" choices={choices} word={word} />
    </Section>
  );
}

export function NetHackForm(): JSX.Element {
  const { speed = 'normal', magicCancellation = 0 } = hero.value;
  const { spells, properties, open } = useChoices();
  const hasReduction = hero.value.dr !== undefined || (open?.genders.length ?? 0) > 0;
  return (
    <>
      <div class="fields narrow">
        <Birth roleLabel="Role" topLevel={30} />
        <Pool of="HP" />
        <Pool of="Pw" />
        <Numbers of={NUMBERS} />
        {hero.value.str === 18 && <Numbers of={[['strPercent', 'Str 18/', 0, 100]]} placeholder="00" />}
        {hasReduction && <Numbers of={[['dr', 'DR', 0, 1000]]} placeholder="gear" />}
      </div>
      <TypicalNotes />
      <Conditions />
      <SpellSkills />
      {spells.length > 0 && <SpellsKnown choices={spells} />}
      {(state.value.view !== 'spells' || !answers('spells')) && (
        <Section title="Gear" gist={`${hero.value.wearing?.length ?? 0} worn`} fields={['wearing']}>
          <Gear quiet />
        </Section>
      )}
      <Carried />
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
