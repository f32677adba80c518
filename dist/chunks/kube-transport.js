import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Failure,
  asFailure
} from "./shared-kube-failure.js";
import "./shared-kube-api.js";
import "./shared-model-problem.js";
import "./shared-runtime.js";

// src/kube/dial.ts
import { once } from "node:events";
import net from "node:net";
import tls from "node:tls";

// src/kube/exchange.ts
function loadHttp() {
  return process.getBuiltinModule("node:http");
}
async function exchangeOnce(socket, exchange) {
  const { method, url, signal } = exchange;
  try {
    const http = loadHttp();
    const response = await new Promise((resolve, reject) => {
      const headers = { ...exchange.headers, host: url.host };
      const options = { method, path: url.pathname + url.search, headers, signal, createConnection: () => socket };
      http.request(options, resolve).on("error", reject).end(exchange.body);
    });
    exchange.onHead(response.statusCode ?? 0, response.headers["retry-after"]);
    for await (const chunk of response) exchange.onChunk(chunk);
  } catch (error) {
    throw asFailure(error);
  } finally {
    socket.destroy();
  }
}

// src/kube/dial.ts
var DEFAULT_PORTS = { "https:": 443, "socks5:": 1080, "socks5h:": 1080 };
var UNTRUSTED = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY|ERR_OSSL|WRONG_VERSION_NUMBER/;
async function dial(endpoint, credential, signal) {
  const layers = [];
  const opened = async (socket, event) => {
    layers.push(socket);
    socket.on("error", () => {
    });
    await once(socket, event, { signal });
    return socket;
  };
  const secured = (socket, name, options = {}) => {
    const peer = { host: name, servername: net.isIP(name) ? "" : name };
    return opened(tls.connect({ socket, ...peer, ...trustOf(endpoint), ...options }), "secureConnect");
  };
  try {
    const { server, proxyUrl } = endpoint;
    const proxy = proxyUrl ? new URL(proxyUrl) : void 0;
    let socket = await opened(net.connect({ ...addressOf(proxy ?? server), noDelay: true }), "connect");
    socket.setKeepAlive(true, 5e3);
    if (proxy?.protocol === "https:") socket = await secured(socket, addressOf(proxy).host);
    if (proxy) await (proxy.protocol.startsWith("socks") ? socksTunnel : httpTunnel)(socket, proxy, server, signal);
    if (server.protocol !== "https:") return socket;
    return await secured(socket, endpoint.serverName || addressOf(server).host, {
      cert: credential.cert,
      key: credential.key,
      ALPNProtocols: ["h2", "http/1.1"]
    });
  } catch (error) {
    for (const socket of layers) socket.destroy();
    const permanent = UNTRUSTED.test(String(error.code));
    const reason = signal.aborted ? "no answer" : asFailure(error).message.trim();
    throw new Failure(`cannot connect to ${endpoint.server.origin}: ${reason}`, void 0, {
      permanent,
      unreached: true
    });
  }
}
function trustOf({ ca, insecure }) {
  if (insecure) return { rejectUnauthorized: false };
  return { ca: ca ?? [...tls.getCACertificates("default"), ...tls.getCACertificates("system")] };
}
function addressOf(url) {
  return { host: url.hostname.replace(/^\[|\]$/g, ""), port: Number(url.port) || (DEFAULT_PORTS[url.protocol] ?? 80) };
}
async function httpTunnel(socket, proxy, server, signal) {
  const target = `${server.hostname}:${addressOf(server).port}`;
  const login = `${decodeURIComponent(proxy.username)}:${decodeURIComponent(proxy.password)}`;
  const headers = {
    host: target,
    connection: "keep-alive",
    ...proxy.username && { "proxy-authorization": `Basic ${Buffer.from(login).toString("base64")}` }
  };
  const tunnel = loadHttp().request({ method: "CONNECT", path: target, headers, createConnection: () => socket });
  tunnel.on("error", () => {
  }).end();
  const [{ statusCode }] = await once(tunnel, "connect", { signal });
  if (statusCode !== 200) throw new Error(`the proxy ${proxy.host} answered ${statusCode}`);
}
async function socksTunnel(socket, proxy, server, signal) {
  const { SocksClient } = await import("./socks-build-index.js");
  const client = new SocksClient({
    command: "connect",
    destination: addressOf(server),
    proxy: {
      ...addressOf(proxy),
      type: 5,
      userId: decodeURIComponent(proxy.username),
      password: decodeURIComponent(proxy.password)
    }
  });
  client.on("error", () => {
  }).connect(socket);
  await once(client, "established", { signal });
}

// src/kube/session.ts
import { once as once2 } from "node:events";
import http2 from "node:http2";
var STREAM_WINDOW = 1 << 20;
var SESSION_WINDOW = 4 << 20;
var Session = class {
  #session;
  #socket;
  #onHeard;
  #streams = 0;
  /** Counted in pings and not by the clock, so that a stall of this process is not held against the server. */
  #unanswered = 0;
  constructor(socket, origin, timing, onHeard) {
    this.#socket = socket;
    this.#onHeard = onHeard;
    this.#session = http2.connect(origin, {
      createConnection: () => socket,
      settings: { initialWindowSize: STREAM_WINDOW, enablePush: false },
      maxOutstandingPings: Math.ceil(timing.silence / timing.ping) + 1,
      maxSessionMemory: 64
    });
    const pinger = setInterval(() => this.#ping(timing), timing.ping).unref();
    this.#session.on("error", () => {
    });
    this.#session.on("close", () => clearInterval(pinger));
  }
  /** Until the peer's settings are in, its limit on streams is not known. */
  async ready(signal) {
    const closed = Promise.race([once2(this.#session, "close"), once2(this.#socket, "close")]).then(() => {
      throw new Failure("the API server closed the connection as soon as it was open");
    });
    await Promise.race([once2(this.#session, "remoteSettings", { signal }), closed]);
    this.#session.setLocalWindowSize(SESSION_WINDOW);
    this.#session.unref();
  }
  get ended() {
    return this.#session.destroyed;
  }
  /** A stream beyond the peer's limit would queue behind watches that never end. */
  get hasRoom() {
    if (this.ended || this.#session.closed) return false;
    return this.#streams < (this.#session.remoteSettings.maxConcurrentStreams ?? 100);
  }
  async exchange(exchange) {
    const { method, url, headers, body, signal } = exchange;
    if (this.#streams++ === 0) this.#session.ref();
    try {
      const head = { ...headers, ":method": method, ":path": url.pathname + url.search };
      const stream = this.#session.request(head, { endStream: body === void 0, signal });
      if (body !== void 0) stream.end(body);
      await this.#receive(stream, exchange);
    } catch (error) {
      throw asFailure(error);
    } finally {
      if (--this.#streams === 0 && !this.ended) this.#session.unref();
    }
  }
  destroy(reason) {
    this.#session.destroy(new Failure(reason));
    this.#socket.destroy();
  }
  #receive(stream, { onHead, onChunk }) {
    return new Promise((resolve, reject) => {
      let answered = false;
      const deliver = (action) => {
        this.#heard();
        try {
          action();
        } catch (error) {
          reject(error);
          stream.removeAllListeners("data").resume().close(http2.constants.NGHTTP2_CANCEL);
        }
      };
      stream.on("response", (head) => {
        answered = true;
        deliver(() => onHead(Number(head[":status"]), head["retry-after"]));
      });
      stream.on("data", (chunk) => deliver(() => onChunk(chunk)));
      stream.on("error", reject);
      stream.on("close", () => {
        if (answered && stream.readableEnded && !stream.rstCode) resolve();
        else reject(new Failure("the connection to the API server was closed"));
      });
    });
  }
  #heard() {
    this.#unanswered = 0;
    this.#onHeard();
  }
  #ping(timing) {
    if (this.ended) return;
    if (this.#unanswered++ * timing.ping >= timing.silence) {
      this.destroy(`the API server has not answered for ${timing.silence / 1e3} s`);
    } else {
      this.#session.ping((error) => error ?? this.#heard());
    }
  }
};

// src/kube/transport.ts
var Transport = class {
  endpoint;
  /** Whether a dead connection is noticed without any help from the request on it. */
  pings;
  lastHeard = Date.now();
  #timing;
  #closed;
  /** A client certificate belongs to the connection, so a new one needs a new session. */
  #sessions = [];
  #opening;
  constructor(endpoint, timing, closed) {
    this.endpoint = endpoint;
    this.pings = endpoint.server.protocol === "https:";
    this.#timing = timing;
    this.#closed = closed;
    closed.addEventListener("abort", () => {
      for (const { session } of this.#sessions) session.destroy("the client is closed");
    });
  }
  async send(exchange, credential) {
    while (this.pings) {
      exchange.signal.throwIfAborted();
      const free = this.#sessions.find(({ session, cert }) => session.hasRoom && cert === credential.cert);
      if (free) return free.session.exchange(exchange);
      this.#opening ??= this.#open(credential).finally(() => {
        this.#opening = void 0;
      });
      await this.#opening;
    }
    const socket = await this.#inTime(exchange.signal, (signal) => dial(this.endpoint, credential, signal));
    return exchangeOnce(socket, {
      ...exchange,
      onHead: (...head) => {
        this.lastHeard = Date.now();
        exchange.onHead(...head);
      }
    });
  }
  #open(credential) {
    return this.#inTime(this.#closed, async (signal) => {
      const socket = await dial(this.endpoint, credential, signal);
      if (socket.alpnProtocol === "h2") return this.#adopt(socket, credential, signal);
      socket.destroy();
      this.pings = false;
    });
  }
  async #adopt(socket, { cert }, signal) {
    const session = new Session(socket, this.endpoint.server.origin, this.#timing, () => {
      this.lastHeard = Date.now();
    });
    try {
      await session.ready(signal);
      signal.throwIfAborted();
    } catch (error) {
      session.destroy("the connection was not opened");
      throw asFailure(error);
    }
    this.#sessions = [...this.#sessions.filter((entry) => !entry.session.ended), { session, cert }];
  }
  async #inTime(outer, open) {
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), this.#timing.silence);
    try {
      return await open(AbortSignal.any([outer, late.signal]));
    } finally {
      clearTimeout(timer);
    }
  }
};
export {
  Transport
};
