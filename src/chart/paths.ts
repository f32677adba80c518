// What a file is to Helm, by its path in a chart. A subchart's files count too.

const inAnyChart = (rest: RegExp) => {
  const pattern = new RegExp(`^(?:charts/[^/]+/)*${rest.source}`)
  return (path = '') => pattern.test(path)
}

export const isTemplate = inAnyChart(/templates\//)
export const isCrdFile = inAnyChart(/crds\//)
export const isValuesFile = inAnyChart(/values\.yaml$/)
export const isMetadata = inAnyChart(/(?:Chart|requirements)\.yaml$/)
