import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { openCluster } from '../../src/cluster/open.ts'
import { answer, CONFIG_MAPS, refuse, scriptedApi } from '../kube/scripted-api.ts'
import { writeKubeconfig } from '../support/kubeconfig.ts'
import { testHost } from './host.ts'

const jwt = (secondsLeft) => {
  const claims = { exp: Math.floor(Date.now() / 1000) + secondsLeft }
  return `e30.${Buffer.from(JSON.stringify(claims)).toString('base64url')}.c2lnbmF0dXJl`
}

/** One server plays the API server and the issuer, whose token endpoint gives `grant`. */
async function withExpiredToken(grant, accepted) {
  const server = await scriptedApi({ protocol: 'https' })
  const issuer = server.cluster.server
  server.always = (response, { path, incoming }) => {
    response.setHeader('content-type', 'application/json')
    if (path === '/.well-known/openid-configuration') return answer({ token_endpoint: `${issuer}/token` })(response)
    if (path === '/token') return grant(response)
    return incoming.headers.authorization !== `Bearer ${accepted}` && refuse(401, 'Unauthorized')(response)
  }
  const config = {
    'client-id': 'ci',
    'id-token': jwt(-3600),
    'refresh-token': 'first-refresh-token',
    'idp-issuer-url': issuer,
    'idp-certificate-authority-data': server.cluster['certificate-authority-data'],
  }
  const path = writeKubeconfig(server.folder, server.cluster, { 'auth-provider': { name: 'oidc', config } })
  const host = testHost({ PATH: process.env.PATH })
  return { host, ...(await openCluster({ type: 'existing', kubeconfig: { path } }, host, {})) }
}

test('an expired OIDC token is renewed, and Helm gets the new refresh token', async () => {
  const token = jwt(3600)
  const grant = answer({ access_token: 'a', id_token: token, refresh_token: 'second-refresh-token' })
  const { api, host, kubeconfig } = await withExpiredToken(grant, token)
  expect(await api.list(CONFIG_MAPS)).toEqual([])
  api.close()
  expect(readFileSync(kubeconfig, 'utf8')).toContain('second-refresh-token')
  expect(host.redactor.text(`${token} second-refresh-token`)).toBe('*** ***')
})

test("an issuer's refusal to renew it is told", async () => {
  const { api } = await withExpiredToken((response) => response.writeHead(400).end('{"error":"invalid_grant"}'))
  await expect(api.list(CONFIG_MAPS)).rejects.toThrow(/auth-provider could not be renewed: .*invalid_grant/s)
  api.close()
})
