/** A refusal says what it is about in fields of its own, so that no script has to read its message. */

import { expect, test } from "./support/fixtures.js";

const WIDGET = '<hold-to-jump models="mario"></hold-to-jump>';

/** Runs `call` on the module in the page, and returns all that its `Error` holds. */
const refusalOf = (page, call) =>
  page.evaluate(`import("./hold-to-jump.js").then(${call}).catch((error) =>
    ({ ...error, isError: error instanceof Error, message: error.message }))`);

test("a refusal from Rust has its kind, field and place", async ({ page, open }) => {
  await open(WIDGET);
  const call = ({ simulate }) => simulate({ model: "mario", input: "2:J 3:Q" });
  expect(await refusalOf(page, call)).toMatchObject({
    isError: true,
    message: expect.stringMatching(/^input: run 2, "3:Q", has an unknown button/),
    kind: "invalid",
    field: "input",
    place: { run: 2 },
  });
});

test("a refusal is the same from a worker as from the page", async ({ page, open }) => {
  await open(WIDGET);
  let workers = 0;
  page.on("worker", () => workers++);
  // Trailing spaces change nothing but the size, and only a large file is read in a worker.
  const read = (spaces) =>
    `({ readLevel }) => readLevel(new TextEncoder().encode("S..\\n#?#" + " ".repeat(${spaces})))`;
  const inPlace = await refusalOf(page, read(0));
  expect(inPlace).toMatchObject({
    isError: true,
    kind: "unknown-name",
    field: "level",
    place: { row: 2, column: 2 },
  });
  expect(workers).toBe(0);
  expect(await refusalOf(page, read(400_000))).toEqual(inPlace);
  expect(workers).toBe(1);
});
