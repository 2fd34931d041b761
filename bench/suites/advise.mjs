import { timeCall } from '../measure.mjs';

// Dealt round the slots, so that the first ten are as mixed as all forty.
// biome-ignore format: ten to a group
const PIECES = [
  '+1 plate mail', 'robe', 'dwarvish iron helm', 'gauntlets of power', 'iron shoes',
  'small shield', '+2 leather armor', 'cloak of protection', 'elven leather helm', 'leather gloves',

  'high boots', 'large shield', 'hawaiian shirt', 'elven mithril-coat', 'oilskin cloak',
  '+2 helm of brilliance', 'gauntlets of dexterity', 'speed boots', 'elven shield', 'quarterstaff',

  'gray dragon scales', 'cloak of magic resistance', '+3 helmet', '+2 kicking boots', 'shield of reflection',
  '+2 ring of protection', 'amulet of guarding', 'splint mail', 'elven cloak', 'cornuthaum',

  'jumping boots', 'dwarvish roundshield', '+1 t-shirt', 'banded mail', 'leather cloak',
  'orcish helm', '+1 gauntlets of fumbling', 'low boots', 'uruk-hai shield', 'studded leather armor',
];
const REPEATS = 200;

export async function advice(pieces) {
  const { ask } = await import('../../dist/library/index.js');
  const hero = { role: 'priest', level: 9, int: 11, wis: 16, carrying: PIECES.slice(0, pieces) };
  const query = { ask: 'advise', rules: 'nethack-5.0', hero, spell: 'remove curse', maxFailPercent: 10 };
  await ask(query);
  return async () => {
    for (let done = 0; done < REPEATS; done++) await ask(query);
  };
}

export default function* rows() {
  yield {
    work: `advise with 40 pieces carried, ${REPEATS} times`,
    ours: timeCall(import.meta.url, 'advice', [40]),
    against: 'with 10 pieces',
    peer: timeCall(import.meta.url, 'advice', [10]),
    atMost: 10,
  };
}
