import { expect } from "@playwright/test";
import { E4, E4_LEGAL, KINGS, START, test } from "./support";

test.beforeEach(({ page }) => page.getByRole("tab", { name: "Check" }).press("ArrowRight"));

async function compare(page, first, second) {
  await page.locator("#first").fill(first);
  await page.locator("#second").fill(second);
  return page.locator("#comparison");
}

/** Runs in the page: the widths at which some character of a box is not where its mirror has it. */
function misalignedWidths([id, widths]) {
  const box = document.getElementById(id);
  const isMisplaced = (piece, index) => {
    const { left, top, width, height } = piece.getBoundingClientRect();
    return document.caretPositionFromPoint(left + width / 4, top + height / 2).offset !== index;
  };
  return widths.filter((width) => {
    document.body.style.width = `${width}px`;
    return [...box.previousElementSibling.children].slice(0, -1).some(isMisplaced);
  });
}

const lit = async (page, id) => (await page.locator(`#${id}-editor .lit`).allTextContents()).join("");

test("two FENs are compared, in a tab that the keyboard reaches", async ({ page }) => {
  await expect(page.locator("#comparison")).toContainText("Same record, spelled differently");
  await expect(await compare(page, E4, E4.replace("KQkq", "KQk"))).toContainText("castle with a8");
  await expect(await compare(page, E4, "nonsense")).toContainText("Not compared");
  await expect(await compare(page, E4, "")).toContainText("Paste a FEN");
});

test("only equal texts are identical", async ({ page }) => {
  await expect(await compare(page, START, START)).toHaveText("Identical");
  const comparison = await compare(page, START, START.replace("KQkq - 0 1", "QKqk - 0 0"));
  await expect(comparison.getByRole("heading")).toHaveText("Same record, spelled differently");
  expect([await lit(page, "first"), await lit(page, "second")]).toEqual(["KQkq1", "QKqk0"]);
});

test("four fields have no move number, and an EPD line is compared", async ({ page }) => {
  const four = E4_LEGAL.replace(" 0 1", "");
  await expect(await compare(page, four, `${four} 0 7`)).toContainText("The move number is not written in the first");
  await expect(await compare(page, `${four} bm e5; id "x";`, E4)).toContainText("Same record");
  await expect(page.locator("#boards .finding")).toHaveCount(0);
});

test("the highlights lie on their characters at every width", async ({ page }) => {
  await page.setViewportSize({ width: 420, height: 800 });
  // A zoomed page has widths between whole pixels.
  const widths = Array.from({ length: 400 }, (_, quarters) => 320 + quarters / 4);
  expect(await page.evaluate(misalignedWidths, ["first", widths])).toEqual([]);
});

test("the field that differs is named", async ({ page }) => {
  await expect(await compare(page, E4, E4_LEGAL)).toContainText("The en-passant fields e3 and -");
  await expect(await compare(page, E4, E4.replace("KQkq", "KQk"))).toContainText("The castling fields KQkq and KQk");
});

test("other spaces or quotes are not called identical", async ({ page }) => {
  for (const other of [`"${START}"`, ` ${START} `, "position startpos"]) {
    await expect(await compare(page, START, other)).toHaveText(/^Same FEN, with other spaces, quotes or text/);
  }
});

test("with a command or a game on one side, the boards show what was compared", async ({ page }) => {
  const boards = () => page.locator("#boards .board").evaluateAll((all) => all.map((board) => board.ariaLabel));
  for (const game of ["position startpos moves e2e4", "1. e4", `[FEN "${START}"]\n\n1. e4 *`]) {
    await expect(await compare(page, game, E4)).toContainText("Same FEN");
    const [first, second] = await boards();
    expect([first, first.includes("white pawn e4")]).toEqual([second, true]);
    await expect(page.locator("#boards .fen")).toHaveText([E4]);
    await expect(page.locator("#boards .finding")).toHaveCount(0);
  }
});

test("bare boards are compared, and one that is turned round is said to be", async ({ page }) => {
  await expect(await compare(page, KINGS, `${KINGS} b - - 3 9`)).toContainText("Same board");
  await expect(await compare(page, KINGS, "3K4/3P4/8/8/8/8/8/3k4")).toContainText("the other turned round");
  await expect(page.locator("#boards .flagged")).toHaveCount(12);
  await expect(page.locator("#boards .finding")).toHaveCount(0);
});

test("the reader says what must agree, and whether mirrors do", async ({ page }) => {
  const comparison = await compare(page, `${KINGS} w - - 0 1`, "4k3/4p3/8/8/8/8/8/4K3 b - - 0 1");
  await expect(comparison).toContainText("Different positions");
  await page.getByLabel("colour mirrors").check();
  await expect(comparison).toHaveText("Colour mirrors of each other");
  await compare(page, `${KINGS} w - - 0 1`, `${KINGS} b - - 0 1`);
  await page.locator("#sameness select").selectOption("The board alone");
  await expect(comparison).toContainText("Same board");
});

test("another best move is not called a spelling", async ({ page }) => {
  const comparison = await compare(page, `${KINGS} w - - bm e4;`, `${KINGS} w - - bm e3;`);
  await expect(comparison.getByRole("heading")).toHaveText("Same position, with other operations");
});
