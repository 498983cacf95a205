import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';

import { chromium } from 'playwright-core';

import { Sandbox } from './support/sandbox.js';

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium')).find(existsSync);
  const program = process.env.BRIDGEMCP_TEST_CHROMIUM ?? onPath;
  assert.ok(program, 'Put chromium on the PATH, or name it in BRIDGEMCP_TEST_CHROMIUM.');
  return program;
}

test('/docs in Chromium', async (context) => {
  const sandbox = Sandbox.withDemo(context);
  const server = await sandbox.serve();
  const browser = await chromium.launch({
    executablePath: findChromium(),
    // The page has to work offline, and so no name resolves.
    args: ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.text().includes('Content Security Policy') && faults.push(message.text()));
  page.on('request', (request) => request.url().startsWith(server.url) || faults.push(request.url()));
  await page.goto(server.url);

  const send = async (section) => {
    await section.getByRole('button', { name: 'Send' }).click();
    return section.getByRole('status').filter({ hasText: /./ }).textContent();
  };
  const tool = page.locator('#callTool');
  const query = async (sql) => {
    await tool.getByLabel('Body').fill(JSON.stringify({ sql }));
    return send(tool);
  };

  await context.test('it asks for a token, then runs its example query', async () => {
    assert.match(await send(tool), /^401/);
    await page.getByLabel('Token').fill(server.clientToken);
    assert.match(await send(tool), /^200/);
    assert.equal(await tool.locator('tbody tr').count(), 5);
    assert.equal(await tool.locator('td').nth(1).textContent(), '176****8944');
    const { tool: name, origin, status } = sandbox.audit()[0];
    assert.deepEqual([name, origin, status], ['query', 'http', 'ok']);
  });

  await context.test('it shows a refusal, and data as text', async () => {
    assert.match(await query('SELECT * FROM staff_salaries'), /refused/);
    assert.match(await tool.locator('.result').textContent(), /table_not_allowed/);
    await query('SELECT \'<img src=x>\' AS "<b>"');
    assert.deepEqual(await tool.locator('th, td').allTextContents(), ['<b>', '<img src=x>']);
  });

  await context.test('every example of a tool runs', async () => {
    for (const example of await tool.locator('.examples button').all()) {
      await example.click();
      assert.match(await send(tool), /^200 OK in \d+ ms(, truncated)?$/);
      assert.equal(sandbox.audit()[0].tool, await example.textContent());
    }
  });

  await context.test('it sends parameters, on the owner\'s routes too', async () => {
    await page.getByLabel('Token').fill(server.adminToken);
    const log = page.locator('#listCalls');
    await log.getByLabel('status').selectOption('rejected');
    await log.getByLabel('limit').fill('1');
    assert.match(await send(log), /^200/);
    const { calls } = JSON.parse(await log.locator('.result pre').textContent());
    assert.deepEqual(calls.map(({ code }) => code), ['table_not_allowed']);
  });

  assert.deepEqual(faults, []);
});
