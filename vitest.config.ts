import { defineConfig } from 'vitest/config'

const ON_A_CLUSTER = { testTimeout: 180_000, hookTimeout: 120_000, maxConcurrency: 4 }

export default defineConfig({
  test: {
    globalSetup: 'test/support/global-setup.ts',
    // `npm test` turns this on for the unit suite, and prints it by folder. The other suites run the product in child processes.
    coverage: { provider: 'v8', include: ['src/**/*.ts'], reporter: ['json-summary'], reportOnFailure: true },
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/e2e/**', 'test/kind/**'],
          // Nothing is mocked, so the files can share what they import.
          isolate: false,
          maxWorkers: 2,
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        test: {
          ...ON_A_CLUSTER,
          name: 'e2e',
          include: ['test/e2e/**/*.test.ts'],
          exclude: ['**/*.alone.test.ts'],
          // These mostly wait for the cluster, so they can outnumber the cores.
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
        },
      },
      {
        // Tests that change the node or restart the API server.
        test: {
          ...ON_A_CLUSTER,
          name: 'e2e-alone',
          include: ['test/e2e/**/*.alone.test.ts'],
          maxWorkers: 1,
          sequence: { groupOrder: 2 },
        },
      },
      {
        test: {
          ...ON_A_CLUSTER,
          name: 'kind',
          include: ['test/kind/**/*.test.ts'],
          testTimeout: 420_000,
          maxWorkers: 1,
          sequence: { groupOrder: 3 },
        },
      },
    ],
  },
})
