import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  keyOf,
  refOf,
  resourceOf
} from "./shared-model-kube.js";

// src/verify/cleanup/leftovers.ts
function isKeptByHelm({ metadata }) {
  return String(metadata.annotations?.["helm.sh/resource-policy"]).trim().toLowerCase() === "keep";
}
function leftoversOf({ objects, rendered, served = [] }) {
  const kept = new Set(rendered.filter(({ object }) => isKeptByHelm(object)).map(({ object }) => keyOf(refOf(object))));
  return objects.flatMap(({ object, root, deletedAt }) => {
    const { name, namespace, uid, creationTimestamp: createdAt } = object.metadata;
    const isClaim = object.kind === "PersistentVolumeClaim" && root.kind === "StatefulSet";
    const resource = (isClaim || kept.has(keyOf(refOf(object)))) && resourceOf(object, served);
    return resource && uid && createdAt && !deletedAt ? [{ resource, name, namespace, uid, createdAt }] : [];
  });
}
async function liveObjects(api, rendered) {
  const found = rendered.map(async ({ object }) => {
    const { name, namespace } = object.metadata;
    const resource = resourceOf(object, (await api.discover()).resources);
    const live = resource && name ? (await api.get(resource, name, namespace))?.metadata : void 0;
    return resource && live?.uid ? [{ resource, name, namespace, uid: live.uid, createdAt: live.creationTimestamp }] : [];
  });
  return (await Promise.all(found)).flat();
}
async function awaitGone(api, { resource, name, namespace, uid }, signal) {
  if (signal.aborted) return;
  const gone = Promise.withResolvers();
  let going = false;
  const watch = api.watch(
    { resource, namespace, fieldSelector: `metadata.name=${name}`, metadataOnly: true },
    {
      put({ metadata }) {
        going ||= metadata.uid === uid && metadata.deletionTimestamp !== void 0;
      },
      remove: (removed) => removed === uid && gone.resolve()
    }
  );
  const giveUp = () => gone.resolve();
  signal.addEventListener("abort", giveUp);
  void watch.synced.then(() => going || gone.resolve());
  await gone.promise;
  signal.removeEventListener("abort", giveUp);
  watch.stop();
}

export {
  isKeptByHelm,
  leftoversOf,
  liveObjects,
  awaitGone
};
