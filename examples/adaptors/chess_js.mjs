// chess.js, for `fenlint conformance -- node chess_js.mjs`.

import { createInterface } from "node:readline";
import { Chess } from "chess.js";

/** The FEN after the moves of `FEN` or `FEN moves e2e4 ...`. */
function play(line) {
  const [fen, moves] = line.split(" moves ");
  const game = new Chess(fen);
  for (const move of moves?.split(" ") ?? []) {
    game.move({ from: move.slice(0, 2), to: move.slice(2, 4), promotion: move[4] });
  }
  return game.fen();
}

for await (const line of createInterface({ input: process.stdin })) {
  try {
    console.log(play(line));
  } catch {
    console.log("error");
  }
}
