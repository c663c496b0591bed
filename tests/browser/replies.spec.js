import { expect, test } from "./support/fixtures.js";
import {
  accept,
  button,
  copiedBy,
  go,
  makeCall,
  rollFaces,
  rows,
  seatBo,
  seatPlayers,
  shownLink,
} from "./support/gm.js";
import { storedRecords } from "./support/storage.js";

test("a reply to an unknown call offers to copy itself, and stores nothing", async ({ page: gm, openProfile }) => {
  const bo = await seatBo(openProfile, await makeCall(gm, { check: "Will", target: 15 }));
  await rollFaces(bo, 8);
  const reply = await shownLink(bo);
  const safari = await openProfile(reply);
  await expect(safari.getByRole("alert")).toContainText("not made in this browser");
  expect(await copiedBy(safari, "Copy this reply")).toBe(reply);
  expect(await storedRecords(safari)).toEqual({});
});

test("a reply can be removed, and Undo brings it back", async ({ page: gm, openProfile }) => {
  const players = await seatPlayers(openProfile, await makeCall(gm, { check: "Will", target: 15 }), "0");
  for (const player of players) {
    await rollFaces(player, 8);
    await accept(gm, await shownLink(player), "Add to the call");
  }
  await button(gm, /^Remove the reply of Tamsin/).click();
  await expect(rows(gm, "Replies")).toHaveText([/Bo/]);
  await button(gm, "Undo").click();
  await expect(rows(gm, "Replies")).toHaveText([/Tamsin/, /Bo/]);
});

test("of two replies pasted at once, the second waits its turn", async ({ page: gm, openProfile }) => {
  const replies = [];
  for (const player of await seatPlayers(openProfile, await makeCall(gm, { check: "Will", target: 15 }), "0")) {
    await rollFaces(player, 8);
    replies.push(await shownLink(player));
  }
  await go(gm, "#/open");
  await gm.getByLabel(/^Paste a link/).fill(replies.join("\nand mine: "));
  await expect(gm.getByRole("alert")).toContainText("1 more link");
  await button(gm, "Add to the call").click();
  await button(gm, "Open the next").click();
  await button(gm, "Add to the call").click();
  await expect(rows(gm, "Replies")).toHaveText([/Tamsin/, /Bo/]);
  await expect(gm.getByRole("alert")).toHaveCount(0);
});

test("an opened reply to a hidden call keeps its target and verdict covered", async ({ page: gm, openProfile }) => {
  const bo = await seatBo(openProfile, await makeCall(gm, { check: "Will", target: 87, mode: "Hidden" }));
  await rollFaces(bo, 12);
  await go(gm, await shownLink(bo));
  await expect(gm.locator(".total")).toHaveText("12");
  await expect(gm.getByRole("main")).not.toContainText(/87|failure/i);
  await button(gm, "Uncover results").click();
  await expect(gm.getByRole("main")).toContainText(/Critical failure.*DC 87/);
});

for (const mode of ["Open", "Secret"]) {
  test(`on a small phone the way to send an answer is in view: ${mode}`, async ({ page: gm, openProfile }) => {
    const link = await makeCall(gm, { check: "Reflex, Acrobatics", label: "The bridge gives way", target: 15, mode });
    for (const player of await seatPlayers(openProfile, link, "3")) {
      await player.setViewportSize({ width: 360, height: 640 });
      if (mode === "Open") await button(player, /^Roll/).tap();
      for (const sight of [button(player, "Copy link"), button(player, "QR code"), player.locator(".total, .huge")]) {
        await expect(sight).toBeInViewport({ ratio: 1 });
      }
      await expect(button(player, /^Copy/)).toHaveCount(1);
      await expect(button(player, /^Roll(?! again)/)).toHaveCount(0);
      if (mode === "Secret") continue;
      // The card is now taller than the panel.
      await button(player, "Edit").tap();
      await expect(button(player, "Copy link")).toBeInViewport({ ratio: 1 });
    }
  });
}
