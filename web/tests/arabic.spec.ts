import { expect } from "@playwright/test";
import { PHRASES } from "../src/words/arabic-rules";
import { count } from "../src/words/arabic-terms";
import { fenlint, shownFor, test } from "./support";

test.use({ locale: "ar-EG" });

test("every case of every rule has its Arabic, phrased from its own facts alone", () => {
  const cases = fenlint("rules").flatMap(({ rule, cases }) =>
    cases.map((known) => [`${rule}/${known.case}`, known.args]),
  );
  expect(Object.keys(PHRASES).sort()).toEqual(cases.map(([name]) => name).sort());
  for (const [name, args] of cases) {
    const facts = new Proxy(
      {},
      {
        get(_, fact) {
          expect(args, name).toContain(fact);
          return [1];
        },
      },
    );
    for (const text of PHRASES[name](facts as never)) {
      expect(text, name).toMatch(/\p{Script=Arabic}/u);
    }
  }
});

test("nouns agree with their numbers", () => {
  const counted = [1, 2, 7, 11, 100, 103].map((n) => count(n, "square"));
  expect(counted).toEqual(["مربع واحد", "مربعان", "7 مربعات", "11 مربعًا", "100 مربع", "103 مربعات"]);
  expect([count(1, "square", "object"), count(2, "square", "genitive")]).toEqual(["مربعًا واحدًا", "مربعين"]);
});

test("the browser's language chooses Arabic, right to left, with FENs and the board left to right", async ({
  page,
}) => {
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await page.locator("[data-example=errors]").click();
  await expect(page.locator("#findings .message").first()).toHaveText("يغطي الصف السابع 7 مربعات، والمطلوب 8");
  await expect(page.locator("#fen")).toHaveCSS("direction", "ltr");
  const [a1, h1] = await Promise.all(
    ["a1", "h1"].map((square) => page.locator(`#board [data-square=${square}]`).boundingBox()),
  );
  expect(a1.x).toBeLessThan(h1.x);

  await page.getByRole("button", { name: "English" }).click();
  await expect(page.locator("html")).toHaveAttribute("dir", "ltr");
  await expect(page.locator("#findings .message").first()).toHaveText("Rank 7 covers 7 squares, not 8");
});

test("no English and no gap is left in what real inputs show", async ({ page }) => {
  const generated = ["broken", "well-formed", "en-passant"].flatMap((kind) =>
    fenlint("generate", "--kind", kind, "--count", "60"),
  );
  const texts = [...fenlint("rules").map(({ bad }) => bad), ...generated.map(({ input }) => input)];
  const prose = (await shownFor(page, texts)).flatMap((shown) => shown.prose);
  expect(prose.filter((text) => /[A-Za-z]/.test(text.replace(/X-FEN|FEN|PGN|EPD/g, "")))).toEqual([]);
});
