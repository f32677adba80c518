import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  proxyFor
} from "./shared-cluster-proxy.js";

// src/cluster/http.ts
import http from "node:http";
import https from "node:https";
import { setTimeout as sleep } from "node:timers/promises";
var TRIES = 3;
var MAX_REDIRECTS = 10;
var SILENCE_MS = 3e4;
var RefusedError = class extends Error {
};
async function fetchBody(url, options, consume) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await consume(await open(new URL(url), options));
    } catch (error) {
      options.signal.throwIfAborted();
      if (error instanceof RefusedError || attempt === TRIES) throw error;
      await sleep(250 * 4 ** (attempt - 1), void 0, { signal: options.signal });
    }
  }
}
async function open(url, options, redirects = 0) {
  const response = await request(url, options);
  const { statusCode: status = 0, headers } = response;
  if (status === 200) return response;
  response.destroy();
  if (status >= 300 && status < 400 && headers.location) {
    const next = new URL(headers.location, url);
    if (redirects === MAX_REDIRECTS) throw new RefusedError("too many redirects");
    if (url.protocol === "https:" && next.protocol !== "https:") throw new RefusedError("a redirect away from HTTPS");
    return open(next, options, redirects + 1);
  }
  const message = `HTTP ${status} from ${url.host}`;
  throw status >= 500 || status === 429 ? new Error(message) : new RefusedError(message);
}
function request(url, { env, signal }) {
  const client = url.protocol === "https:" ? https : http;
  const proxy = proxyFor(url, env);
  const agent = new client.Agent({ proxyEnv: { HTTP_PROXY: proxy, HTTPS_PROXY: proxy } });
  return new Promise((resolve, reject) => {
    const outgoing = client.get(
      url,
      { agent, signal, timeout: SILENCE_MS, headers: { "user-agent": "helm-verify" } },
      resolve
    );
    outgoing.on("error", reject);
    outgoing.on("timeout", () => outgoing.destroy(new Error(`${url.host} was silent for ${SILENCE_MS / 1e3} s`)));
  });
}

export {
  fetchBody
};
