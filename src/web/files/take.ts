import { LIMITS } from '../../base/limits.ts';
import { lookUp } from '../../base/names.ts';
import { rulesetNamed } from '../../index.ts';
import { usualOfKind } from '../../present/games.ts';
import { readHero } from '../hero/read.ts';
import { viewFor } from '../shell/views.ts';
import { keepRaces, pack, raceFile, racesIn } from '../state/own-rules.ts';
import { change, rules, state } from '../state/store.ts';
import { textOf } from '../ui/files.tsx';
import { openFight } from '../views/arena/held.ts';
import { askOnce, inWorker } from '../work/workers.ts';
import { kindOf } from './kind.ts';
import { tellOfPack } from './pack-changes.tsx';
import { choicesWithout } from './remove-pack.ts';

export { removePack } from './remove-pack.ts';

// What each kind of file does to the page. A file that is refused changes nothing.

/** The pack becomes the chosen rules. */
export async function takePack(file: File): Promise<void> {
  const text = await textOf(file);
  const answer = await askOnce({ ask: 'list', pack: text });
  const { id } = rulesetNamed(answer.rules);
  const forgotten = await choicesWithout(state.value.pack, text);
  tellOfPack(text);
  change({
    ...forgotten,
    rules: id,
    view: viewFor(id, state.value.view),
    pack: { name: answer.pack ?? id, rules: id, text, isChosen: true },
    compare: { ...state.value.compare, against: undefined },
  });
}

export async function takeRaces(file: File): Promise<void> {
  const text = await textOf(file);
  const id = usualOfKind('races');
  const { races } = await askOnce({ ask: 'races', rules: id, races: text });
  const name = await keepRaces(file.name, text);
  const { tome, view } = state.value;
  const isKnown = races.some((race) => lookUp([race], tome.monster));
  const monster = isKnown ? tome.monster : (races.at(-1)?.name ?? tome.monster);
  change({
    rules: id,
    view: viewFor(id, view),
    tome: { ...tome, monster, raceFile: name, picked: undefined, beside: undefined },
  });
}

/** A scenario or a save opens in the Arena. */
async function takeFight(file: File): Promise<void> {
  const text = await textOf(file);
  const own = {
    rules: rules.value,
    pack: pack.value?.text,
    raceFile: raceFile.value,
    races: await racesIn(raceFile.value),
  };
  const fight = await inWorker((worker) => worker.load(text, own));
  openFight({ ...fight, file: file.name.slice(0, LIMITS.nameLength) });
}

export async function takeAnyFile(file: File): Promise<void> {
  const text = await textOf(file);
  const takers = { dump: () => readHero(text), pack: takePack, races: takeRaces, fight: takeFight };
  await takers[kindOf(file.name, text)](file);
}
