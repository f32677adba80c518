# The least that helm-verify needs in the release's namespace. Add the right to manage the kinds that the chart holds.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: helm-verify
rules:
  # Helm's release records, and the Secrets whose values are to be kept out of the report.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get, list, watch, create, update, delete]
  - apiGroups: [""]
    resources: [pods, events, services, configmaps, serviceaccounts, persistentvolumeclaims]
    verbs: [get, list, watch]
  - apiGroups: [""]
    resources: [pods/log]
    verbs: [get]
  - apiGroups: [apps]
    resources: [replicasets]
    verbs: [get, list, watch]
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [get, list, watch]
