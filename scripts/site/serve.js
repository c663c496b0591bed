// Serves the built site until interrupted. Arguments: the port, and "lan" or "local".

import { networkInterfaces } from "node:os";
import { DIST } from "./paths.js";
import { serveFolder } from "./static-server.js";

const [wantedPort, reach] = process.argv.slice(2);
const lan = reach === "lan";

const { port } = await serveFolder(DIST, { port: Number(wantedPort), host: lan ? "0.0.0.0" : "127.0.0.1" }).catch(
  (error) => {
    console.error(`Cannot serve on port ${wantedPort} (${error.code}). Choose another with --port.`);
    process.exit(1);
  },
);

console.log(`Rollcall is at http://localhost:${port}/ (Ctrl+C stops it)`);
if (lan) {
  for (const network of Object.values(networkInterfaces()).flat()) {
    if (network?.family === "IPv4" && !network.internal)
      console.log(`On this network: http://${network.address}:${port}/`);
  }
  console.log("Over plain http, other devices can roll and save, but cannot install the app or use it offline.");
}
