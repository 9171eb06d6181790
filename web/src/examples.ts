/** The five of `fenlint explain --example`. A test holds them equal. */
export const EXAMPLES = {
  e4: "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1",
  start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
  capture: "rnbqkbnr/ppp1p1pp/8/3pPp2/8/8/PPPP1PPP/RNBQKBNR w KQkq f6 0 3",
  pinned: "8/8/8/8/k2Pp2R/8/8/4K3 b - d3 0 40",
  errors: "rnbqkbnr/ppppppp/8/8/4X3/8/PPPP1PPP/RNBQKBNR B KQkq e9 0 1",
} as const;

export type Example = keyof typeof EXAMPLES;
