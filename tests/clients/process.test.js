// How the server starts and ends.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { test } from 'node:test';

import { initialize, modernPost, queryCall, rpc } from './support/messages.js';
import { Sandbox, endlessSql, lines } from './support/sandbox.js';

test('a taken port is explained, and is exit code 3', async (context) => {
  const other = createServer().listen(0, '127.0.0.1');
  context.after(() => other.close());
  await once(other, 'listening');
  const { port } = other.address();
  const child = new Sandbox(context, { BRIDGEMCP_PORT: String(port) }).spawn('serve');
  assert.ok((await lines(child.stdout).next()).done);
  assert.equal(await child.exited, 3);
  assert.match(child.log, new RegExp(`Port ${port} is already in use.*--port`));
});

test('--host takes an address, and --allow-host a name', async (context) => {
  const sandbox = new Sandbox(context);
  const child = sandbox.spawn('serve', '--port', '0', '--host', 'not an address');
  child.stdout.resume();
  assert.equal(await child.exited, 2);
  assert.match(child.log, /--host must be an IP address/);

  const server = await sandbox.serve('--host', 'localhost', '--allow-host', 'bridge.test');
  const statusAs = async (Host) => (await server.send('GET', '/api/limits', { headers: { Host } })).status;
  assert.deepEqual([await statusAs('bridge.test:8050'), await statusAs('other.test:8050')], [200, 403]);
  assert.ok(!server.child.log.includes(server.adminToken) && !server.child.log.includes(server.clientToken));
});

const endings = { 'stdin closing': (child) => child.stdin.end() };
if (process.platform !== 'win32') endings.SIGTERM = (child) => child.kill('SIGTERM');

for (const [name, end] of Object.entries(endings)) {
  test(`${name} ends serve, with running and queued calls audited`, async (context) => {
    const sandbox = Sandbox.withDemo(context);
    const server = await sandbox.serve();
    const session = (await server.send('POST', '/mcp', { body: initialize() })).headers['mcp-session-id'];
    const headers = { 'Mcp-Session-Id': session };
    const listen = modernPost(rpc('subscriptions/listen', { notifications: { toolsListChanged: true } }));
    (await server.open('GET', '/mcp', { headers })).resume();
    (await server.open('POST', '/mcp', listen)).resume();
    // More than run at once. `begin` also shows that the owner is answered meanwhile.
    for (let id = 0; id < 6; ++id) {
      await server.begin('POST', '/mcp', { body: queryCall(endlessSql, id), headers });
      await server.begin('POST', '/mcp', modernPost(queryCall(endlessSql, id)));
      await server.begin('POST', '/api/tools/query', { body: { sql: endlessSql } });
    }
    end(server.child);
    assert.equal(await server.child.exited, 0);
    assert.equal(sandbox.audit(100).filter(({ code }) => code === 'cancelled').length, 18);
  });
}

test('a stdio server ends when nobody reads its replies', async (context) => {
  const sandbox = Sandbox.withDemo(context);
  const child = sandbox.spawn();
  await once(child.stdout.destroy(), 'close');
  for (const message of [queryCall(endlessSql), rpc('ping', {}, 2)]) child.stdin.write(`${JSON.stringify(message)}\n`);
  assert.equal(await child.exited, 0);
  assert.equal(sandbox.audit()[0].code, 'cancelled');
});
