import { does, type Wording } from './grammar.ts';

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
  maintained: ({ actor, spell, change }) => does(actor, `${UPKEEP[change]} ${spell}`),
  read: ({ actor, spell, result }) => does(actor, `${STUDY[result]} the book of ${spell}`),
};
