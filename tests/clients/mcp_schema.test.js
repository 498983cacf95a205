// Every kind of message that the server sends, against the published schema of each revision.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { initialize, modern, modernVersion, queryCall, rpc } from './support/messages.js';
import { Sandbox, lines, publicData } from './support/sandbox.js';
import { schemaChecker } from './support/schemas.js';

for (const version of ['2025-06-18', '2025-11-25', modernVersion]) {
  const schema = JSON.parse(readFileSync(publicData(`mcp-schema/${version}.json`), 'utf8'));
  const checkAt = schemaChecker(schema);
  const check = (type, value) => checkAt([schema.$defs ? '$defs' : 'definitions', type], value);
  const errorType = schema.$defs ? 'JSONRPCErrorResponse' : 'JSONRPCError';
  const isModern = version === modernVersion;

  test(`messages match the schema of ${version}`, async (context) => {
    const sandbox = Sandbox.withDemo(context);
    const { stdin, stdout } = sandbox.spawn();
    const output = lines(stdout);
    const receive = async () => {
      const message = JSON.parse((await output.next()).value);
      check('JSONRPCMessage', message);
      return message;
    };
    const askAsIs = (message) => {
      stdin.write(`${JSON.stringify(message)}\n`);
      return receive();
    };
    const ask = (message) => askAsIs(isModern ? modern(message) : message);

    if (isModern) {
      check('DiscoverResult', (await ask(rpc('server/discover'))).result);
      check('UnsupportedProtocolVersionError', await askAsIs(modern(rpc('tools/list'), '2099-01-01')));
      const listen = rpc('subscriptions/listen', { notifications: { toolsListChanged: true } }, 'changes');
      check('SubscriptionsAcknowledgedNotification', await ask(listen));
    } else {
      check('InitializeResult', (await ask(initialize(version))).result);
      check('EmptyResult', (await ask(rpc('ping'))).result);
    }
    check('CallToolResult', (await ask(queryCall('SELECT name, phone FROM customers'))).result);
    check('CallToolResult', (await ask(queryCall('DROP TABLE customers'))).result);
    check(errorType, await ask(rpc('tools/call', { name: 'no_such_tool' })));
    check(errorType, await ask(rpc('no/such/method')));
    // Before 2025-11-25, the schema has no form for an error whose request had no usable id.
    if (schema.$defs) check(errorType, await ask(rpc('tools/list', {}, 1.5)));

    sandbox.addSource('second');
    check('ToolListChangedNotification', await receive());
    const { result: list } = await ask(rpc('tools/list'));
    check('ListToolsResult', list);
    assert.equal(list.tools.length, 5);

    stdin.end();
    if (isModern) check('SubscriptionsListenResult', (await receive()).result);
    assert.ok((await output.next()).done);
  });
}
