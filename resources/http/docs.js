// Draws the page from openapi.json. Everything is added as text nodes, never as HTML.

const api = await (await fetch('openapi.json')).json();
const tokenInput = document.getElementById('token');

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

const styled = (tag, className, ...children) => element(tag, { className }, children);
const plain = (tag, ...children) => element(tag, {}, children);
const prose = (text = '') => text.split('`').map((part, index) => (index % 2 ? plain('code', part) : part));
const pretty = (value) => JSON.stringify(value, null, 2);
const resolve = (node) => node?.$ref?.split('/').slice(1).reduce((parent, key) => parent[key], api) ?? node;
const jsonContent = (holder) => holder?.content?.['application/json'];
const methodLabel = (method) => styled('span', `method ${method}`, method);

// The reference

function typeName(schema) {
  if (schema.enum) return schema.enum.join(' | ');
  if (schema.type === 'array') return `list of ${typeName(resolve(schema.items))}`;
  return [schema.type ?? 'any'].flat().join(' or ');
}

function fieldItem(name, schema, description, remark) {
  const type = [typeName(schema), remark].filter(Boolean).join(', ');
  const note = description && styled('span', 'note', prose(description));
  return plain('li', plain('code', name), styled('span', 'type', type), note, fieldList(schema));
}

function fieldList(reference, marksRequired = false) {
  const schema = resolve(reference);
  if (schema?.items) return fieldList(schema.items);
  if (schema?.anyOf) {
    return styled('ul', 'fields', schema.anyOf.map(resolve).map((form) => plain('li', form.title, fieldList(form))));
  }
  if (!schema?.properties) return null;
  const remark = (name) => marksRequired && schema.required?.includes(name) && 'required';
  return styled('ul', 'fields', Object.entries(schema.properties).map(([name, field]) =>
    fieldItem(name, resolve(field), field.description, remark(name))));
}

function responseItem([status, reference]) {
  const response = resolve(reference);
  const succeeded = status.startsWith('2');
  const label = styled('code', `status ${succeeded ? 'good' : 'bad'}`, status === 'default' ? 'else' : status);
  const fields = succeeded && fieldList(jsonContent(response)?.schema);
  const heading = [label, prose(response.description)];
  return fields ? styled('details', 'response', plain('summary', heading), fields) : styled('div', 'response', heading);
}

function referencePane({ path, method, summary, description, security, parameters = [], requestBody, responses }) {
  const access = security?.some((scheme) => scheme.client) ? 'either token' : 'admin token';
  const body = resolve(jsonContent(requestBody)?.schema);
  return styled('div', 'reference',
    plain('h3', summary),
    styled('p', 'route', methodLabel(method), plain('code', path), styled('span', 'access', access)),
    plain('p', prose(description)),
    parameters.length > 0 && [
      plain('h4', 'Parameters'),
      styled('ul', 'fields', parameters.map((one) => fieldItem(one.name, one.schema, one.description, one.in))),
    ],
    body && [plain('h4', 'Body'), fieldList(body, true) ?? prose(body.description)],
    plain('h4', 'Responses'),
    Object.entries(responses).map(responseItem));
}

// Trying a route

function buildRequest({ path, method, parameters = [] }, form) {
  const headers = { Authorization: `Bearer ${tokenInput.value.trim()}`, 'Content-Type': 'application/json' };
  const query = new URLSearchParams();
  let url = path.slice(1);
  for (const { name, in: place } of parameters) {
    const { value } = form.elements[name];
    if (place === 'path') url = url.replace(`{${name}}`, encodeURIComponent(value));
    else if (value && place === 'query') query.set(name, value);
    else if (value) headers[name] = value;
  }
  return new Request(`${url}?${query}`, { method: method.toUpperCase(), headers, body: form.elements.body?.value });
}

function rowGrid({ columns, masked_columns: masked, rows }) {
  const heading = (name) => plain('th', name, masked.includes(name) && styled('span', 'type', 'masked'));
  const cell = (value) => (value === null ? styled('td', 'null', 'NULL') : plain('td', String(value)));
  return styled('div', 'grid', plain('table',
    plain('thead', plain('tr', columns.map(heading))),
    plain('tbody', rows.map((row) => plain('tr', row.map(cell))))));
}

async function showEvents(response, result) {
  const log = plain('pre');
  result.append(log);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) log.append(chunk.value);
}

async function send(request, signal, report, result) {
  const start = performance.now();
  const response = await fetch(request, { signal });
  const status = `${response.status} ${response.statusText} in ${Math.round(performance.now() - start)} ms`;
  if (response.headers.get('Content-Type') === 'text/event-stream') {
    report('good', `${status}, listening`);
    await showEvents(response, result);
    return report('good', `${status}, ended`);
  }
  const text = await response.text();
  const reply = text ? JSON.parse(text) : {};
  const session = response.headers.get('Mcp-Session-Id');
  if (session) document.getElementsByName('Mcp-Session-Id').forEach((input) => { input.value = session; });
  if (response.status === 401) tokenInput.focus();

  if (reply.rows) result.append(rowGrid(reply), plain('details', plain('summary', 'As JSON'), plain('pre', text)));
  else if (text) result.append(plain('pre', pretty(reply)));
  if ('rejected' in reply) report('warn', `${status}, ${reply.rejected ? 'refused' : 'failed'}`);
  else report(response.ok ? 'good' : 'bad', reply.truncated ? `${status}, truncated` : status);
}

function parameterInput({ name, required = false, schema }) {
  const input = schema.enum
    ? element('select', { name }, ['', ...schema.enum].map((value) => element('option', { value }, value)))
    : element('input', { name, required, autocomplete: 'off', spellcheck: false });
  return styled('label', 'parameter', plain('code', name), input);
}

// An example fills in the body, and each parameter that has an example of the same name.
function exampleButtons(operation, form) {
  const buttons = Object.entries(jsonContent(operation.requestBody)?.examples ?? {}).map(([key, example]) => {
    const button = element('button', { type: 'button' }, example.summary);
    button.onclick = () => {
      form.elements.body.value = pretty(example.value);
      form.elements.body.rows = Math.max(4, form.elements.body.value.split('\n').length);
      for (const { name, examples } of operation.parameters ?? []) {
        if (examples?.[key]) form.elements[name].value = examples[key].value;
      }
      for (const other of buttons) other.setAttribute('aria-pressed', other === button);
    };
    return button;
  });
  return buttons;
}

function trialPane(operation) {
  const form = styled('form', 'trial');
  const submit = plain('button', 'Send');
  const outcome = element('span', { role: 'status' });
  const result = styled('div', 'result');
  const report = (tone, text) => Object.assign(outcome, { className: `outcome ${tone}`, textContent: text });
  const examples = exampleButtons(operation, form);
  form.append(...[
    plain('h4', 'Try it on this server'),
    examples.length > 1 && styled('div', 'examples', examples),
    ...(operation.parameters ?? []).map(parameterInput),
    operation.requestBody && element('textarea', { name: 'body', ariaLabel: 'Body', spellcheck: false }),
    styled('div', 'actions', submit, outcome),
    result,
  ].filter(Boolean));
  examples[0]?.click();

  let running = null;
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (running) return running.abort();
    if (operation.method === 'delete' && !confirm(`${operation.summary}? ${operation.description}`)) return;
    running = new AbortController();
    submit.textContent = 'Stop';
    report('', '');
    result.replaceChildren();
    try {
      await send(buildRequest(operation, form), running.signal, report, result);
    } catch (error) {
      report('bad', running.signal.aborted ? 'Stopped' : `No response: ${error.message}`);
    }
    running = null;
    submit.textContent = 'Send';
  };
  return form;
}

// The page

const operations = Object.entries(api.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })));

document.getElementById('version').append(api.info.version);
document.getElementById('introduction').append(...prose(api.info.description));
for (const { name } of api.tags) {
  const group = operations.filter(({ tags }) => tags.includes(name));
  document.getElementById('navigation').append(plain('p', name), ...group.map((operation) =>
    element('a', { href: `#${operation.operationId}` }, methodLabel(operation.method), operation.summary)));
  document.getElementById('operations').append(plain('h2', name), ...group.map((operation) =>
    element('section', { id: operation.operationId, className: 'operation' },
      referencePane(operation), trialPane(operation))));
}
document.getElementById(location.hash.slice(1))?.scrollIntoView();
