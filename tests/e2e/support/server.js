// A static server for the built site. It serves from a sub-path and sets no special headers.

import { createServer } from "node:http";
import sirv from "sirv";

export const SITE_DIRECTORY = process.env.DIST ?? "dist";
const BASE_PATH = "/course/lab";

/** Serves `directory` on a free loopback port, and logs each requested path in `requests`. */
export async function startServer(directory) {
  const serveFile = sirv(directory, { dev: true });
  const requests = [];
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${BASE_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(BASE_PATH.length);
    requests.push(request.url);
    serveFile(request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => server.close().closeAllConnections();
  return { origin, url: `${origin}${BASE_PATH}/`, requests, close };
}
