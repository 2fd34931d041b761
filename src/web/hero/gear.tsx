import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hasPower, type Item, itemOf, type Wardrobe } from '../../games/hack/index.ts';
import type { Hero } from '../../index.ts';
import { answers, changeHero, hero, rules, setHero } from '../state/store.ts';
import { Group, Search, Tick } from '../ui/choices.tsx';
import { Caveats } from '../ui/prose.tsx';
import { faultOf } from '../work/reply.ts';
import { takingTurns } from '../work/turns.ts';
import { namesOf, useList } from '../work/use-list.ts';
import { askOnce } from '../work/workers.ts';

interface Thing {
  readonly text: string;
  readonly place: 'worn' | 'wielded' | 'carried';
  /** Absent if the text cannot be read as an item. */
  readonly item: Item | undefined;
}

type Change = { readonly wear: string[] } | { readonly remove: string[] } | { readonly wield: string };

const isWeapon = (item: Item | undefined): boolean =>
  item !== undefined && !item.armor && (hasPower(item, 'focuses casting') || item.artifact !== undefined);

function itemIn(wardrobe: Wardrobe, text: string): Item | undefined {
  try {
    return itemOf(wardrobe, text, '');
  } catch {
    return undefined;
  }
}

/** What can be switched on and off, by name, so that nothing moves under the pointer when it is clicked. */
function thingsOf({ wearing = [], wielding, carrying = [] }: Hero, wardrobe: Wardrobe): Thing[] {
  const at =
    (place: Thing['place']) =>
    (text: string): Thing => ({ text, place, item: itemIn(wardrobe, text) });
  const sortKey = ({ item, text }: Thing): string => `${item?.name} ${text}`;
  return [
    ...wearing.map(at('worn')),
    ...(wielding === undefined ? [] : [at('wielded')(wielding)]),
    ...carrying
      .map(at('carried'))
      .filter(({ item }) => item?.armor || isWeapon(item) || item?.enchantment !== undefined),
  ].sort((a, b) => sortKey(a).localeCompare(sortKey(b)));
}

/** A quick second click must start from the hero that the first one leaves. */
const inTurn = takingTurns();

/** The hero's gear, to click on and off. The library works out what that does to attributes and armour class. */
export function Gear({ quiet }: { quiet?: boolean }): JSX.Element {
  // dNetHack's items work as in NetHack 3.4.
  const id = answers('dress') ? rules.value : 'nethack-3.4';
  const tables = {
    armor: useList(id, 'armor'),
    artifacts: useList(id, 'artifacts'),
    items: useList(id, 'items'),
  };
  const wardrobe = { id, tables };
  const things = thingsOf(hero.value, wardrobe);
  const [fault, setFault] = useState<string>();
  const [assumed, setAssumed] = useState<readonly string[]>([]);

  const dress = (change: Change): Promise<boolean> =>
    inTurn(async () => {
      const answer = await askOnce({ ask: 'dress', rules: id, hero: hero.value, ...change });
      setHero(answer.hero);
      setAssumed(answer.assumed);
      setFault(undefined);
      return true;
    }).catch((error: unknown) => {
      setFault(faultOf(error).message);
      return false;
    });
  const toggle = ({ text, place, item }: Thing): void => {
    // What these rules lack cannot be taken off by them, so it is just put away.
    if (place === 'worn' && !item?.armor) putAway(text);
    else if (place !== 'carried') void dress({ remove: [text] });
    else void dress(item?.armor ? { wear: [text] } : { wield: text });
  };
  const add = (text: string): Promise<boolean> =>
    dress(isWeapon(itemIn(wardrobe, text)) ? { wield: text } : { wear: [text] });
  const spare = things.filter(({ place }) => place === 'carried').map(({ text }) => text);
  const dropSpare = (): void =>
    changeHero({ carrying: hero.value.carrying?.filter((text) => !spare.includes(text)) });

  return (
    <>
      <Group label="Gear: click it on and off" path="hero.wearing" quiet={quiet}>
        <div class="rack">
          {things.map((thing, index) => (
            <Tick
              key={index}
              label={thing.text}
              checked={thing.place !== 'carried'}
              onChange={() => toggle(thing)}
            />
          ))}
        </div>
        <div class="adder">
          <Search
            label="Add gear"
            quiet
            value=""
            placeholder="Add: +2 robe"
            fault={fault}
            onChange={add}
            options={[...namesOf(tables.armor), 'quarterstaff', ...namesOf(tables.artifacts)]}
          />
        </div>
        {spare.length > 0 && (
          <button type="button" class="small" onClick={dropSpare}>
            Drop unused
          </button>
        )}
      </Group>
      <Caveats of={[{ assumed, notModelled: [] }]} />
    </>
  );
}

function putAway(text: string): void {
  const { wearing = [], carrying = [] } = hero.value;
  changeHero({ wearing: wearing.toSpliced(wearing.indexOf(text), 1), carrying: [...carrying, text] });
}
