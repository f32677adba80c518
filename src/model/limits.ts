const MIB = 2 ** 20

/**
 * A chart once it is unpacked, with the archives inside it. Helm since 3.17.3 stops at 100 MiB for each archive and
 * 5 MiB for a file; an older one takes a file of any size, so that limit is higher here.
 */
export const CHART_LIMITS = { bytes: 100 * MIB, fileBytes: 20 * MIB, nestedArchives: 16 }

/** How much YAML or JSON is read. */
export interface Limits {
  bytes: number
  depth: number
  /** Keys, scalars, maps and lists. */
  nodes: number
}

/** A file of values or settings, or one document of a manifest. `bytes` is Helm's own limit for a file of a chart. */
export const YAML_LIMITS: Limits = { bytes: 5 * MIB, depth: 100, nodes: 200_000 }

/** With every alias expanded, YAML may be this many times its limits of size. What is not written costs far less. */
export const ALIAS_EXPANSION = 5

/** What helmfile prints for one of its files, which holds the values of all the releases there. */
export const HELMFILE_LIMITS: Limits = { bytes: 32 * MIB, depth: 110, nodes: 1_000_000 }

/** A saved `report.json` or `snapshot.json`, and Helm's release record once it is unpacked. */
export const JSON_LIMITS: Limits = { bytes: 50 * MIB, depth: 200, nodes: 5_000_000 }

/** A file or URL of the `manifests` input. */
export const MANIFEST_FILE_BYTES = 32 * MIB

/** What a snapshot keeps of an entry of a ConfigMap. */
export const MOST_CONFIG_TEXT = 8192

/** The dropped lines of a log were after so many. */
export const HEAD_LINES = 20

export const MOST_DOCUMENTS = 20_000

/** Lines of `set` and flags like `--set`, for one run. */
export const MOST_SET_FLAGS = 5_000

/** Each is a warning whose line has to be found, and a file that was meant for another chart has thousands. */
export const MOST_UNREAD_VALUES = 200

/** Between a failed chart and its base. With more, nothing is compared. */
export const MOST_CHANGES = 2000

/** Worded to follow the name of what is past the limit. */
export function pastLimit(limit: keyof Limits, limits: Partial<Limits> = YAML_LIMITS): string {
  const most = limits[limit] ?? 0
  if (limit === 'bytes') return `is larger than the limit of ${inMib(most)}`
  if (limit === 'depth') return `nests deeper than the limit of ${most} levels`
  return `has more than the limit of ${most.toLocaleString('en')} keys and values`
}

export function inMib(bytes: number): string {
  return `${bytes / MIB} MiB`
}
