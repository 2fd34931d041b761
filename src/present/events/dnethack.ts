import type { EncounterEvent } from '../../engine/index.ts';
import { counted } from '../figures.ts';
import { does, the, type Wording } from './grammar.ts';

const UPHEAVALS: Readonly<Record<EncounterEvent<'upheaved'>['kind'], string | undefined>> = {
  quake: 'the floor heaves and splits',
  darkness: 'the light around you goes out',
  stench: 'you reek so badly that any other monster backs away',
  boulder: 'a boulder lands on you',
  'iron ball': 'an iron ball lands on you',
  weapons: 'blades and points rain down on you',
  gas: 'a cloud of poison gas wells up around you',
  gust: 'you are flung through the air',
  // What comes of these is told by other events.
  web: undefined,
  pit: undefined,
  aggravate: undefined,
};

export const dnethackWording: Wording<'upheaved' | 'pushed' | 'dragged' | 'returnDue' | 'returned'> = {
  upheaved: ({ kind }) => UPHEAVALS[kind],
  pushed: ({ actor, filledPit }) => does(actor, `roll the boulder ${filledPit ? 'into the pit' : 'ahead'}`),
  dragged: ({ actor }) => does(actor, 'lose a turn hauling the ball along'),
  returnDue: ({ actor, turns }) => `${the(actor)} will be back in ${counted(turns, 'turn')}`,
  returned: ({ actor, level, list }) =>
    does(actor, `are back from the dead, at level ${level} and with the ${list} list`),
};
