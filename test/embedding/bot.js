// Plays the example game once for each seed given: casts at whatever it sees, or else makes for the lich.
import { Game } from './src/game.js';

function choose({ player, dungeon, lich, scheduler }, seesFoe) {
  if (seesFoe && player.energy >= 10 && !player.suffers('stunned')) {
    return { cast: scheduler.getTime() % 2 ? 'force bolt' : 'magic missile' };
  }
  const { x, y } = dungeon.stepToward(player, lich);
  return { move: [x - player.x, y - player.y] };
}

function play(seed) {
  const game = new Game(Number(seed));
  for (let left = 2000; left > 0 && !game.ending; left--) {
    game.command(choose(game, game.monstersSeen().length > 0));
  }
  return { ending: game.ending, log: game.log };
}

console.log(JSON.stringify(process.argv.slice(2).map(play)));
