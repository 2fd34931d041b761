import type { JSX } from 'preact';
import { BLESSINGS, parseItem } from '../../../base/item.ts';
import { LIMITS } from '../../../base/limits.ts';
import { lookUp } from '../../../base/names.ts';
import { STAT_WORDS } from '../../../present/enchanting.ts';
import type { State } from '../../state/schema.ts';
import { changeInputs, hero, rules, state } from '../../state/store.ts';
import { Group, Search, Select, SomeOf, Tick } from '../../ui/choices.tsx';
import { NumberField } from '../../ui/numbers.tsx';
import { namesOf, useList } from '../../work/use-list.ts';
import { TRAITS } from './queries.ts';

const STOPS = { target: 'at the target', safe: 'before any risk', never: 'never' } as const;

const AMOUNTS = [
  { key: 'bonus', label: 'Now', path: 'item.bonus', least: -99, most: 99 },
  { key: 'target', label: 'Target', path: 'target', least: -99, most: 99 },
  { key: 'scrolls', label: 'Scrolls', path: 'scrolls', least: 0, most: LIMITS.attempts },
] as const;

type Amounts = Pick<State['enchant'], (typeof AMOUNTS)[number]['key']>;

function AmountFields({ of, set }: { of: Amounts; set: (patch: Partial<Amounts>) => void }): JSX.Element {
  return (
    <>
      {AMOUNTS.map(({ key, ...field }) => (
        <NumberField key={key} {...field} value={of[key]} onChange={(amount) => set({ [key]: amount })} />
      ))}
    </>
  );
}

/** What an item's text says of it, as an inventory words it. Text that cannot be read is left for the library to refuse. */
function itemIn(text: string): Partial<State['enchant']> {
  try {
    const { name, enchantment, blessing } = parseItem(text);
    const isWhole = enchantment !== undefined;
    return {
      item: name,
      ...(isWhole && { bonus: enchantment }),
      ...((isWhole || blessing) && { cursed: blessing === 'cursed' }),
    };
  } catch {
    return { item: text.slice(0, LIMITS.nameLength) };
  }
}

export function NetHackItem(): JSX.Element {
  const inputs = state.value.enchant;
  const set = (patch: Partial<typeof inputs>): void => changeInputs('enchant', patch);
  const items = useList(rules.value, 'enchantable');
  const { wearing = [], wielding } = hero.value;
  const own = [...new Set([wielding ?? [], wearing].flat())].filter((text) =>
    lookUp(items, itemIn(text).item ?? ''),
  );
  return (
    <div class="fields strip">
      <Search
        label="Armour or weapon"
        path="item.name"
        span="wide"
        options={namesOf(items)}
        value={inputs.item}
        onChange={(text) => set(itemIn(text))}
      />
      <AmountFields of={inputs} set={set} />
      <Select
        label="Scrolls are"
        options={BLESSINGS}
        value={inputs.blessing}
        onChange={(blessing) => set({ blessing })}
      />
      <Select
        label="Stop reading"
        options={['target', 'safe', 'never']}
        word={(stop) => STOPS[stop]}
        value={inputs.stop}
        onChange={(stop) => set({ stop })}
      />
      <Group label="Item is">
        <Tick label="cursed" checked={inputs.cursed} onChange={(cursed) => set({ cursed })} />
      </Group>
      {own.length > 0 && (
        <Group label="Or one of yours" span="whole">
          {own.map((text) => (
            <button
              key={text}
              type="button"
              class="small"
              onClick={() => set({ bonus: 0, cursed: false, ...itemIn(text) })}
            >
              {text}
            </button>
          ))}
        </Group>
      )}
    </div>
  );
}

export function ToMEItem(): JSX.Element {
  const inputs = state.value.tomeEnchant;
  const set = (patch: Partial<typeof inputs>): void => changeInputs('tomeEnchant', patch);
  const scrolls = useList(rules.value, 'scrolls');
  const statsOf = (scroll: string): (keyof typeof STAT_WORDS)[] =>
    scrolls.find(({ name }) => name === scroll)?.attempts.map(({ stat }) => stat) ?? [];
  const stats = statsOf(inputs.scroll);
  return (
    <div class="fields strip">
      <Select
        label="Scroll"
        path="scroll"
        span="wide"
        options={namesOf(scrolls)}
        value={inputs.scroll}
        onChange={(scroll) => set({ scroll, stat: statsOf(scroll)[0] ?? inputs.stat })}
      />
      {stats.length > 1 && (
        <Select
          label="Follow"
          path="item.stat"
          options={stats}
          word={(stat) => STAT_WORDS[stat]}
          value={inputs.stat}
          onChange={(stat) => set({ stat })}
        />
      )}
      <AmountFields of={inputs} set={set} />
      <NumberField
        label="Stack of"
        path="item.count"
        least={1}
        most={LIMITS.stack}
        value={inputs.count}
        onChange={(count) => set({ count })}
      />
      <SomeOf
        label="Item is"
        options={Object.keys(TRAITS)}
        values={inputs.traits}
        onChange={(traits) => set({ traits })}
      />
    </div>
  );
}
