import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  ApiError
} from "./shared-kube-api.js";
import {
  messageOf
} from "./shared-model-problem.js";

// src/kube/failure.ts
var Failure = class extends ApiError {
  particulars;
  constructor(message, status, particulars = {}) {
    super(message, status);
    this.particulars = particulars;
  }
};
function asFailure(error) {
  if (error instanceof Failure) return error;
  return new Failure(messageOf(error instanceof AggregateError ? error.errors[0] : error));
}
function statusFailure({ code = 500, message, details }) {
  return new Failure(message || `the API server answered ${code}`, code, {
    retryAfterSeconds: details?.retryAfterSeconds,
    named: Boolean(details?.name)
  });
}
function responseFailure(code, body, retryAfter) {
  const status = parseStatus(body);
  const text = body.replace(/\s+/g, " ").trim().slice(0, 200);
  return statusFailure({
    code,
    message: status ? status.message : text && `the API server answered ${code}: ${text}`,
    details: { ...status?.details, retryAfterSeconds: Number(retryAfter) || status?.details?.retryAfterSeconds }
  });
}
function parseStatus(body) {
  try {
    const parsed = JSON.parse(body);
    return typeof parsed?.message === "string" ? parsed : void 0;
  } catch {
    return void 0;
  }
}
function isTransient({ status, particulars }) {
  return !particulars.permanent && (status === void 0 || status === 408 || status === 429 || status >= 500);
}
function backoff(failure, failuresInARow, timing) {
  const asked = Math.min((failure.particulars.retryAfterSeconds ?? 0) * 1e3, timing.longestRetryAfter);
  if (failuresInARow === 1 && failure.status === void 0) return 0;
  const own = Math.min(timing.firstBackoff * 2 ** (failuresInARow - 1), timing.longestBackoff);
  return asked + own * (0.5 + Math.random() / 2);
}

export {
  Failure,
  asFailure,
  statusFailure,
  responseFailure,
  isTransient,
  backoff
};
