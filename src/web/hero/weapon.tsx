import type { JSX } from 'preact';
import { changeHero, hero } from '../state/store.ts';
import { NumberField } from '../ui/numbers.tsx';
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
