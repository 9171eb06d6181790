import type { Attempt, BoardSquare, EnPassant } from "fenlint/files";
import { svg } from "../dom";
import type { Words } from "../words/english";

const SIZE = 100;
const FILES = [..."abcdefgh"];
const RANKS = [..."87654321"];

export const EMPTY_BOARD = FILES.flatMap((file) => RANKS.map((rank) => ({ square: file + rank, piece: null })));

export interface Scene {
  /** The squares that could be read. Each other gets a question mark. */
  squares: Pick<BoardSquare, "square" | "piece">[];
  flagged?: string[];
  enPassant?: EnPassant | null;
  flipped?: boolean;
}

type Point = [number, number];

export function board({ squares, flagged = [], enPassant, flipped }: Scene, words: Words): SVGElement {
  const files = flipped ? FILES.toReversed() : FILES;
  const ranks = flipped ? RANKS.toReversed() : RANKS;
  const centre = ([file = "", rank = ""]: string): Point => [
    (files.indexOf(file) + 0.5) * SIZE,
    (ranks.indexOf(rank) + 0.5) * SIZE,
  ];

  const cells = ranks.flatMap((rank, row) =>
    files.map((file, column) => {
      const square = file + rank;
      const cell = squares.find((other) => other.square === square);
      const shade = (row + column) % 2 ? "dark" : "light";
      return svg(
        "g",
        { transform: `translate(${column * SIZE} ${row * SIZE})`, "data-square": square },
        svg("rect", { width: SIZE, height: SIZE, class: cell ? shade : "unread" }),
        svg("rect", {
          x: 4,
          y: 4,
          width: SIZE - 8,
          height: SIZE - 8,
          class: flagged.includes(square) ? "mark flagged" : "mark",
        }),
        square === enPassant?.square && svg("circle", { cx: SIZE / 2, cy: SIZE / 2, r: SIZE / 4, class: "passed" }),
        cell?.piece && svg("use", { href: `#${cell.piece.role}`, class: `man ${cell.piece.color}` }),
        !cell && svg("text", { x: SIZE / 2, y: SIZE / 2 }, "?"),
      );
    }),
  );
  const coordinates = [
    ...files.map((file, column) => svg("text", { x: (column + 0.5) * SIZE, y: 8 * SIZE + 22 }, file)),
    ...ranks.map((rank, row) => svg("text", { x: -20, y: (row + 0.5) * SIZE }, rank)),
  ];
  const arrows = enPassant?.attempts.flatMap((attempt) => capture(attempt, enPassant.square ?? "", centre)) ?? [];
  const attributes = {
    class: "board",
    viewBox: "-36 0 836 840",
    role: "img",
    "aria-label": words.describeBoard(squares.flatMap(({ square, piece }) => (piece ? [{ square, ...piece }] : []))),
  };
  return svg("svg", attributes, ...cells, ...coordinates, ...arrows);
}

/** The capture as an arrow and, where it fails, the line from the attacker to the king. */
function capture({ from, attacker, king }: Attempt, to: string, centre: (square: string) => Point): SVGElement[] {
  const [[x, y], [toX, toY]] = [centre(from), centre(to)];
  const arrow = svg("path", {
    d: "M22 -9H96V-25L135 0L96 25V9H22Z",
    transform: `translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`,
    class: attacker ? "capture fails" : "capture",
  });
  if (!attacker || !king) {
    return [arrow];
  }
  const [[x1, y1], [x2, y2]] = [centre(attacker), centre(king)];
  return [svg("line", { x1, y1, x2, y2, class: "attack" }), arrow];
}

export function lightSquares(drawn: Element, squares: string[]): void {
  for (const group of drawn.querySelectorAll<SVGElement>("[data-square]")) {
    group.querySelector(".mark")?.classList.toggle("lit", squares.includes(group.dataset.square ?? ""));
  }
}
