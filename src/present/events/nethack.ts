import { withArticle } from '../figures.ts';
import { does, the, type Wording, whose } from './grammar.ts';

export const nethackWording: Wording<
  'staggered' | 'struggled' | 'lifeSaved' | 'wielded' | 'threw' | 'struck' | 'caught' | 'used'
> = {
  staggered: ({ actor }) => does(actor, 'reel off the wrong way'),
  struggled: ({ actor }) => does(actor, 'strain, and cannot get loose'),
  wielded: ({ actor, item }) => does(actor, `take up the ${item}`),
  threw: ({ actor, item, fired }) =>
    does(actor, `${fired ? 'fire' : 'throw'} ${/^[aeiou]/.test(item) ? 'an' : 'a'} ${item}`),
  struck: ({ actor, item }) => `the ${item} strikes ${the(actor)}`,
  caught: ({ actor, item }) => does(actor, `pluck the ${item} from the air`),
  lifeSaved: ({ actor }) => `${whose(actor)} amulet turns death aside`,
  used: ({ actor, manner, item }) => does(actor, `${manner} ${withArticle(item)}`),
};
