// As much of Cloudflare's API as `wrangler secret list` and `wrangler deploy` call, on loopback.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const refusal = (status, code) => ({
  status,
  text: JSON.stringify({
    success: false,
    errors: [{ code, message: 'refused' }],
    messages: [],
    result: null,
  }),
});
const success = (result) => ({
  status: 200,
  text: JSON.stringify({ success: true, errors: [], messages: [], result }),
});
const NO_SUCH_WORKER = refusal(404, 10007);

/** `secrets` is undefined until the worker exists. `lookUp` and `upload` replace the reply to those calls. */
export async function mockCloudflare(state = {}) {
  const account = { uploads: [], vars: {}, hasPreviews: true, hasSubdomain: true, ...state };

  async function upload(request, body) {
    if (account.upload) return account.upload;
    if (!account.hasSubdomain) return refusal(403, 10063);
    const form = await new Response(body, {
      headers: { 'content-type': request.headers['content-type'] },
    }).formData();
    const { bindings, keep_bindings = [] } = JSON.parse(form.get('metadata'));
    const after = (kind, before) => ({
      ...(keep_bindings.includes(kind) && before),
      ...Object.fromEntries(
        bindings.filter(({ type }) => type === kind).map(({ name, text }) => [name, text]),
      ),
    });
    // Harsher than Cloudflare, which keeps secrets unasked.
    account.secrets = after('secret_text', account.secrets);
    account.vars = after('plain_text', account.vars);
    account.uploads.push(bindings);
    return success({ id: 'last-word', resources: { script: {} } });
  }

  function answer(request, body) {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/.*\/workers\//, '');
    const ifDeployed = (result) => (account.secrets ? success(result) : NO_SUCH_WORKER);
    const addresses = () => success({ enabled: true, previews_enabled: account.hasPreviews });
    switch (`${request.method} ${path}`) {
      case 'GET scripts/last-word/secrets':
        return account.lookUp ?? ifDeployed(Object.keys(account.secrets ?? {}).map((name) => ({ name })));
      case 'GET services/last-word':
        return ifDeployed({ default_environment: { script: { last_deployed_from: 'wrangler' } } });
      case 'GET scripts/last-word/deployments':
        return ifDeployed({ deployments: [] });
      case 'POST scripts/last-word/assets-upload-session':
        return success({ jwt: 'mock', buckets: [] });
      case 'PUT scripts/last-word':
      case 'POST scripts/last-word/versions':
        return upload(request, body);
      case 'POST scripts/last-word/deployments':
      case 'PATCH scripts/last-word/script-settings':
      case 'GET scripts/last-word/settings':
        return ifDeployed({ bindings: [] });
      case 'GET subdomain':
        return account.hasSubdomain ? success({ subdomain: 'example' }) : refusal(404, 10007);
      case 'GET scripts/last-word/subdomain':
        return addresses();
      case 'POST scripts/last-word/subdomain':
        account.hasPreviews = JSON.parse(body).previews_enabled ?? true;
        return addresses();
      default:
        return refusal(404, 7003);
    }
  }

  const server = createServer(async (request, response) => {
    const { status, text } = await answer(request, await buffer(request));
    response.writeHead(status).end(text);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  account.url = `http://127.0.0.1:${server.address().port}/client/v4`;
  return account;
}
