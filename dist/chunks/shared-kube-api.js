import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/kube/api.ts
var ApiError = class extends Error {
  status;
  constructor(message, status) {
    super(message);
    this.status = status;
  }
};

export {
  ApiError
};
