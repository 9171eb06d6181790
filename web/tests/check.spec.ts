import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { check } from "fenlint";
import { E4, E4_LEGAL, KINGS, ROOT, START, sharedCases, shownFor, test, UPSIDE_DOWN } from "./support";

const lit = (page) =>
  page.locator("#board [data-square]:has(.lit)").evaluateAll((all) => all.map((square) => square.dataset.square));

test("opens on the standard's example, with both spellings to copy", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await expect(page.locator("#fen")).toHaveValue(E4);
  await expect(page.locator("#verdict mark")).toHaveText(["e3", "-"]);
  await expect(page.locator("#board .man")).toHaveCount(32);
  await expect(page.locator("#fields dl > div").nth(1)).toContainText("Black to move");
  await page.getByRole("group", { name: "Legal-only spelling" }).getByRole("button").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(E4_LEGAL);
});

test("the five examples are the program's", async ({ page }) => {
  const program = readFileSync(`${ROOT}/src/cli/args.rs`, "utf8");
  for (const [name, arrows, attacks, men] of [
    ["start", 0, 0, 32],
    ["e4", 0, 0, 32],
    ["capture", 1, 0, 32],
    ["pinned", 1, 1, 5],
    ["errors", 0, 0, 30],
  ] as const) {
    await page.locator(`[data-example=${name}]`).click();
    expect(program).toContain(`"${await page.locator("#fen").inputValue()}"`);
    await expect(page.locator("#board .capture")).toHaveCount(arrows);
    await expect(page.locator("#board .attack")).toHaveCount(attacks);
    await expect(page.locator("#board .man")).toHaveCount(men);
  }
});

test("the page shows what the package finds in the syntax and en-passant cases", async ({ page }) => {
  const texts = sharedCases().filter((text) => !check(text).afterMoves);
  const wanted = texts.map((text) => {
    const { diagnostics, enPassant } = check(text);
    const isAtFault = (_, index) => diagnostics.some(({ start, end }) => start <= index && index < end);
    return {
      rules: diagnostics.map(({ rule }) => rule),
      underlined: text.split("").filter(isAtFault).join(""),
      verdict: enPassant?.verdict,
      spellings: [...new Set([enPassant?.spellings.standard, enPassant?.spellings.legal])].filter(Boolean),
      failing: enPassant?.attempts.map(({ outcome }) => outcome !== "legal") ?? [],
    };
  });
  expect(wanted.length).toBeGreaterThan(500);
  expect(await shownFor(page, texts)).toEqual(wanted);
});

test("underlines and fixes land in the right place after an emoji", async ({ page }) => {
  await page.locator("#fen").fill("😀k3/8/8/8/8/8/8/4K3 W - - 0 0");
  await expect(page.locator("#fen-editor .error")).toHaveText(["😀", "W"]);
  await expect(page.locator("#fen-editor .warning")).toHaveText(["0"]);
  // A click on the left of the underlined letter puts the text cursor just before that letter.
  const { x, y, height } = await page.locator("#fen-editor .error").nth(1).boundingBox();
  await page.mouse.click(x + 1, y + height / 2);
  expect(await page.locator("#fen").evaluate((box: HTMLTextAreaElement) => box.value.slice(box.selectionStart))).toBe(
    "W - - 0 0",
  );

  await page.locator("[data-rule=invalid-side] button").click();
  await expect(page.locator("#fen")).toHaveValue("😀k3/8/8/8/8/8/8/4K3 w - - 0 0");
  await expect(page.locator("#findings .kind strong")).toHaveText([/Error/, /Warning/]);
});

test("results follow each keystroke", async ({ page }) => {
  await page.locator("#fen").press("End");
  await page.keyboard.type("x");
  await expect(page.locator("#status")).toContainText("1 error");
  await page.keyboard.press("Backspace");
  await expect(page.locator("#status")).toContainText("No problems found");
});

test("pointing at or focusing a diagnostic or a character lights its squares", async ({ page }) => {
  await page.locator("#fen").fill("4k3/8/8/8/8/P7/PP6/4K3 w - - 0 40");
  await page.locator("#findings li").focus();
  expect(await lit(page)).toEqual(["a3", "a2", "b2"]);
  const { x, y, width, height } = await page.locator("#fen-editor .mirror span").nth(2).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  expect(await lit(page)).toEqual(["f8", "g8", "h8"]);
  await page.locator("#fen").press("Home");
  await page.keyboard.press("ArrowRight");
  expect(await lit(page)).toEqual(["e8"]);
});

test("the board flips, and the Chess960 switch clears what it should", async ({ page }) => {
  await page.getByRole("button", { name: "Flip" }).click();
  await expect(page.locator("#board [data-square]").first()).toHaveAttribute("data-square", "h1");
  await page.locator("#fen").fill("4k3/8/8/8/8/8/8/1R4K1 w Q - 0 40");
  await expect(page.locator("#findings")).not.toContainText("variant");
  await page.getByRole("button", { name: "Read as Chess960" }).click();
  await expect(page.getByRole("switch")).toBeChecked();
  await expect(page.locator("#findings li")).toHaveCount(0);
});

test("a dash has its spelling to copy, and the card says so where there is none", async ({ page }) => {
  const card = page.locator("#verdict");
  await page.getByRole("button", { name: "Start" }).click();
  await expect(card.locator(".fen")).toHaveText([START]);
  await expect(card.getByRole("button", { name: "Copy" })).toHaveCount(1);

  await page.locator("#fen").fill(E4_LEGAL);
  await expect(card.getByRole("group", { name: "Legal-only spelling" })).toContainText(E4_LEGAL);
  await expect(card).toContainText("depends on the last move");
  await page.locator("#fen").fill(`${KINGS} w - e6 0 9`);
  await expect(card).toContainText("no FEN to copy");
  await page.getByRole("button", { name: "Several errors" }).click();
  await expect(card).toContainText("no verdict until the board");
});

test("pasted text that is no single FEN gets one answer", async ({ page }) => {
  await page.locator("#fen").fill("https://www.chess.com/game/live/123456");
  await expect(page.locator("#findings .message")).toHaveText(["This web address holds no FEN"]);

  await page.locator("#fen").fill('[Event "Club night"]\n[White "?"]');
  await expect(page.locator("#status")).toContainText("the usual starting position");
  await expect(page.locator("#board .man")).toHaveCount(32);

  await page.locator("#fen").fill(`[Event "Club night"]\n[FEN "${KINGS} W - - 0 1"]`);
  await expect(page.locator("#findings .kind")).toContainText(["line 2, column 29"]);

  await page.locator("#fen").fill(`${START}\n${E4}`);
  await expect(page.locator("#findings .message")).toHaveText(["The text holds 2 FENs, not one"]);
  await page.getByRole("button", { name: "Check the text as a file" }).click();
  await expect(page.locator("#file-status")).toContainText("2 records");
});

test("each exact edit that a help names has a button", async ({ page }) => {
  for (const [text, name, wanted] of [
    [`${START};`, "Remove it", START],
    [`${START} and so on`, "Remove it", START],
    [`Diagram ${START}`, "Remove it", START],
    ["tsldklst/bbbbbbbb/8/8/8/8/BBBBBBBB/TSLDKLST w KQkq - 0 1", "may change the position", START],
    [START.replaceAll("/", "-"), "Apply fix", START],
    [
      "rkrbbnnq/pppppppp/8/8/8/8/PPPPPPPP/RKRBBNNQ w HEhe - 0 1",
      "Write CAca",
      "rkrbbnnq/pppppppp/8/8/8/8/PPPPPPPP/RKRBBNNQ w CAca - 0 1",
    ],
  ]) {
    await page.locator("#fen").fill(text);
    await page.locator("#findings").getByRole("button", { name }).first().click();
    await expect(page.locator("#fen")).toHaveValue(wanted);
    await expect(page.locator("#status")).toContainText("No problems found");
  }
});

test("the start with Black to move gets a hint, and no offer of Chess960", async ({ page }) => {
  await page.locator("#fen").fill(START.replace(" w ", " b "));
  await expect(page.locator("#findings li")).toHaveCount(1);
  await expect(page.locator("#check")).not.toContainText("Chess960");
  await page.locator("[data-hint=other-side-to-move]").getByRole("button").click();
  await expect(page.locator("#fen")).toHaveValue(START);
});

test("a hint stands before the warnings, and a button shows its candidate", async ({ page }) => {
  await page.locator("#fen").fill(UPSIDE_DOWN);
  await expect(page.locator("#check .finding .message").first()).toContainText("may be upside down");
  await expect(page.locator("#hints .board")).toHaveCount(2);
  await page.getByRole("button", { name: "Show this position" }).first().click();
  await expect(page.locator("#fen")).toHaveValue(START);
  await expect(page.locator("#board [data-square=e1] .man")).toHaveClass("man white");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.locator("#fen")).toHaveValue(UPSIDE_DOWN);
});

test("only a warning about the position is said to prove it unreachable", async ({ page }) => {
  await page.locator("#fen").fill(START.replace(" w ", " w  "));
  await expect(page.locator("#status")).toHaveText("1 warning.");
  await page.locator("#fen").fill("4k3/8/8/8/8/P7/PP6/4K3 w - - 0 40");
  await expect(page.locator("#status")).toHaveText("1 warning. No legal game reaches this position.");
  await expect(page.locator("#about")).toContainText("other warnings concern only the spelling or the counters");
});

test("check, mate and stalemate are named", async ({ page }) => {
  for (const [fen, said] of [
    ["R3k3/8/8/8/8/8/8/4K3 b - - 0 40", "Black is in check."],
    ["R3k3/8/4K3/8/8/8/8/8 b - - 0 40", "Checkmate"],
    ["k7/2Q5/1K6/8/8/8/8/8 b - - 0 40", "Stalemate"],
  ]) {
    await page.locator("#fen").fill(fen);
    await expect(page.locator("#status")).toContainText(said);
  }
});

test("moves are played, and the board shows where they lead or where they start", async ({ page }) => {
  await page.locator("#fen").fill("position startpos moves e2e4");
  await expect(page.locator("#status")).toContainText("Every move is legal");
  await expect(page.locator("#verdict .fen")).toHaveText([E4, E4_LEGAL]);
  await expect(page.locator("#board [data-square=e4] .man")).toHaveCount(1);
  await page.getByRole("button", { name: "Show the start" }).click();
  await expect(page.locator("#board [data-square=e4] .man")).toHaveCount(0);
  await expect(page.locator("#verdict .fen")).toHaveText([START]);

  await page.locator("#fen").fill("1. f3 e5 2. g4 Qh4#");
  await expect(page.locator("#status")).toContainText("Checkmate");
  await page.locator("#fen").fill("1. e4 Nf6 2. Nf3 Ng8 3. Ng1 Nf6 4. Nf3 Ng8 5. Ng1");
  await expect(page.locator("#verdict")).toContainText(/occurred 3 times.*would count only 2/);
});

test("an illegal move is underlined, however far into the game", async ({ page }) => {
  await page.locator("#fen").fill(`1. e4 {${"a long note ".repeat(60)}} e5\n2. Ke3`);
  await expect(page.locator("#findings .message")).toHaveText(["Ke3 cannot be played: no white king can get to e3"]);
  await expect(page.locator("#fen-editor .error")).toHaveText(["Ke3"]);
  await expect(page.locator("#verdict")).toContainText("Before the illegal move");
  await page.locator("#fen-editor .editor").evaluate((frame) => frame.scrollTo(0, 0));
  await expect(page.locator("#fen-editor .error")).not.toBeInViewport();
  await page.locator("#findings li").focus();
  await expect(page.locator("#fen-editor .error")).toBeInViewport();
});

test("a hint's button changes only the FEN of a pasted game", async ({ page }) => {
  const game = (fen) => `[Event "Club night"]\n[FEN "${fen}"]\n\n1. e4 {best} e5 *`;
  await page.locator("#fen").fill(game(UPSIDE_DOWN));
  await page.getByRole("button", { name: "Show this position" }).first().click();
  await expect(page.locator("#fen")).toHaveValue(game(START));
  await expect(page.locator("#status")).toContainText("Every move is legal");
});

test("two kings of one colour get no button, and two games are offered as a file", async ({ page }) => {
  await page.locator("#fen").fill("4k3/8/8/8/8/8/8/3KK3 w - - 0 1");
  await expect(page.locator("#findings li")).toHaveAttribute("data-rule", "extra-king");
  await expect(page.locator("#findings button")).toHaveCount(0);
  await page.locator("#fen").fill(`[Event "x"]\n[FEN "${E4}"]\n\n1... e5 *\n\n`.repeat(2));
  await expect(page.locator("#findings button")).toHaveText(["Check the text as a file"]);
});

test("for Chess960 rights, the variant is offered before dropping them", async ({ page }) => {
  await page.locator("#fen").fill("4k3/8/8/8/8/8/8/1R4K1 w Q - 0 40");
  await expect(page.locator("#findings .help")).toHaveText(/^If this is Chess960.*remove Q/);
  await expect(page.locator("#findings button")).toHaveText(["Read as Chess960", /may change the position/]);
});

test("a FEN that keeps a warning after its fixes is not called repaired", async ({ page }) => {
  await page.locator("#fen").fill(`${KINGS} W KQ - 0 1`);
  await expect(page.locator("#repaired .caption")).toHaveText("After the safe fixes; warnings remain");
  await page.locator("#fen").fill(`${KINGS} W - - 0 1`);
  await expect(page.locator("#repaired .caption")).toHaveText("Repaired FEN");
});
