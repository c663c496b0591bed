import { crc32 } from "node:zlib";
import { expect, test } from "./support/fixtures.js";
import {
  addSample,
  button,
  field,
  go,
  makeCall,
  result,
  rollFaces,
  scanCode,
  shareCharacter,
  shownLink,
} from "./support/gm.js";
import { BOMB } from "./support/link-data.js";
import { storedRecords } from "./support/storage.js";

const FIREBALL = { check: "Reflex", label: "Fireball", target: 25 };
const heading = (page) => page.getByRole("heading", { level: 1 });

/** A link with the checksum that docs/gm.md describes. */
function withChecksum(route, keys) {
  const covered = Object.entries(keys).map(([key, value]) => `&${key}=${Buffer.byteLength(value)}:${value}`);
  const sum = crc32(route + covered.join("")).toString(36);
  return `${route}?${new URLSearchParams({ sum: sum.padStart(7, "0"), ...keys })}`;
}

test("a second link in a running tab starts clean, and Back returns to the first result", async ({ page }) => {
  await addSample(page);
  await go(page, "#/call?system=pf2e&check=Reflex&target=25&label=Fireball");
  await rollFaces(page, 14);
  await go(page, "#/call?SYSTEM=PF2E&check=will&dc=18&label=Fear&utm_source=chat");
  await expect(heading(page)).toHaveText("Fear");
  await expect(result(page)).toHaveText("");
  await rollFaces(page, 2);
  await expect(result(page)).toContainText("Will: 10 against DC 18, failure");
  await page.goBack();
  await expect(result(page)).toContainText("Reflex: 25 against DC 25, success");
});

test("a pasted link opens, with chat text around it", async ({ page, openProfile }) => {
  const link = await makeCall(page, FIREBALL);
  const player = await openProfile("#/open");
  await player.getByLabel(/^Paste a link/).fill(`[20:14] Sam: room #3, roll (${link}). Good luck!`);
  await expect(heading(player)).toHaveText("Fireball");
});

test("pasted text with no link says so", async ({ page }) => {
  await go(page, "#/open");
  await page.getByLabel(/^Paste a link/).fill("see you at eight");
  await button(page, "Open").click();
  await expect(page.getByRole("alert")).toContainText("no Rollcall link");
});

test("opening a call, a reply or a character stores nothing", async ({ page, openProfile }) => {
  const call = await makeCall(page, FIREBALL);
  const player = await openProfile();
  await addSample(player);
  const character = await shareCharacter(player);
  await go(player, call);
  await rollFaces(player, 14);
  const reply = await shownLink(player);

  for (const device of [page, player]) {
    const before = await storedRecords(device);
    for (const [link, title] of [
      [reply, /reply/],
      [character, /character/],
      [call, "Fireball"],
    ]) {
      await go(device, link);
      await device.reload();
      await expect(heading(device)).toHaveText(title);
    }
    expect(await storedRecords(device)).toEqual(before);
  }
});

test("a link made to the documented checksum opens", async ({ page }) => {
  await go(page, withChecksum("#/call", { v: "1", system: "psr", check: "Stealth", label: "Café", id: "0123456789" }));
  await expect(heading(page)).toHaveText("Café");
});

const FAULTS = {
  "cut short": [(link) => link.slice(0, link.indexOf("target=25") + 8), /cut short/],
  "missing its last character": [(link) => link.slice(0, -1), /cut short/],
  altered: [(link) => link.replace("target=25", "target=15"), /altered/],
  "from a newer version": [(link) => link.replace("&v=1", "&v=4"), /newer version/],
  "over 16 KB": [(link) => `${link}&padding=${"x".repeat(17_000)}`, /16 KB/],
  "over 256 KB unpacked": [() => withChecksum("#/reply", { v: "1", data: BOMB, id: "0".repeat(16) }), /256 KB/],
  "for an unknown system": [() => "#/call?system=chess&check=Reflex", /system.*pf2e/],
};
test("each bad link names the cause and offers no roll", async ({ page }) => {
  const link = await makeCall(page, FIREBALL);
  const before = await storedRecords(page);
  for (const [fault, [damage, message]] of Object.entries(FAULTS)) {
    await go(page, "#/gm");
    await go(page, damage(link));
    await expect(page.getByRole("alert"), fault).toContainText(message);
    await expect(button(page, /^Roll/)).toHaveCount(0);
    expect(await storedRecords(page)).toEqual(before);
  }
});

test.describe(() => {
  // The decoder needs a real phone's pixels.
  test.use({ deviceScaleFactor: 2 });

  test("QR codes of a call, a reply and a character scan to their links, in either theme", async ({ page }) => {
    await addSample(page);
    const call = await makeCall(page, FIREBALL);
    expect(await scanCode(page)).toBe(call);
    await page.emulateMedia({ colorScheme: "dark" });
    await go(page, call);
    await rollFaces(page, 14);
    expect(await scanCode(page)).toBe(await shownLink(page));
    const character = await shareCharacter(page);
    expect(await scanCode(page)).toBe(character);
  });
});

test("with no clipboard, the link is shown to copy by hand", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  const link = await makeCall(page, FIREBALL);
  await button(page, "Copy link").click();
  expect(await page.getByRole("dialog").getByRole("textbox").inputValue()).toContain(link);
});

test("the share sheet gets the link and no hidden target", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ text }) => Object.assign(window, { shared: text });
  });
  await makeCall(page, { ...FIREBALL, mode: "Hidden" });
  await button(page, "Share").click();
  const link = await field(page, "Link").inputValue();
  expect(await page.evaluate(() => window.shared)).toBe(`Fireball: Reflex, hidden DC\n${link}`);
});
