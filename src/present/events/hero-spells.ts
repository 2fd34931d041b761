import type { EventFields } from '../../engine/index.ts';
import { counted, withArticle } from '../figures.ts';
import { does, the, type Wording } from './grammar.ts';

const STEPS: Readonly<Record<EventFields['studied']['step'], (spell: string) => string>> = {
  begun: (spell) => `you open the book of ${spell}`,
  resumed: (spell) => `you find your place in the book of ${spell}`,
  interrupted: () => 'you look up from your book',
  learnt: (spell) => `you have learnt ${spell}`,
  refreshed: (spell) => `${spell} is fresh in your mind again`,
  'too hard': (spell) => `the book of ${spell} gets the better of you`,
  muddled: (spell) => `in your confusion, the book of ${spell} makes no sense`,
};

const ROOM_CHANGES: Readonly<Record<EventFields['roomChanged']['change'], (count: number) => string>> = {
  dug: (count) => `you bore through ${counted(count, 'square')} of wall`,
  lit: () => 'the darkness draws back',
  'boulder broken': (count) => `you break ${counted(count, 'boulder')}`,
};

function warded({ points, by }: EventFields['warded']): string | undefined {
  if (by > 0) return `the spell now gives you ${counted(points, 'point')} of armour class`;
  return points === 0 ? 'your protection has worn off' : undefined;
}

export const heroSpellWording: Wording<
  | 'backfired'
  | 'amuletDrained'
  | 'cameToNothing'
  | 'warded'
  | 'handsCharged'
  | 'sensed'
  | 'reshaped'
  | 'roomChanged'
  | 'studied'
  | 'aggravated'
> = {
  backfired: ({ spell }) => `you have forgotten ${spell}, and trying it addles you`,
  amuletDrained: ({ amount, spoiled }) =>
    `the Amulet takes ${amount} of your energy${spoiled ? ', and leaves too little for the spell' : ''}`,
  cameToNothing: () => 'nothing comes of it',
  warded,
  handsCharged: ({ blows }) => `your next ${blows === 1 ? 'hit' : `${blows} hits`} may confuse`,
  sensed: ({ actor, at }) => `you sense ${the(actor)} at ${at.x}, ${at.y}`,
  reshaped: ({ actor, into }) =>
    does(actor, into === actor.name ? 'change shape' : `become ${withArticle(into)}`),
  roomChanged: ({ change, squares }) => ROOM_CHANGES[change](squares.length),
  studied: ({ spell, step }) => STEPS[step](spell),
  aggravated: () => 'every monster now knows where you are',
};
