import { does, type Wording, whose } from './grammar.ts';

export const nethackWording: Wording<'staggered' | 'struggled' | 'lifeSaved'> = {
  staggered: ({ actor }) => does(actor, 'reel off the wrong way'),
  struggled: ({ actor }) => does(actor, 'strain, and cannot get loose'),
  lifeSaved: ({ actor }) => `${whose(actor)} amulet turns death aside`,
};
