// The scenarios of MCP's official conformance suite that apply to a server with tools of its own and nothing else.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

import { modernVersion } from './support/messages.js';
import { Sandbox } from './support/sandbox.js';

const suite = fileURLToPath(new URL('node_modules/@modelcontextprotocol/conformance/dist/index.js', import.meta.url));
const olderNode = new URL('support/older_node.js', import.meta.url).href;

const scenarios = {
  '2025-11-25': ['server-initialize', 'ping', 'tools-list', 'dns-rebinding-protection'],
  [modernVersion]: ['tools-list', 'dns-rebinding-protection', 'http-header-validation', 'server-sse-multiple-streams',
    'server-stateless', 'caching'],
};

// The suite fails if one of these passes, as it does if any other check fails.
const notApplicable = [
  // They call the suite's own fixture tools.
  'server-stateless:sep-2575-server-rejects-undeclared-capability',
  'server-stateless:sep-2575-missing-capability-http-400',
  'server-stateless:sep-2575-http-server-no-independent-requests-on-stream',
  'server-stateless:sep-2575-server-no-log-without-loglevel',
  // They need prompts and resources.
  'caching:sep-2549-prompts-list-caching-hints',
  'caching:sep-2549-resources-list-caching-hints',
  'caching:sep-2549-resources-templates-list-caching-hints',
];

// The suite cannot send a token, so this adds one and passes on all else, Host included.
async function startProxy(context, server, onRequest) {
  const proxy = createServer((incoming, outgoing) => {
    onRequest(incoming);
    const headers = [...incoming.rawHeaders, 'Authorization', `Bearer ${server.clientToken}`];
    const forwarded = request(server.url + incoming.url, { method: incoming.method, headers }, (response) => {
      outgoing.writeHead(response.statusCode, response.rawHeaders).flushHeaders();
      pipeline(response, outgoing, () => {});
    });
    incoming.pipe(forwarded).on('error', () => outgoing.destroy());
  });
  context.after(() => {
    proxy.close();
    proxy.closeAllConnections();
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${proxy.address().port}/mcp`;
}

test('the conformance suite', async (context) => {
  const sandbox = Sandbox.withDemo(context);
  const demoFile = sandbox.demoFile;
  const server = await sandbox.serve();
  const baseline = join(sandbox.folder, 'not-applicable.yml');
  writeFileSync(baseline, JSON.stringify({ server: notApplicable }));

  // The suite calls a tool of this name to have the tools change. Here the owner adds or removes a second source.
  let second = Promise.resolve(null);
  const toggleSecondSource = async (source) => (source
    ? server.send('DELETE', `/api/sources/${source.id}`)
    : server.send('POST', '/api/sources', { body: { name: 'second', kind: 'sqlite', path: demoFile } }));
  const url = await startProxy(context, server, ({ headers }) => {
    if (headers['mcp-name'] !== 'test_trigger_tool_change') return;
    second = second.then(toggleSecondSource).then(({ json }) => json);
  });

  const run = (version, scenario) => new Promise((done) => {
    const args = ['--import', olderNode, suite, 'server', '--url', url, '--spec-version', version,
      '--scenario', scenario, '--expected-failures', baseline];
    execFile(process.execPath, args, { cwd: sandbox.folder }, (error, out, log) => done({ error, output: out + log }));
  });

  for (const [version, names] of Object.entries(scenarios)) {
    for (const scenario of names) {
      await context.test(`${scenario} in ${version}`, async (scenarioContext) => {
        // This scenario gives a stream as little as half a second, which a busy machine can miss.
        let attempts = scenario === 'server-stateless' ? 3 : 1;
        let outcome;
        do outcome = await run(version, scenario); while (outcome.error && --attempts > 0);
        assert.ok(!outcome.error, outcome.output);
        assert.match(outcome.output, /Passed: [1-9]/);
        scenarioContext.diagnostic(outcome.output.match(/Passed: .*/)[0]);
      });
    }
  }
});
