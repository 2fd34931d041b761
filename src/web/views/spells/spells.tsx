import type { JSX } from 'preact';
import { lookUp } from '../../../base/names.ts';
import { Gear } from '../../hero/gear.tsx';
import { hero, rules, state } from '../../state/store.ts';
import { useList } from '../../work/use-list.ts';
import { Advice } from './advice.tsx';
import { Reasons } from './reasons.tsx';
import { SpellList } from './spell-list.tsx';

export function View(): JSX.Element {
  const spells = useList(rules.value, 'spells');
  // The spell that was picked may be missing from a ruleset chosen since.
  const wanted = [state.value.spells.spell, ...(hero.value.spells ?? [])];
  const spell = wanted.map((name) => lookUp(spells, name)).find(Boolean) ?? spells[0];
  return (
    <>
      <div class="panel">
        <Gear />
      </div>
      <div class="columns">
        <SpellList picked={spell?.name} />
        {spell && (
          <div class="stack">
            <Reasons spell={spell.name} />
            <Advice spell={spell.name} />
          </div>
        )}
      </div>
    </>
  );
}
