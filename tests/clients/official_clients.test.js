import assert from 'node:assert/strict';
import { test } from 'node:test';

import * as modernSdk from '@modelcontextprotocol/client';
import { StdioClientTransport as ModernStdio } from '@modelcontextprotocol/client/stdio';
import { Client as LegacyClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as LegacyStdio } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport as LegacyHttp } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

import { modernVersion, toolReply } from './support/messages.js';
import { Sandbox, eventually, publicData, serverProgram } from './support/sandbox.js';

const chinook = publicData('chinook/Chinook_Sqlite.sqlite');

const eras = {
  legacy: {
    Client: LegacyClient,
    transports: { stdio: LegacyStdio, http: LegacyHttp },
    call: (client, params, options) => client.callTool(params, undefined, options),
  },
  modern: {
    Client: modernSdk.Client,
    transports: { stdio: ModernStdio, http: modernSdk.StreamableHTTPClientTransport },
    options: { versionNegotiation: { mode: { pin: modernVersion } } },
    call: (client, params, options) => client.callTool(params, options),
  },
};

async function makeTransport(Transport, kind, sandbox) {
  if (kind === 'stdio') return new Transport({ command: serverProgram, args: sandbox.args, env: sandbox.env });
  const { url, clientToken } = await sandbox.serve();
  return new Transport(new URL(`${url}/mcp`), { requestInit: { headers: { Authorization: `Bearer ${clientToken}` } } });
}

async function walkChinook(call) {
  const { tables } = toolReply(await call('list_tables', {}));
  assert.equal(tables.length, 11);
  const customer = tables.find(({ name }) => name === 'Customer');
  assert.equal(customer.row_count, 59);
  assert.deepEqual(customer.masked_columns, ['Phone', 'Fax', 'Email']);

  const description = await call('describe_table', { table: customer.name });
  const { columns, sample_rows: samples } = toolReply(description);
  assert.deepEqual(columns.filter(({ masked }) => masked).map(({ name }) => name), customer.masked_columns);
  assert.equal(samples.length, 3);
  assert.doesNotMatch(description.content[0].text, /luisg@|3923-5555/);

  const sql = 'SELECT FirstName, Phone, Email FROM Customer WHERE CustomerId = ?';
  const { rows } = toolReply(await call('query', { sql, params: [1] }));
  assert.deepEqual(rows, [['Luís', '+55****5555', 'l***@embraer.com.br']]);
}

for (const [eraName, era] of Object.entries(eras)) {
  for (const [kind, Transport] of Object.entries(era.transports)) {
    test(`the official ${eraName} client on ${kind}`, async (context) => {
      const sandbox = new Sandbox(context);
      sandbox.addSource('chinook', chinook);
      const name = `${eraName} on ${kind}`;
      const errors = [];
      let announcedTools = [];
      const listChanged = { tools: { debounceMs: 0, onChanged: (_, tools) => { announcedTools = tools; } } };
      const client = new era.Client({ name, version: '1' }, { ...era.options, listChanged });
      client.onerror = (error) => errors.push(error);
      const call = (tool, args, options) => era.call(client, { name: tool, arguments: args }, options);
      await client.connect(await makeTransport(Transport, kind, sandbox));
      try {
        if (eraName === 'modern') assert.equal(client.getNegotiatedProtocolVersion(), modernVersion);
        const { tools } = await client.listTools();
        assert.deepEqual(tools.map((tool) => tool.name), ['list_tables', 'describe_table', 'query', 'search']);

        await walkChinook(call);
        const refusal = await call('query', { sql: "SELECT 1 FROM Customer WHERE Email LIKE 'l%'" });
        assert.deepEqual([refusal.isError, toolReply(refusal).code], [true, 'masked_column']);
        await assert.rejects(call('no_such_tool', {}), { code: -32602 });
        assert.deepEqual(
          sandbox.audit(5).reverse().map((record) => [record.tool, record.status, record.origin, record.client]),
          [['list_tables', 'ok'], ['describe_table', 'ok'], ['query', 'ok'], ['query', 'rejected'],
            ['no_such_tool', 'rejected']].map((start) => [...start, 'mcp', name]));
        assert.deepEqual(errors, []);

        const abort = new AbortController();
        const endless = call('query', { sql: 'SELECT count(*) FROM Track a, Track b, Track c, Track d' },
          { signal: abort.signal });
        for (let round = 0; round < 3; ++round) await call('query', { sql: 'SELECT 1' });
        abort.abort();
        await assert.rejects(endless);
        await eventually(() => sandbox.audit()[0].code === 'cancelled');

        sandbox.addSource('second', chinook);
        await eventually(() => announcedTools.some((tool) => tool.name === 'list_sources'));
      } finally {
        await client.close();
      }
    });
  }
}
