import type { EncounterEvent } from '../../engine/index.ts';
import { counted, signed, withArticle } from '../figures.ts';
import { does, the, type Wording } from './grammar.ts';

const STATS = new Map([
  ['toHit', 'to hit'],
  ['toDam', 'to damage'],
  ['toAc', 'to armour class'],
]);

const HINDRANCES = {
  fear: 'you are too frightened to strike',
  body: 'this body has no blow to strike',
  wall: 'you stumble into a wall',
  monster: 'no blow can touch it',
};

const ROOM_CHANGES = {
  darkened: 'the room goes dark',
  trapped: 'traps appear all round you',
  shaken: 'the ground shakes, and rock falls',
  walled: 'stone rises all round you',
  dug: 'the walls there fall to dust',
};

function reacted({ actor, element, reaction }: EncounterEvent<'reacted'>): string {
  const what = element === 'slow' ? 'slowing' : element;
  if (reaction === 'immune') return does(actor, `are immune to ${what}`);
  return does(actor, reaction === 'resists' ? `resist the ${what}` : `are badly hurt by ${what}`);
}

/** What a monster does by nature, as it goes with "you". */
function innateAct(spell: string): string {
  if (spell === 'aggravate monster') return 'shriek';
  if (/^(?:breathe|fire a) /.test(spell)) return spell;
  return spell.endsWith(' arrow') ? `shoot ${withArticle(spell)}` : `cast ${spell}`;
}

export const tomeWording = {
  unleashed: ({ actor, spell }) => does(actor, innateAct(spell)),
  invoked: ({ power, from, failed }) =>
    `you ${failed ? 'fail to use' : 'use'} your ${from}'s power: ${power}`,
  absorbed: ({ amount, left }) =>
    left > 0
      ? `your symbiote takes ${counted(amount, 'point')} of damage for you`
      : 'your symbiote dies trying to shield you',
  rebelled: ({ race }) => `your symbiote, the ${race}, turns on you`,
  wounded: ({ actor, condition, points }) => does(actor, `are ${condition} (${counted(points, 'point')})`),
  reacted,
  polymorphed: ({ actor, into }) => `${the(actor)} turns into ${withArticle(into)}`,
  hindered: ({ by }) => HINDRANCES[by],
  consumed: ({ manner, item }) => `you ${manner} ${withArticle(item)}`,
  scrollRead: ({ scroll, item, worked }) =>
    `you read ${scroll} over your ${item}${worked ? '' : ', and nothing takes'}`,
  bonusChanged: ({ item, stat, from, to }) =>
    `the ${STATS.has(stat) ? `bonus ${STATS.get(stat)}` : stat} of your ${item} ${to > from ? 'rises' : 'falls'} to ${signed(to)}`,
  surroundingsChanged: ({ change }) => ROOM_CHANGES[change],
  wasted: () => 'nothing comes of it',
} satisfies Partial<Wording<EncounterEvent['type']>>;
