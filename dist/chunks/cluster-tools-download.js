import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  fetchBody
} from "./shared-cluster-http.js";
import {
  lh
} from "./shared-tar-dist-esm-index-min.js";
import "./shared-cluster-proxy.js";
import {
  executableName
} from "./shared-system-search-path.js";
import {
  ProblemError,
  messageOf
} from "./shared-model-problem.js";
import "./shared-runtime.js";

// src/cluster/tools/download.ts
import { createHash } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { chmod, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
async function downloadTool(tool, version, host) {
  const platform = currentPlatform();
  const build = `${version}/${platform.os}-${platform.arch}`;
  const path = join(cacheFolder(host.env), tool.name, build, executableName(tool.name));
  if (existsSync(path)) return path;
  const url = mirrored(tool.url(version, platform), host.env);
  host.progress(`Downloading ${tool.name} ${version}`, "quiet");
  let work;
  try {
    await mkdir(dirname(path), { recursive: true });
    work = await mkdtemp(join(dirname(path), "partial-"));
    const file = join(work, "download");
    const expected = tool.checksums[build] ?? await publishedChecksum(url + tool.checksumSuffix, host);
    const actual = await save(url, file, host);
    if (actual !== expected) throw new Error(`its SHA-256 is ${actual}, and should be ${expected}`);
    const program = url.endsWith(".tar.gz") ? await unpack(file, basename(path)) : file;
    await chmod(program, 493);
    await rename(program, path);
    return path;
  } catch (error) {
    host.signal.throwIfAborted();
    throw new ProblemError({
      message: `${tool.name} ${version} is not on PATH, and its download from ${url} failed: ${messageOf(error)}`,
      fix: `Install ${tool.name} and put it on PATH, or set HELM_VERIFY_MIRROR to a mirror that this machine can reach.`
    });
  } finally {
    if (work) await rm(work, { recursive: true, force: true });
  }
}
function currentPlatform() {
  const names = { win32: "windows", x64: "amd64", ia32: "386", ppc64: "ppc64le" };
  return { os: names[process.platform] ?? process.platform, arch: names[process.arch] ?? process.arch };
}
function cacheFolder(env) {
  return join(env.RUNNER_TOOL_CACHE || env.XDG_CACHE_HOME || join(env.HOME || homedir(), ".cache"), "helm-verify");
}
function mirrored(url, { HELM_VERIFY_MIRROR: mirror }) {
  return mirror ? `${mirror.replace(/\/+$/, "")}/${url.replace("https://", "")}` : url;
}
async function publishedChecksum(url, host) {
  const checksum = /^[0-9a-f]{64}\b/i.exec((await fetchBody(url, host, text)).trim())?.[0];
  if (!checksum) throw new Error(`${url} holds no checksum`);
  return checksum.toLowerCase();
}
function save(url, file, host) {
  return fetchBody(url, host, async (body) => {
    const hash = createHash("sha256");
    await pipeline(
      body.on("data", (chunk) => hash.update(chunk)),
      createWriteStream(file)
    );
    return hash.digest("hex");
  });
}
async function unpack(archive, name) {
  const program = join(dirname(archive), name);
  await lh({ file: archive, cwd: dirname(archive), strip: 1, filter: (entry) => basename(entry) === name });
  if (!existsSync(program)) throw new Error(`the archive holds no ${name}`);
  return program;
}
export {
  downloadTool
};
