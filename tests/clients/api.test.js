// Every route of the real server. Each reply is checked against the OpenAPI document that it serves.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { test } from 'node:test';

import { initialize } from './support/messages.js';
import { Sandbox, serverProgram } from './support/sandbox.js';
import { schemaChecker } from './support/schemas.js';

test('the HTTP API', async (context) => {
  const sandbox = Sandbox.withDemo(context, { BRIDGEMCP_MAX_ROWS: '50' });
  const server = await sandbox.serve();
  const { json: api } = await server.send('GET', '/openapi.json', { token: null });
  const check = schemaChecker(api);
  const operations = Object.entries(api.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })));
  const neverSucceeded = new Set(operations);

  async function expect(status, route, options = {}) {
    const [method, target] = route.split(' ');
    const response = await server.send(method, target, options);
    assert.equal(response.status, status, `${route}: ${response.text}`);
    const operation = operations.find((candidate) => candidate.method === method.toLowerCase()
      && new RegExp(`^${candidate.path.replace(/{\w+}/, '[^/]+')}(\\?|$)`).test(target));
    const place = ['paths', operation.path, operation.method];
    const key = status === 413 ? 'default' : status;
    const described = operation.responses[key];
    const content = ['content', 'application/json', 'schema'];
    const responsePlace = described.$ref?.split('/').slice(1) ?? [...place, 'responses', key];
    if (response.text) check([...responsePlace, ...content], response.json);
    else assert.equal(described.content, undefined);
    if (status < 300) {
      neverSucceeded.delete(operation);
      if (options.body) check([...place, 'requestBody', ...content], options.body);
    }
    return response.json;
  }

  const asClient = { token: server.clientToken };
  const query = (sql, options) => expect(200, 'POST /api/tools/query', { body: { sql }, ...asClient, ...options });
  const calls = async (filter) => (await expect(200, `GET /api/calls?${new URLSearchParams(filter)}`)).calls;
  const lastCall = async () => (await calls({ limit: 1 }))[0];
  const [demo] = await expect(200, 'GET /api/sources');
  const customers = `PATCH /api/tables/${demo.tables.find(({ name }) => name === 'customers').id}`;
  const phoneSql = 'SELECT phone FROM customers WHERE id = 1';

  await context.test('tools answer, and a refusal is a 200 audited with the origin http', async () => {
    assert.deepEqual((await query(phoneSql)).rows, [['176****8944']]);
    assert.equal((await expect(200, 'POST /api/tools/list_tables', asClient)).tables.length, 4);
    assert.equal((await query('SELECT * FROM staff_salaries', { headers: { 'User-Agent': 'report' } })).code,
      'table_not_allowed');
    const { status, code, origin, client } = await lastCall();
    assert.deepEqual([status, code, origin, client], ['rejected', 'table_not_allowed', 'http', 'report']);

    assert.equal((await expect(200, 'POST /api/tools/%E6%9F%A5', asClient)).code, 'unknown_tool');
    assert.equal((await lastCall()).tool, '查');
    assert.equal((await server.send('POST', '/api/tools/query', { body: [1] })).json.code, 'invalid_arguments');
    assert.match((await expect(400, 'POST /api/tools/query', { body: '{"sql"' })).error, /JSON/);
    await expect(413, 'POST /api/tools/query', { body: ' '.repeat(4 * 1024 * 1024 + 1) });
  });

  await context.test('only the admin token can claim to be the console', async () => {
    const headers = { 'X-BridgeMCP-Origin': 'console' };
    await query('SELECT 1', { headers, token: server.adminToken });
    assert.equal((await lastCall()).origin, 'console');
    await query('SELECT 1', { headers });
    assert.equal((await lastCall()).origin, 'http');
  });

  await context.test('every route checks its token, Host and Origin', async () => {
    const before = await lastCall();
    for (const { method, path, security } of operations) {
      const route = `${method.toUpperCase()} ${path.replace('{id}', demo.id).replace('{name}', 'query')}`;
      await expect(401, route, { token: null });
      await expect(401, route, { token: '0'.repeat(64) });
      await expect(403, route, { headers: { Host: 'other.test' } });
      await expect(403, route, { headers: { Origin: 'http://other.test' } });
      assert.equal(Boolean(security), path === '/mcp' || path.startsWith('/api/tools/'));
      if (!security) await expect(403, route, asClient);
    }
    await expect(403, customers, { ...asClient, body: { masked_columns: [] } });
    for (const path of ['/api/tools/../calls', '/api/tools/..%2Fcalls', '//api/calls', '/api/calls/', '/api/%63alls']) {
      assert.ok((await server.send('GET', path, asClient)).status >= 400, path);
    }
    assert.deepEqual(await lastCall(), before);
  });

  await context.test('an unknown route or method is named as such', async () => {
    assert.equal((await server.send('GET', '/api/nothing')).json.code, 'not_found');
    const { status, headers } = await server.send('PUT', '/api/sources');
    assert.deepEqual([status, headers.allow], [405, 'GET, POST']);
  });

  await context.test('a change to a table holds from the next call', async () => {
    const change = (body) => expect(200, customers, { body });
    assert.equal((await change({ is_allowed: false })).visible, false);
    const { tool, origin } = await lastCall();
    assert.deepEqual([tool, origin], ['policy', 'http']);
    assert.equal((await query(phoneSql)).code, 'table_not_allowed');

    assert.deepEqual((await change({ is_allowed: true, masked_columns: ['NAME'] })).masked_columns, ['name']);
    assert.match((await query(phoneSql)).rows[0][0], /^176\d{4}8944$/);
    assert.deepEqual((await query('SELECT name FROM customers LIMIT 1')).rows, [['****']]);

    await change({ column_modes: { email: 'hidden' } });
    const { columns } = await change({ masked_columns: ['phone'] });
    const modeOf = (column) => columns.find(({ name }) => name === column).mode;
    assert.deepEqual(['name', 'phone', 'email'].map(modeOf), ['clear', 'partial', 'hidden']);
    assert.deepEqual((await query(phoneSql)).rows, [['176****8944']]);
  });

  await context.test('a wrong change is explained, and nothing of it is made', async () => {
    const before = await expect(200, 'GET /api/sources');
    const cases = [
      [400, { is_alowed: false }, /is_alowed/],
      [400, { is_allowed: 'false' }, /is_allowed must be true or false/],
      [400, { masked_columns: 'phone' }, /list of strings/],
      [400, { is_allowed: false, column_modes: { phone: 'blurred' } }, /clear, partial/],
      [404, { is_allowed: false, masked_columns: ['phon'] }, /phon/],
      [400, [], /object/],
    ];
    for (const [status, body, cause] of cases) assert.match((await expect(status, customers, { body })).error, cause);
    for (const id of [0, 999999, 'x']) await expect(404, `PATCH /api/tables/${id}`, { body: { is_allowed: true } });
    assert.deepEqual(await expect(200, 'GET /api/sources'), before);
  });

  await context.test('a source is registered, refreshed and removed', async () => {
    const body = { name: '商店', kind: 'sqlite', path: demo.path };
    const notDatabase = join(sandbox.folder, 'notes.txt');
    writeFileSync(notDatabase, 'Not a database. '.repeat(100));
    await expect(422, 'POST /api/sources', { body: { ...body, path: notDatabase } });
    await expect(422, 'POST /api/sources', { body: { ...body, path: join(sandbox.folder, 'missing.db') } });
    for (const wrong of [{ kind: 'oracle' }, { path: undefined }, { max_rows: 0 }, { max_rows: 1.5 }, { colour: 1 }]) {
      const { error } = await expect(400, 'POST /api/sources', { body: { ...body, ...wrong } });
      assert.ok(error.includes(Object.keys(wrong)[0]), error);
    }

    const options = { description: 'Shop', allow_recursive: true, allow_function: ['f'], max_rows: 5, timeout_ms: 900 };
    const added = await expect(201, 'POST /api/sources', { body: { ...body, ...options, hidden: true } });
    assert.deepEqual(added, { ...added, ...body, ...options });
    assert.deepEqual(added.tables.map(({ visible }) => visible), Array(5).fill(false));
    await expect(409, 'POST /api/sources', { body });
    assert.deepEqual(await expect(200, `POST /api/sources/${added.id}/refresh`), added);

    await expect(204, `DELETE /api/sources/${added.id}`);
    await expect(404, `DELETE /api/sources/${added.id}`);
    await expect(404, `POST /api/sources/${added.id}/refresh`);
    assert.equal((await expect(200, 'GET /api/sources')).length, 1);
    assert.ok((await calls({ source: body.name })).length >= 2);
  });

  await context.test('the audit log is filtered and paged', async () => {
    await query("SELECT 'a+b & 100%'");
    const all = await calls({ limit: 1000 });
    const paged = [];
    for (let before = ''; before !== null;) {
      const page = await expect(200, `GET /api/calls?limit=4&before_id=${before}`);
      paged.push(...page.calls);
      before = page.next_before_id;
    }
    assert.deepEqual(paged, all);
    const filters = { status: 'rejected', origin: 'console', tool: 'policy', source: 'demo' };
    for (const [key, value] of Object.entries(filters)) {
      assert.deepEqual(await calls({ [key]: value }), all.filter((call) => call[key] === value));
    }
    assert.deepEqual(await calls({ text: 'A+b & 100%' }), all.slice(0, 1));
    assert.deepEqual(await calls({ after_id: all[2].id }), all.slice(0, 2));
    assert.deepEqual(await calls({ since: all[3].time }), all.filter(({ time }) => time >= all[3].time));
    for (const wrong of ['limit=0', 'limit=x', 'status=fine', 'since=noon', 'colour=red', 'tool=a&tool=b']) {
      assert.ok((await expect(400, `GET /api/calls?${wrong}`)).error.includes(wrong.split('=')[0]));
    }
  });

  await context.test('stats, limits and the config are the real ones', async () => {
    const before = await expect(200, 'GET /api/stats');
    for (const sql of ['SELECT 1', 'DELETE FROM orders', 'SELECT nothing FROM']) await query(sql);
    assert.deepEqual(await expect(200, 'GET /api/stats'), {
      sources: 1,
      visible_tables: 4,
      calls_24h: before.calls_24h + 3,
      refusals_24h: before.refusals_24h + 1,
      failures_24h: before.failures_24h + 1,
    });
    assert.equal((await expect(200, 'GET /api/limits')).max_rows, 50);
    const { command, args } = (await expect(200, 'GET /api/mcp-config')).mcpServers.bridgemcp;
    assert.ok(isAbsolute(command));
    assert.deepEqual([command, args], [serverProgram, sandbox.args]);
  });

  await context.test('/mcp is described too', async () => {
    const { headers: { 'mcp-session-id': id } } = await server.send('POST', '/mcp', { body: initialize() });
    const headers = { 'Mcp-Session-Id': id };
    const { examples } = api.paths['/mcp'].post.requestBody.content['application/json'];
    for (const { value: body } of Object.values(examples)) assert.ok((await expect(200, 'POST /mcp', { body })).result);
    await expect(405, 'GET /mcp');
    await expect(204, 'DELETE /mcp', { headers });
    await expect(404, 'GET /mcp', { headers });
  });

  await context.test('the rate limit holds across routes', async () => {
    sandbox.run('settings', 'set', 'CALLS_PER_MINUTE', '1');
    await query('SELECT 1');
    assert.equal((await query('SELECT 1')).code, 'rate_limited');
  });

  // The event stream has no JSON reply to check. mcp_http.test.js opens it.
  assert.deepEqual([...neverSucceeded].map(({ operationId }) => operationId), ['streamMcp']);
});
