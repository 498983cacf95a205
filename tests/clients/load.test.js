import assert from 'node:assert/strict';
import { Agent } from 'node:http';
import { test } from 'node:test';

import { modernPost, queryCall, toolReply } from './support/messages.js';
import { Sandbox, endlessSql, eventually } from './support/sandbox.js';

const clients = 32;
const calls = 10_000;

test(`${clients} clients make ${calls} calls beside a runaway query`, async (context) => {
  const sandbox = Sandbox.withDemo(context, { BRIDGEMCP_ROWS_PER_HOUR: '0', BRIDGEMCP_QUERY_TIMEOUT_MS: '280000' });
  const server = await sandbox.serve();
  const [before] = sandbox.audit();
  const runaway = new AbortController();
  await server.begin('POST', '/api/tools/query', { body: { sql: endlessSql }, signal: runaway.signal });

  const post = async (path, options) => {
    const { status, json } = await server.send('POST', path, { token: server.clientToken, ...options });
    assert.equal(status, 200);
    return json;
  };
  const ways = [
    (sql, agent) => post('/api/tools/query', { body: { sql }, agent }),
    async (sql, agent) => toolReply((await post('/mcp', { body: queryCall(sql), agent })).result),
    async (sql, agent) => toolReply((await post('/mcp', { ...modernPost(queryCall(sql)), agent })).result),
  ];
  let begun = 0;
  const start = performance.now();
  await Promise.all(Array.from({ length: clients }, async (_, client) => {
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    while (begun < calls) {
      const number = begun++;
      const reply = await ways[client % ways.length](`SELECT ${number}, phone FROM customers WHERE id = 1`, agent);
      assert.deepEqual(reply.rows ?? reply, [[number, '176****8944']]);
    }
    agent.destroy();
  }));
  context.diagnostic(`${Math.round(calls / ((performance.now() - start) / 1000))} calls a second`);

  // The runaway has no record yet, so it ran throughout.
  const records = sandbox.audit(2 * calls).filter(({ id }) => id > before.id);
  assert.equal(records.length, calls);
  assert.ok(records.every(({ status }) => status === 'ok'));
  assert.equal(new Set(records.map((record) => JSON.stringify(record.arguments))).size, calls);

  runaway.abort();
  await eventually(() => sandbox.audit()[0].code === 'cancelled');
  assert.match(sandbox.run('audit', 'verify').replaceAll(',', ''), new RegExp(`\\b${before.id + calls + 1}\\b`));
});
