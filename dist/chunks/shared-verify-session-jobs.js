import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  ProblemError
} from "./shared-model-problem.js";

// src/verify/session/names.ts
import { randomInt } from "node:crypto";
var RELEASE_LENGTH = 53;
var ALPHABET = "bcdfghjklmnpqrstvwxz2456789";
function generatedNamespace() {
  return `helm-verify-${randomText(8)}`;
}
function randomText(length) {
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
}
function releaseNameOf(chartName, suffix) {
  const tail = suffix ? `-${suffix}` : "";
  const words = chartName.normalize("NFKD").replace(new RegExp("\\p{M}", "gu"), "").toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const name = (/^[a-z]/.test(words[0] ?? "") ? words : ["chart", ...words]).join("-");
  return name.slice(0, RELEASE_LENGTH - tail.length).replace(/-$/, "") + tail;
}

// src/verify/session/jobs.ts
function stagesOf({ runs, repeat }) {
  const specs = runs.flatMap(withUpgradeTest);
  const together = specs.length > 1 && specs.some(({ disposable }) => !disposable);
  const rounds = Array.from({ length: repeat }, (_, round) => {
    const shared = generatedNamespace();
    return specs.map((spec, place) => {
      const generated = spec.install && !spec.namespace;
      return {
        index: place * repeat + round,
        spec,
        repetition: repeat > 1 ? round + 1 : void 0,
        namespace: generated ? spec.disposable ? generatedNamespace() : shared : spec.namespace,
        generated,
        suffix: spec.disposable && !generated ? randomText(5) : void 0,
        temporary: spec.disposable || round < repeat - 1,
        solitary: spec.disposable || !together
      };
    });
  });
  if (together) return rounds;
  const jobs = rounds.flat();
  return [jobs.filter((job) => job.temporary), jobs.filter((job) => !job.temporary)].filter((stage) => stage.length > 0);
}
function withUpgradeTest(spec) {
  if (!spec.disposable || !spec.upgradeFrom) return [spec];
  return [
    { ...spec, upgradeFrom: void 0 },
    { ...spec, id: upgradeIdOf(spec.id) }
  ];
}
function upgradeIdOf(id) {
  return `${id} (upgrade)`;
}
var SkippedError = class extends ProblemError {
  constructor(message) {
    super({ message });
  }
};

export {
  releaseNameOf,
  stagesOf,
  upgradeIdOf,
  SkippedError
};
