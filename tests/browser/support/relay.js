// A real ntfy behind a proxy that records all that passes, and can repeat and reorder what it delivers.

import { createDecipheriv } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { startRelay } from "../../../scripts/site/relay.js";

export class Relay {
  /** Every request that the relay has had: `{ method, url, headers, body }`. */
  requests = [];
  #ntfy;
  #proxy = createServer((incoming, outgoing) => this.#forward(incoming, outgoing));
  /** While it is set, the events of each stream wait here. */
  #held;

  async start(limits) {
    this.#ntfy = await startRelay({ limits });
    await once(this.#proxy.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#proxy.address().port}`;
  }

  /** Stops ntfy, which forgets every message, and starts it again after `meanwhile`. */
  async restart(meanwhile = async () => {}, limits = undefined) {
    await this.#ntfy.stop();
    await meanwhile();
    this.#ntfy = await startRelay({ limits });
  }

  async stop() {
    this.#proxy.closeAllConnections();
    this.#proxy.close();
    await this.#ntfy.stop();
  }

  /** The sealed text of every message that was posted. */
  get messages() {
    return this.requests.filter(({ method }) => method === "POST").map(({ body }) => body);
  }

  /** Holds back what is delivered during `steps`, and then delivers it backwards, twice. */
  async scramble(steps) {
    this.#held = [];
    await steps();
    const held = this.#held.toReversed();
    this.#held = undefined;
    for (const { stream, event } of [...held, ...held]) stream.write(event);
  }

  /** How many messages are being held back, counting each once for each stream. */
  get heldCount() {
    return this.#held.length;
  }

  /** Posts to a table's topic as someone else would. */
  async post(invitation, body) {
    const answer = await fetch(`${this.#ntfy.url}/${keysOf(invitation).get("id")}`, { method: "POST", body });
    if (!answer.ok) throw new Error(`ntfy answered ${answer.status}`);
  }

  async #forward(incoming, outgoing) {
    const { method, url, headers } = incoming;
    const body = Buffer.concat(await incoming.toArray().catch(() => []));
    this.requests.push({ method, url, headers, body: body.toString() });
    const onward = request(this.#ntfy.url + url, { method, headers, agent: false }, (answer) => {
      outgoing.writeHead(answer.statusCode, answer.headers);
      answer.on("error", () => outgoing.destroy());
      if (!url.includes("/sse")) return answer.pipe(outgoing);
      let unfinished = "";
      answer.on("end", () => outgoing.end());
      answer.on("data", (chunk) => {
        const events = (unfinished + chunk).split("\n\n");
        unfinished = events.pop();
        for (const text of events) this.#deliver(outgoing, `${text}\n\n`);
      });
    });
    onward.on("error", () => outgoing.destroy());
    outgoing.on("close", () => onward.destroy());
    onward.end(body);
  }

  #deliver(stream, event) {
    if (this.#held && event.startsWith("data:")) this.#held.push({ stream, event });
    else stream.write(event);
  }
}

export const keysOf = (invitation) => new URLSearchParams(invitation.slice(invitation.indexOf("?")));

/** A message's notes, or only one author's, read by docs/formats.md with no code of the app's. */
export function unseal(invitation, text, author = undefined) {
  const bytes = Buffer.from(text, "base64url");
  const key = Buffer.from(keysOf(invitation).get("key"), "base64url");
  const cipher = createDecipheriv("aes-128-gcm", key, bytes.subarray(0, 12)).setAuthTag(bytes.subarray(-16));
  const plain = Buffer.concat([cipher.update(bytes.subarray(12, -16)), cipher.final()]);
  const { from, notes } = JSON.parse(unpack(plain.subarray(1)));
  return author && author !== from ? [] : notes;
}

/** Every string and number in some JSON, with the key that it is under. */
export const leaves = (value, key) =>
  value && typeof value === "object"
    ? Object.entries(value).flatMap(([inner, each]) => leaves(each, Array.isArray(value) ? key : inner))
    : [{ key, value }];

const DICTIONARY = readFileSync(new URL("../../../src/format/link/dictionary-2.txt", import.meta.url));

/** An LZ4 block: runs of literal bytes, each followed by a copy of earlier ones. */
function unpack(block) {
  const bytes = [...DICTIONARY];
  let at = 0;
  const length = (start) => {
    let sum = start;
    for (let more = start === 15; more; more = block[at++] === 255) sum += block[at];
    return sum;
  };
  while (at < block.length) {
    const token = block[at++];
    const literals = length(token >> 4);
    bytes.push(...block.subarray(at, at + literals));
    at += literals;
    if (at >= block.length) break;
    const back = block.readUInt16LE(at);
    at += 2;
    for (let left = length(token & 15) + 4; left > 0; left--) bytes.push(bytes.at(-back));
  }
  return Buffer.from(bytes.slice(DICTIONARY.length)).toString();
}
