import { withArticle } from '../figures.ts';
import { does, the, type Wording, whose } from './grammar.ts';

const ELBERETH = {
  written: 'the floor reads Elbereth',
  miswritten: 'what you wrote does not read Elbereth',
  blocked: 'dust cannot cover what is cut into the floor',
  scuffed: 'Elbereth is scuffed, and guards no more',
  forfeited: 'you attacked from Elbereth, and it is gone',
};

const PRAYER = {
  help: 'your prayer is answered',
  nothing: 'your prayer brings nothing',
  wrath: 'your prayer angers your god',
};

export const nethackWording: Wording<
  | 'staggered'
  | 'struggled'
  | 'lifeSaved'
  | 'elbereth'
  | 'prayed'
  | 'wielded'
  | 'threw'
  | 'struck'
  | 'caught'
  | 'used'
> = {
  staggered: ({ actor }) => does(actor, 'reel off the wrong way'),
  struggled: ({ actor }) => does(actor, 'strain, and cannot get loose'),
  wielded: ({ actor, item }) => does(actor, `take up the ${item}`),
  threw: ({ actor, item, fired }) => does(actor, `${fired ? 'fire' : 'throw'} ${withArticle(item)}`),
  struck: ({ actor, item }) => `the ${item} strikes ${the(actor)}`,
  caught: ({ actor, item }) => does(actor, `pluck the ${item} from the air`),
  elbereth: ({ state }) => ELBERETH[state],
  prayed: ({ answer }) => PRAYER[answer],
  lifeSaved: ({ actor }) => `${whose(actor)} amulet turns death aside`,
  used: ({ actor, manner, item }) => does(actor, `${manner} ${withArticle(item)}`),
};
