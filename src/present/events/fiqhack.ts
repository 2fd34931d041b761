import { does, isHero, type Wording } from './grammar.ts';

const UPKEEP = { started: 'start maintaining', stopped: 'stop maintaining', lost: 'lose hold of' };

const STUDY = {
  started: 'pore over',
  interrupted: 'look up from',
  learned: 'master',
  failed: 'are overwhelmed by',
  declined: 'think better of',
  muddled: 'make no sense of',
};

export const fiqhackWording: Wording<'maintained' | 'read'> = {
  // A monster starts by casting the spell, which has just been told.
  maintained: ({ actor, spell, change }) =>
    change === 'started' && !isHero(actor) ? undefined : does(actor, `${UPKEEP[change]} ${spell}`),
  read: ({ actor, spell, result }) => does(actor, `${STUDY[result]} the book of ${spell}`),
};
