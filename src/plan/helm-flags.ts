import type { InputName } from './inputs.ts'

/** What becomes of a flag of `helm upgrade --install`, in Helm 3 or 4. One without a fate is passed on. */
export interface HelmFlag {
  takesValue?: true
  /** Its value is a path, which starts from the folder of the file that it is written in. */
  takesPath?: true
  /** Why it cannot be given. */
  refused?: string
  /** The input that it stands for. */
  means?: InputName
  /** It is what happens anyway, or it only changes output that is ours to read. */
  dropped?: true
}

const takesValue = true
const retargets = {
  takesValue,
  refused: 'would send Helm to another cluster, or as another user, than the one being watched. Put it in `kubeconfig`',
} as const
const unnamed = 'would hide the name of the release. Use `release`'

function each(names: string, flag: HelmFlag): [string, HelmFlag][] {
  return names.split(/\s+/).map((name) => [name, flag])
}

export const HELM_FLAGS: ReadonlyMap<string, HelmFlag> = new Map([
  ...each('-n --namespace', {
    takesValue,
    refused: 'would move the release to a namespace that is not watched. Use `namespace`',
  }),
  ...each('--kubeconfig', { takesValue, refused: 'would change the cluster for Helm alone. Use `kubeconfig`' }),
  ...each('--kube-context', { takesValue, refused: 'would change the cluster for Helm alone. Use `kube-context`' }),
  ...each(
    '--kube-apiserver --kube-token --kube-as-user --kube-as-group --kube-ca-file --kube-tls-server-name',
    retargets,
  ),
  ...each('--kube-insecure-skip-tls-verify', { refused: retargets.refused }),
  ...each('--dry-run --hide-secret -h --help', { refused: 'would install nothing, and leave nothing to verify' }),
  ...each('-g --generate-name', { refused: unnamed }),
  ...each('--name-template', { takesValue, refused: unnamed }),
  ...each('--password-stdin', { refused: 'has no input to read. Use --password' }),

  ...each('--atomic --rollback-on-failure', { means: 'rollback' }),
  ...each('--wait', { means: 'wait' }),
  ...each('--timeout', { takesValue, means: 'timeout' }),
  ...each('--version', { takesValue, means: 'version' }),
  ...each('--repo', { takesValue, means: 'repo' }),

  ...each('-i --install --create-namespace --wait-for-jobs --dependency-update --replace --debug', { dropped: true }),
  ...each('-o --output --color --colour', { takesValue, dropped: true }),

  ...each('--post-renderer --ca-file --cert-file --key-file --keyring', { takesValue, takesPath: true }),
  ...each(
    `-f --values --set --set-string --set-json --set-file --set-literal -l --labels --description --history-max
    --post-renderer-args --server-side --username --password
    --burst-limit --qps --registry-config --repository-cache --repository-config --content-cache`,
    { takesValue },
  ),
  ...each(
    `--cleanup-on-fail --devel --disable-openapi-validation --enable-dns --force --force-conflicts --force-replace
    --hide-notes --insecure-skip-tls-verify --no-hooks --pass-credentials --plain-http --render-subchart-notes
    --reset-then-reuse-values --reset-values --reuse-values --skip-crds --skip-schema-validation --take-ownership
    --verify`,
    {},
  ),
])
