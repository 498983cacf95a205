import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

export const serverProgram = resolve(process.env.BRIDGEMCP_TEST_SERVER);

// On the demo, it runs until it is stopped.
export const endlessSql = 'SELECT count(*) FROM orders a, orders b, orders c, orders d, orders e, orders f';

// Ends the test as skipped if there is no public data.
export function publicData(relativePath) {
  if (process.env.BRIDGEMCP_TEST_DATA) return resolve(process.env.BRIDGEMCP_TEST_DATA, relativePath);
  console.log('Skipped: BRIDGEMCP_TEST_DATA is not set.');
  process.exit(77);
}

export async function eventually(check) {
  for (const end = Date.now() + 60_000; !(await check()); await sleep(20)) {
    assert.ok(Date.now() < end, `Never came true: ${check}`);
  }
}

export const lines = (stream) => createInterface({ input: stream })[Symbol.asyncIterator]();

// A fresh data folder. It and its servers last until the end of the test `context`.
export class Sandbox {
  #children = [];

  constructor(context, settings = {}) {
    this.folder = mkdtempSync(join(tmpdir(), 'bridgemcp 测试 '));
    this.dataDir = join(this.folder, 'data');
    this.args = ['--data-dir', this.dataDir];
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('BRIDGEMCP_'));
    this.env = { ...Object.fromEntries(inherited), BRIDGEMCP_QUERY_TIMEOUT_MS: '120000', ...settings };
    context.after(async () => {
      for (const child of this.#children) child.kill('SIGKILL');
      await Promise.all(this.#children.map((child) => child.exited));
      rmSync(this.folder, { recursive: true, maxRetries: 5 });
    });
  }

  static withDemo(context, settings) {
    const sandbox = new Sandbox(context, settings);
    sandbox.run('demo');
    return sandbox;
  }

  run(...args) {
    return execFileSync(serverProgram, [...this.args, ...args], { env: this.env, encoding: 'utf8', maxBuffer: 1e8 });
  }

  get demoFile() {
    return JSON.parse(this.run('source', 'list', '--json')).find(({ name }) => name === 'demo').path;
  }

  // With a second source, list_sources joins the tools.
  addSource(name, path = this.demoFile) {
    this.run('source', 'add', name, '--kind', 'sqlite', '--path', path);
  }

  audit(limit = 1) {
    return this.run('audit', 'list', '--json', '--limit', String(limit)).split('\n').filter(Boolean).map(JSON.parse);
  }

  spawn(...args) {
    const child = spawn(serverProgram, [...this.args, ...args], { env: this.env });
    child.log = '';
    child.stderr.on('data', (text) => { child.log += text; });
    child.exited = once(child, 'close').then(([code, signal]) => code ?? signal);
    this.#children.push(child);
    return child;
  }

  async serve(...args) {
    const child = this.spawn('serve', '--port', '0', '--until-stdin-closes', ...args);
    const { value: line } = await lines(child.stdout).next();
    assert.match(line ?? child.log, /^Listening on http:\/\/127\.0\.0\.1:\d+$/);
    const token = (name) => readFileSync(join(this.dataDir, `${name}.token`), 'utf8');
    return new Server(child, line.split(' ').at(-1), token('client'), token('admin'));
  }
}

class Server {
  constructor(child, url, clientToken, adminToken) {
    Object.assign(this, { child, url, clientToken, adminToken });
  }

  // Resolves once the headers are in. `sent` is called when the request has left.
  async open(method, path, { token = this.adminToken, body, headers, signal, agent = false, sent } = {}) {
    const authorization = token ? { Authorization: `Bearer ${token}` } : {};
    const outgoing = request(this.url + path, { method, signal, agent, headers: { ...authorization, ...headers } });
    outgoing.end(typeof body === 'object' && !Buffer.isBuffer(body) ? JSON.stringify(body) : body, sent);
    const [response] = await once(outgoing, 'response');
    return response.setEncoding('utf8');
  }

  async send(method, path, options) {
    const response = await this.open(method, path, options);
    let text = '';
    for await (const chunk of response) text += chunk;
    const json = response.headers['content-type'] === 'application/json' ? JSON.parse(text) : undefined;
    return { status: response.statusCode, headers: response.headers, text, json };
  }

  // Resolves once the server has read the request: it takes them in order, and has answered a later one.
  async begin(method, path, options) {
    let outcome;
    await new Promise((sent) => { outcome = this.send(method, path, { ...options, sent }).catch((error) => error); });
    await this.send('GET', '/api/limits');
    return { outcome };
  }
}
