/** In Go's words, as in `linux` and `amd64`. */
export interface Platform {
  os: string
  arch: string
}

export interface Tool {
  name: string
  versionArgs: readonly string[]
  /** The versions that are downloaded unless one is named in full. The first is the default. */
  pinned: readonly [string, ...string[]]
  url(version: string, platform: Platform): string
  /** Holds the tag of the newest release, or redirects to that release's page. */
  latest?: string
  /** Added to `url` for the publisher's checksum file. */
  checksumSuffix: string
  /** SHA-256 by `version/os-arch`. Any other download is checked against the publisher's file. */
  checksums: Readonly<Record<string, string>>
}

export const HELM: Required<Tool> = {
  name: 'helm',
  versionArgs: ['version', '--short'],
  pinned: ['4.2.4', '3.21.4'],
  url: (version, { os, arch }) => `https://get.helm.sh/helm-v${version}-${os}-${arch}.tar.gz`,
  latest: 'https://get.helm.sh/helm-latest-version',
  checksumSuffix: '.sha256sum',
  checksums: {
    '4.2.4/linux-amd64': 'c306b46f719b0a4da32d0f78ee21bf90ce8d602f15b22ab753f0674d1670a7f3',
    '4.2.4/linux-arm64': '564de2191b881e9f71b5606b25345821ea1682f06ab90499d3ab22b530176da1',
    '4.2.4/darwin-amd64': '6c163d687ca03c3b5c01928e53bbbcf9518278f47ce7a2f249a5a08e8bdaa2bc',
    '4.2.4/darwin-arm64': 'd747eb4e28bd2727173d15b759fa0a17822291ec09db7ced3d55af290a3661a2',
    '3.21.4/linux-amd64': '61f88ab166748cb19604d7884cb100ae9ccb13804ddeb98e08af167eacbb6a14',
    '3.21.4/linux-arm64': 'b54c04b4e0b2540bbdc08c17a121dab70e9a2ed0de5705528fec68a5fd3b85a7',
    '3.21.4/darwin-amd64': '9173d05edf9592c6be1d0412ffafd935448dfc7a63c2bc732b8c67e55503e8a8',
    '3.21.4/darwin-arm64': '6e0bf5eb6daafc2b1ec34bb5ba04ef103f3afc16192fb19805c2924d7ea1033f',
  },
}

export const KIND: Required<Tool> = {
  name: 'kind',
  versionArgs: ['version'],
  pinned: ['0.33.0', '0.32.0'],
  url: (version, { os, arch }) =>
    `https://github.com/kubernetes-sigs/kind/releases/download/v${version}/kind-${os}-${arch}`,
  latest: 'https://github.com/kubernetes-sigs/kind/releases/latest',
  checksumSuffix: '.sha256sum',
  checksums: {
    '0.33.0/linux-amd64': 'aee6151561422756b764a4ae28e7f44cda5af5a9eead3cc9985112b1de8d8e0d',
    '0.33.0/linux-arm64': '20022bee6cfcd5086cb7234d218e3454e6090022f2a8f55d1fa7fcf42c3867a2',
    '0.33.0/darwin-amd64': '5a99f26f57246dc9319dd294803313197a0f34d33c525b3ea8b655db5916ece0',
    '0.33.0/darwin-arm64': '0c8c7dbe5e23594a198b786c4bc13dacc101fa6196b0cb0b23a1ca44e61f4b4f',
  },
}

export const KUBECTL: Tool = {
  name: 'kubectl',
  versionArgs: ['version', '--client'],
  pinned: ['1.36.3'],
  url: (version, { os, arch }) => `https://dl.k8s.io/release/v${version}/bin/${os}/${arch}/kubectl`,
  checksumSuffix: '.sha256',
  checksums: {
    '1.36.3/linux-amd64': 'ebbd080e7c2e275093b55915722043257eb24004363e20acb3c4d71919f88336',
    '1.36.3/linux-arm64': '3d86f24401c41ae5a46ac50eef8865fe891d3647d324a0836f6c63757a126e62',
    '1.36.3/darwin-amd64': '158b3b46cf74e8b6bd9b1d7cd30f665e3efb2bc1ec3c843ec925bcfdd2930de0',
    '1.36.3/darwin-arm64': 'fc8582acde13869a606730a79379d6515f30c68afcced0b5ac8789d5d002b7d6',
  },
}
