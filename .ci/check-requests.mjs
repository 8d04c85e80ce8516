// Checks the requests that the tests logged (see HEXFLEET_REQUEST_LOG) against Discord's OpenAPI description.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

const [folder, specFile] = process.argv.slice(2);
if (!specFile) {
  console.error('Usage: node .ci/check-requests.mjs FOLDER SPEC');
  process.exit(2);
}

const spec = JSON.parse(readFileSync(specFile, 'utf8'));
const ajv = new Ajv({ strict: false, formats: { snowflake: /^(0|[1-9]\d*)$/, nonce: true }, inlineRefs: false });
addFormats(ajv);
ajv.addSchema(spec, 'spec');

// Fewest parameters first, so that `@original` is not taken for a message id.
const routes = Object.keys(spec.paths)
  .sort((a, b) => a.split('{').length - b.split('{').length)
  .map((template) => ({
    template,
    pattern: new RegExp(`^${template.replace(/\{\w+_id\}/g, '\\d+').replace(/\{\w+\}/g, '[^/]+')}$`),
  }));

/** Discord documents this bit set as a string, and describes it as an integer. */
const permissionsAsNumbers = (key, value) =>
  key === 'default_member_permissions' && typeof value === 'string' ? Number(value) : value;

function faultOf({ method, path, body }) {
  const verb = method.toLowerCase();
  const template = routes.find((route) => route.pattern.test(path) && spec.paths[route.template][verb])?.template;
  if (!template) return 'unknown route';
  if (!spec.paths[template][verb].requestBody) return body === undefined ? undefined : 'this route takes no body';
  const pointer = ['paths', template, verb, 'requestBody', 'content', 'application/json', 'schema'];
  const validate = ajv.getSchema(
    `spec#/${pointer.map((part) => encodeURIComponent(part.replaceAll('/', '~1'))).join('/')}`,
  );
  if (!validate) return 'this route takes no JSON';
  if (validate(body)) return undefined;
  // A union reports every branch; the real fault is among the deepest.
  const depth = (error) => error.instancePath.split('/').length;
  const deepest = Math.max(...validate.errors.map(depth));
  const faults = validate.errors.filter((error) => depth(error) === deepest);
  return [...new Set(faults.map((error) => `${error.instancePath} ${error.message}`))].join('; ');
}

const logs = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.jsonl')) : [];
const lines = logs.flatMap((name) => readFileSync(join(folder, name), 'utf8').split('\n').filter(Boolean));
let invalid = 0;
for (const line of lines) {
  const request = JSON.parse(line, permissionsAsNumbers);
  const fault = faultOf(request);
  if (fault && ++invalid <= 20) console.error(`${request.method} ${request.path}: ${fault}\n  ${line.slice(0, 400)}`);
}
console.log(
  lines.length ? `${lines.length} requests checked, ${invalid} invalid.` : `No requests are logged in ${folder}.`,
);
process.exitCode = invalid || !lines.length ? 1 : 0;
