import assert from 'node:assert/strict';

import Ajv from 'ajv';
import Ajv2020 from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

// Gives a function that asserts that a value matches the schema at a path inside `document`.
export function schemaChecker(document) {
  const ajv = addFormats(new (document.$schema?.includes('draft-07') ? Ajv : Ajv2020)({ strict: false }));
  ajv.addSchema(document, 'document');
  return (path, value) => {
    const pointer = path.map((key) => encodeURIComponent(String(key).replaceAll('/', '~1'))).join('/');
    const validate = ajv.getSchema(`document#/${pointer}`);
    assert.ok(validate, `Not described: ${path.join(' ')}`);
    assert.ok(validate(value), `${path.join(' ')}: ${JSON.stringify(validate.errors)} in ${JSON.stringify(value)}`);
  };
}
