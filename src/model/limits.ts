/**
 * A chart once it is unpacked, with the archives inside it. Helm since 3.17.3 stops at 100 MiB for each archive and
 * 5 MiB for a file; an older one takes a file of any size, so that limit is higher here.
 */
export const CHART_LIMITS = { bytes: 100 * 2 ** 20, fileBytes: 20 * 2 ** 20, nestedArchives: 16 }
