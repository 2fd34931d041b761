import { failPercent, nethack36 } from 'spellwright/nethack';

document.title = `${failPercent(nethack36, { role: 'wizard', level: 7, int: 16 }, 'sleep')}%`;
