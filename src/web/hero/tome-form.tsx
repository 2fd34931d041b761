import type { JSX } from 'preact';
import { LIMITS } from '../../base/limits.ts';
import { useChoices } from '../work/use-list.ts';
import { attributes, Conditions, HitPoints, Names, Numbers, type Range } from './fields.tsx';
import { Section } from './section.tsx';
import { Weapon } from './weapon.tsx';

const NUMBERS: readonly Range[] = [
  ['ac', 'AC', -1000, 1000],
  ...attributes(40),
  ['speed', 'Speed', -110, 199],
  ['luck', 'Luck', -100, 100],
  ['toDam', 'To-dam', -1000, 1000],
  ['baseHp', 'Base HP', 1, LIMITS.hitPoints],
  ['maxMana', 'Mana', 0, 100_000],
];
const SKILLS: readonly Range[] = [
  ['symbiosis', 'Symbiosis', 0, 50],
  ['possession', 'Possession', 0, 50],
];

export function ToMEForm(): JSX.Element {
  const { properties } = useChoices();
  return (
    <>
      <div class="fields narrow">
        <Numbers of={[['level', 'Level', 1, 50]]} />
        <HitPoints />
        <Numbers of={NUMBERS} />
      </div>
      <Conditions />
      <div class="fields halves">
        <Numbers of={SKILLS} fractional />
      </div>
      <Weapon hasBlows />
      <Section title="Properties" fields={['properties']} startsOpen>
        <Names field="properties" one="property" choices={properties} />
      </Section>
    </>
  );
}
