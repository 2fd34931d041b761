import type { JSX } from 'preact';
import { changeHero, hero } from '../state/store.ts';
import { Select } from '../ui/choices.tsx';
import { NumberField } from '../ui/numbers.tsx';
import { useChoices } from '../work/use-list.ts';
import { ranksUpTo } from './fields.tsx';
import { Section } from './section.tsx';

const PARTS = [
  ['dice', 'Dice', 0, 100],
  ['sides', 'Sides', 0, 1000],
  ['toHit', 'Hit bonus', -1000, 1000],
  ['toDam', 'Damage bonus', -1000, 1000],
  ['blows', 'Blows', 1, 100],
] as const;

/** What the hero strikes with in a fight. In NetHack these dice stand in for the wielded item's own. */
export function Weapon({ hasBlows }: { hasBlows?: boolean }): JSX.Element {
  const { weapon, wielding } = hero.value;
  const parts = hasBlows ? PARTS : PARTS.slice(0, -1);
  return (
    <Section
      title="Weapon"
      gist={weapon ? `${weapon.dice}d${weapon.sides}` : (wielding ?? 'none')}
      fields={['weapon']}
    >
      <div class="fields halves">
        {parts.map(([key, label, least, most]) => (
          <NumberField
            key={key}
            {...{ label, least, most }}
            path={`hero.weapon.${key}`}
            value={weapon?.[key]}
            onChange={(value) => changeHero({ weapon: { dice: 1, sides: 1, ...weapon, [key]: value } })}
          />
        ))}
      </div>
    </Section>
  );
}

/** The skills that the hero has with weapons, to change and add to. */
export function WeaponSkills(): JSX.Element {
  const { skills = {} } = hero.value;
  const { weaponSkills, weaponRanks, open } = useChoices();
  // A god's gift lifts a restricted skill, as far as basic.
  const ranksIn = (skill: string): readonly string[] =>
    ranksUpTo(weaponRanks, open?.maxWeaponSkills && (open.maxWeaponSkills[skill] ?? 'basic'));
  const held = weaponSkills.filter((skill) => skill in skills);
  const setRank = (skill: string, rank: string): void => changeHero({ skills: { ...skills, [skill]: rank } });
  return (
    <Section title="Weapon skills" gist={held.length || undefined} fields={[]}>
      <div class="fields halves">
        {held.map((skill) => (
          <Select
            key={skill}
            label={skill}
            path={`hero.skills.${skill}`}
            options={ranksIn(skill)}
            value={String(skills[skill])}
            onChange={(rank) => setRank(skill, rank)}
          />
        ))}
      </div>
      <Select
        label="Add a weapon skill"
        waits
        quiet
        options={weaponSkills.filter((skill) => !held.includes(skill))}
        value={undefined}
        onChange={(skill) => setRank(skill, 'basic')}
      />
    </Section>
  );
}
