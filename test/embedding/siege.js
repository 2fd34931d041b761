// Stands a sturdy hero beside the example game's shaman, and prints the energy that its casts leave it, as logged.
import { Game } from './src/game.js';

const game = new Game(1);
game.player.hp = game.player.maxHp = 5_000;
game.spawnAround(game.player, 'orc shaman', 1);
for (let turn = 0; turn < 60; turn++) game.command({});
console.log(JSON.stringify(game.log.flatMap((line) => /\(Pw (\d+)\//.exec(line)?.[1] ?? []).map(Number)));
