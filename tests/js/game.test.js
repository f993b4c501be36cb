import assert from "node:assert/strict";
import { describeGame, listRuns } from "../../static/play/game-story.js";
import { gameLink } from "../../static/play/game-link.js";
import { Game } from "../../static/play/game.js";
import { shuffled } from "../../static/hanoi/position.js";
import { clearance, layOutTowers } from "../../static/hanoi/tower-layout.js";

function newGame(start, goal, findWay) {
  const game = new Game();
  game.open([start], goal, findWay);
  game.hand.layout = layOutTowers(900, 450, start.length);
  return game;
}

const press = (game, pegs) => [...pegs].forEach((peg) => game.choose(Number(peg)));
const loaded = () => new Promise((resolve) => setTimeout(resolve));

function settle(game) {
  for (let frames = 0; game.moving; frames++) {
    assert.ok(frames < 1000);
    game.tick(1 / 60);
  }
}

function seeded(seed) {
  return () => (seed = seed * 16807 % 2147483647) / 2147483647;
}

Deno.test("an illegal move changes nothing and names its rule", () => {
  const game = newGame([1, 1, 1], [3, 3, 3]);
  press(game, "1212");
  assert.deepEqual([game.here, game.made, game.hand.disc], [[2, 1, 1], 1, 0]);
  assert.match(describeGame(game), /Disc 2 cannot go on disc 1.*never sits on a smaller/);
  game.pickUp(1, 3);
  assert.match(describeGame(game), /Disc 3 is under disc 2.*one disc moves at a time/);
  press(game, "3");
  assert.match(describeGame(game), /Peg 3\* is empty/);
  press(game, "11");
  assert.deepEqual([game.made, game.objection], [1, null]);
});

Deno.test("undo and redo retrace the game, and a new move replaces what was undone", () => {
  const game = newGame([1, 1], [3, 3]);
  press(game, "1213");
  game.step(-1);
  assert.deepEqual(game.here, [2, 1]);
  game.step(1);
  assert.deepEqual(game.here, [2, 3]);
  game.step(-1);
  press(game, "23");
  game.step(1);
  assert.deepEqual(game.history.visited, [[1, 1], [2, 1], [3, 1]]);
  assert.equal(game.history.trail.slice(0, game.made), "31");
});

Deno.test("finishing takes the solver's way, not the moves that were undone", async () => {
  const game = newGame([1, 1], [3, 3], (from) => {
    assert.deepEqual(from, [2, 1]);
    return Promise.resolve([[2, 1, 3], [1, 2, 3]]);
  });
  press(game, "1223");
  game.step(-1);
  game.play();
  await loaded();
  settle(game);
  assert.deepEqual(game.history.visited, [[1, 1], [2, 1], [2, 3], [3, 3]]);
  assert.ok(game.finished);
});

Deno.test("help is in the link until the game starts over, whatever is undone", () => {
  const game = newGame([1, 1], [3, 3]);
  const help = () => {
    const { hinted, helped } = gameLink(game, { source: 1, target: 3, longestTrail: 9 });
    return [hinted, helped];
  };
  press(game, "12");
  game.history.noteHelp();
  assert.deepEqual(help(), [false, 2]);
  press(game, "13");
  game.undo();
  assert.deepEqual(help(), [false, 2]);
  press(game, "13");
  assert.deepEqual(help(), [false, 2]);
  game.history.noteHelp();
  game.restart();
  press(game, "12");
  assert.deepEqual(help(), [false, null]);
});

Deno.test("the solver's moves are still help when they are undone and made again by hand", async () => {
  const game = newGame([1], [3], () => Promise.resolve([[1, 1, 3]]));
  game.step(1);
  await loaded();
  game.undo();
  press(game, "13");
  assert.deepEqual([game.solved, game.history.unaided], [true, 0]);
});

Deno.test("a hint still counts after starting over and redoing the moves that led to it", () => {
  const game = newGame([1, 1], [3, 3]);
  press(game, "1213");
  game.history.noteHelp();
  game.restart();
  game.end();
  press(game, "23");
  assert.deepEqual([game.solved, game.history.unaided], [true, 2]);
});

Deno.test("a hint does not count against moves that were made before it and are only redone", () => {
  const game = newGame([1, 1], [3, 3]);
  press(game, "121323");
  game.undo();
  game.undo();
  game.history.noteHelp();
  game.end();
  assert.deepEqual([game.made, game.history.unaided], [3, 3]);
  game.undo();
  press(game, "23");
  assert.deepEqual([game.made, game.history.unaided], [3, 2]);
});

Deno.test("help stays in a link that has no room for the moves", () => {
  const game = newGame([1, 1], [3, 3]);
  game.history.noteHelp();
  press(game, "1213");
  assert.ok(gameLink(game, { source: 1, target: 3, longestTrail: 1 }).hinted);
});

Deno.test("undone moves are in the link, as far as it has room", () => {
  const game = newGame([1, 1], [3, 3]);
  const moves = (longestTrail) => {
    const { position, trail, rest } = gameLink(game, { source: 1, target: 3, longestTrail });
    return [position, trail, rest];
  };
  press(game, "122331");
  game.undo();
  assert.deepEqual(moves(9), ["31", "31", "2"]);
  assert.deepEqual(moves(2), ["31", "31", null]);
  assert.deepEqual(moves(1), ["31", null, null]);
});

Deno.test("a way that arrives after another move was made is dropped", async () => {
  const game = newGame([1], [3], () => Promise.resolve([[1, 1, 3]]));
  game.play();
  press(game, "12");
  await loaded();
  assert.deepEqual([game.history.visited, game.playing], [[[1], [2]], false]);
});

Deno.test("however it is pulled about, a disc never passes through a peg and comes to rest", () => {
  const random = seeded(7);
  const game = newGame([1, 1, 2, 3, 1], [3, 3, 3, 3, 3]);
  const { hand } = game;
  const pegXs = [1, 2, 3].map(hand.layout.pegX);
  for (let frame = 0; frame < 6000; frame++) {
    const roll = random();
    if (roll < 0.06) game.choose(1 + Math.floor(random() * 3));
    else if (roll < 0.2) hand.pull({ x: random() * 1100 - 100, y: random() * 650 - 100 });
    game.tick(1 / 60);
    for (const { foot } of hand.loose.values()) {
      assert.ok(foot.y <= clearance(hand.layout) + 1e-6 || pegXs.includes(foot.x));
      assert.ok(foot.y <= hand.layout.baseY);
    }
  }
  game.put();
  settle(game);
  assert.ok(game.made > 20);
  assert.equal(hand.loose.size, 0);
});

Deno.test("with reduced motion a move is over in two frames", () => {
  const game = newGame([1, 1], [3, 3]);
  game.still = true;
  press(game, "12");
  game.tick(0.001);
  game.tick(0.001);
  assert.ok(!game.moving);
});

Deno.test("a shuffle is never the goal", () => {
  const random = seeded(3);
  const pegs = new Set(Array.from({ length: 50 }, () => shuffled([3], random)[0]));
  assert.deepEqual([...pegs].sort(), [1, 2]);
});

Deno.test("a goal's discs are listed in runs", () => {
  assert.equal(listRuns([7, 5, 4, 3, 1]), "1, 3–5, 7");
});
