import { bareNode, bin, timeProcess } from '../measure.mjs';

export default function* rows() {
  yield {
    work: 'spells on a dump',
    ours: timeProcess([bin, 'spells', 'examples/wizard.txt']),
    against: 'node -e 0',
    peer: bareNode(),
    atMost: 2,
  };
}
