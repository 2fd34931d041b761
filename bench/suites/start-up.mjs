import { BARE_NODE, bin, timeInTurn } from '../measure.mjs';

export default function* rows() {
  yield {
    work: 'spells on a dump',
    ...timeInTurn([bin, 'spells', 'examples/wizard.txt'], BARE_NODE),
    against: 'node -e 0',
    atMost: 3,
  };
}
