// What Streamable HTTP adds to MCP, beyond what the official clients and the conformance suite reach.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { initialize, modern, modernPost, queryCall, rpc, toolReply } from './support/messages.js';
import { Sandbox, endlessSql, eventually, lines } from './support/sandbox.js';

test('MCP over HTTP', async (context) => {
  const sandbox = Sandbox.withDemo(context);
  const server = await sandbox.serve();
  const post = (options) => server.send('POST', '/mcp', { token: server.clientToken, ...options });
  const beginSession = async (version) =>
    ({ 'Mcp-Session-Id': (await post({ body: initialize(version) })).headers['mcp-session-id'] });
  const nextRecord = async (after) => {
    await eventually(() => sandbox.audit()[0].id > after.id);
    return sandbox.audit()[0];
  };

  await context.test('each fault has its status and code', async () => {
    const version = (value) => ({ 'MCP-Protocol-Version': value });
    const call = queryCall('SELECT 1');
    const cases = {
      'bad JSON': [{ body: '{' }, 400, -32700],
      'no body': [{}, 400, -32700],
      'invalid UTF-8': [{ body: Buffer.from('{"a":"\xff"}', 'latin1') }, 400, -32700],
      'bad envelope': [{ body: { id: 1 } }, 400, -32600],
      'unknown version header': [{ body: rpc('ping'), headers: version('1999-01-01') }, 400, -32022],
      'legacy unknown method': [{ body: rpc('no/such') }, 200, -32601],
      'modern unknown method': [modernPost(rpc('no/such')), 404, -32601],
      'modern unknown tool': [modernPost(rpc('tools/call', { name: 'no_such' })), 200, -32602],
      'modern without headers': [{ body: modern(call) }, 400, -32020],
      'modern without _meta': [{ ...modernPost(call), body: call }, 400, -32602],
      'another name': [modernPost(call, { 'Mcp-Name': `=?base64?${btoa('search')}?=` }), 400, -32020],
      'broken base64': [modernPost(call, { 'Mcp-Name': '=?base64?cXV!lcnk=?=' }), 400, -32020],
      'modern batch': [{ ...modernPost(call), body: [modern(call)] }, 400, -32600],
      'late batch': [{ body: [call], headers: version('2025-06-18') }, 400, -32600],
      'unknown session': [{ body: call, headers: { 'Mcp-Session-Id': 'gone' } }, 404, -32600],
    };
    for (const [name, [options, status, code]] of Object.entries(cases)) {
      const response = await post(options);
      assert.deepEqual([name, response.status, response.json.error?.code], [name, status, code]);
    }
  });

  await context.test('an encoded name, a batch and a notification are taken', async () => {
    const encoded = await post(modernPost(queryCall('SELECT 1'), { 'Mcp-Name': `=?base64?${btoa('query')}?=` }));
    assert.deepEqual(toolReply(encoded.json.result).rows, [[1]]);
    assert.equal(encoded.headers['mcp-session-id'], undefined);
    const batch = await post({ body: [queryCall('SELECT 1', 1), rpc('ping', {}, 2)] });
    assert.deepEqual(batch.json.map(({ id }) => id), [1, 2]);
    const notified = await post({ body: { jsonrpc: '2.0', method: 'notifications/initialized' } });
    assert.deepEqual([notified.status, notified.text], [202, '']);
  });

  await context.test('disconnecting cancels a modern call and an API call', async () => {
    const requests = [['/mcp', modernPost(queryCall(endlessSql))], ['/api/tools/query', { body: { sql: endlessSql } }]];
    for (const [path, options] of requests) {
      const [before] = sandbox.audit();
      const abort = new AbortController();
      await server.begin('POST', path, { ...options, signal: abort.signal });
      abort.abort();
      assert.equal((await nextRecord(before)).code, 'cancelled');
    }
  });

  await context.test('only its own session cancels a legacy call', async () => {
    const [own, other] = [await beginSession(), await beginSession()];
    const cancel = { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 7 } };
    const abort = new AbortController();
    await server.begin('POST', '/mcp', { body: queryCall(endlessSql, 7), headers: own, signal: abort.signal });
    abort.abort();
    await post({ body: cancel, headers: other });
    await post({ body: queryCall('SELECT 1') });
    const records = sandbox.audit(3);
    assert.ok(records.every(({ client }) => client !== 'legacy client'));

    await post({ body: cancel, headers: own });
    const { code, client } = await nextRecord(records[0]);
    assert.deepEqual([code, client], ['cancelled', 'legacy client']);
  });

  await context.test('ending a session cancels its calls and closes its stream', async () => {
    const headers = await beginSession();
    const replaced = await server.open('GET', '/mcp', { headers });
    const stream = await server.open('GET', '/mcp', { headers });
    assert.ok((await lines(replaced).next()).done);
    const { outcome } = await server.begin('POST', '/mcp', { body: queryCall(endlessSql), headers });
    assert.equal((await server.send('DELETE', '/mcp', { headers })).status, 204);
    assert.equal((await outcome).status, 202);
    assert.ok((await lines(stream).next()).done);
    assert.equal((await post({ body: rpc('ping'), headers })).status, 404);
  });

  await context.test('the session that was used longest ago makes room', async () => {
    const [busy, idle] = [await beginSession(), await beginSession()];
    const ping = async (headers) => (await post({ body: rpc('ping'), headers })).status;
    await ping(busy);
    for (let count = 0; count < 1023; ++count) await beginSession();
    assert.deepEqual([await ping(busy), await ping(idle)], [200, 404]);
  });
});
