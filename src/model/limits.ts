const MIB = 2 ** 20

/**
 * A chart once it is unpacked, with the archives inside it. Helm since 3.17.3 stops at 100 MiB for each archive and
 * 5 MiB for a file; an older one takes a file of any size, so that limit is higher here.
 */
export const CHART_LIMITS = { bytes: 100 * MIB, fileBytes: 20 * MIB, nestedArchives: 16 }

/**
 * For each YAML or JSON text of values or settings, and for each document of a stream of manifests. `bytes` is Helm's
 * own limit for a file of a chart. An alias counts for all that it stands for, in `bytes`, `depth` and `nodes` alike.
 */
export const YAML_LIMITS = { bytes: 5 * MIB, depth: 100, nodes: 200_000, documents: 20_000 }

/** A file or URL of the `manifests` input, which may hold many documents. */
export const MANIFEST_FILE_BYTES = 32 * MIB

/** A `report.json` or `snapshot.json` that is read back. */
export const SAVED_LIMITS = { bytes: 64 * MIB, depth: 200, nodes: 4_000_000 }

export function inMib(bytes: number): string {
  return `${bytes / MIB} MiB`
}
