const upperBounds = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const lowerBounds = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];

function resolved(document, node) {
  if (!node?.$ref) return node;
  const steps = node.$ref.split('/').slice(1);
  return resolved(
    document,
    steps.reduce((parent, step) => parent?.[step], document),
  );
}

/** A schema as a list of alternatives that have one type each. */
function variantsOf(document, node) {
  const schema = resolved(document, node) ?? {};
  const alternatives = schema.anyOf ?? schema.oneOf;
  if (alternatives) return alternatives.flatMap((each) => variantsOf(document, each));
  const values = 'const' in schema ? [schema.const] : schema.enum;
  return [schema.type ?? 'anything'].flat().map((type) => ({ ...schema, type, enum: values }));
}

const holds = (wide, narrow) =>
  wide === narrow || wide === 'anything' || (wide === 'number' && narrow === 'integer');

function* valueChanges(old, now, at, { isInput }) {
  const [narrow, wide] = isInput ? [old, now] : [now, old];
  if (wide.enum && !narrow.enum) yield `${at} ${isInput ? 'became' : 'is no longer'} an enum`;
  // An answer's enum may grow: the partners' guide says what to do with a value that a program does not know.
  for (const value of (isInput && wide.enum && narrow.enum) || [])
    if (!wide.enum.includes(value)) yield `${at} lost the value ${value}`;
  for (const rule of ['format', 'pattern'])
    if (wide[rule] && wide[rule] !== narrow[rule]) yield `${at} changed its ${rule}`;
  if (!isInput) return;
  for (const bound of upperBounds)
    if (now[bound] < (old[bound] ?? Infinity)) yield `${at} has a tighter ${bound}`;
  for (const bound of lowerBounds)
    if (now[bound] > (old[bound] ?? -Infinity)) yield `${at} has a tighter ${bound}`;
  if ('default' in old && old.default !== now.default) yield `${at} changed its default`;
}

function* fieldChanges(old, now, at, context) {
  for (const [name, field] of Object.entries(old.properties ?? {})) {
    if (now.properties?.[name]) yield* schemaChanges(field, now.properties[name], `${at}.${name}`, context);
    else yield `${at}.${name} is gone`;
  }
  const [before, after] = [old.required ?? [], now.required ?? []];
  if (context.isInput) {
    for (const name of after) if (!before.includes(name)) yield `${at}.${name} became required`;
  } else {
    for (const name of before)
      if (!after.includes(name) && now.properties?.[name]) yield `${at}.${name} is no longer required`;
  }
  for (const part of ['items', 'additionalProperties', 'propertyNames'])
    if (typeof old[part] === 'object') yield* schemaChanges(old[part], now[part], `${at}[]`, context);
}

/** Every input that was valid must stay valid, and every answer must be one that was possible before. */
function* schemaChanges(oldSchema, newSchema, at, outer) {
  const { isInput, released, current, ancestors = [] } = outer;
  // A category holds categories, so the walk ends where it meets a pair again.
  if (ancestors.some(([old, now]) => old === oldSchema && now === newSchema)) return;
  const context = { ...outer, ancestors: [...ancestors, [oldSchema, newSchema]] };
  const [before, after] = [variantsOf(released, oldSchema), variantsOf(current, newSchema)];
  for (const variant of isInput ? before : after) {
    const attempts = (isInput ? after : before)
      .filter(({ type }) => holds(type, variant.type))
      .map((other) => (isInput ? [variant, other] : [other, variant]))
      .map((pair) => [...valueChanges(...pair, at, context), ...fieldChanges(...pair, at, context)])
      .sort((a, b) => a.length - b.length);
    yield* attempts[0] ?? [`${at} ${isInput ? 'no longer takes' : 'may now be'} ${variant.type}`];
  }
}

function* contentChanges(old, now, at, context) {
  for (const [type, { schema }] of Object.entries(old?.content ?? {})) {
    if (!now?.content?.[type]) yield `${at} lost ${type}`;
    else if (schema) yield* schemaChanges(schema, now.content[type].schema, at, context);
  }
}

function* inputChanges(old, now, documents) {
  const context = { ...documents, isInput: true };
  const parametersOf = (document, { parameters = [] }) =>
    new Map(
      parameters.map((each) => resolved(document, each)).map((each) => [`${each.in} ${each.name}`, each]),
    );
  const [before, after] = [parametersOf(documents.released, old), parametersOf(documents.current, now)];
  for (const [name, { schema }] of before) {
    if (after.has(name)) yield* schemaChanges(schema, after.get(name).schema, name, context);
    else yield `${name} is gone`;
  }
  for (const [name, { required }] of after)
    if (required && !before.get(name)?.required) yield `${name} became required`;
  if (now.requestBody?.required && !old.requestBody?.required) yield 'body became required';
  yield* contentChanges(old.requestBody, now.requestBody, 'body', context);

  const waysIn = ({ security = [] }) =>
    (security.length > 0 ? security : [{}]).map((way) => Object.keys(way).join() || 'anonymous');
  for (const way of waysIn(old)) if (!waysIn(now).includes(way)) yield `${way} callers are refused`;
}

function* answerChanges(old, now, documents) {
  for (const [status, answer] of Object.entries(old.responses)) {
    const at = `answer ${status}`;
    const later = now.responses[status];
    if (!later) {
      yield `${at} is gone`;
      continue;
    }
    for (const header of Object.keys(answer.headers ?? {}))
      if (!later.headers?.[header]) yield `${at} lost the header ${header}`;
    yield* contentChanges(answer, later, at, { ...documents, isInput: false });
  }
  for (const status of Object.keys(now.responses))
    if (status < 300 && !old.responses[status]) yield `answer ${status} is new`;
}

function* operationChanges(old, now, documents) {
  if (!now) return yield 'is gone';
  if (now.operationId !== old.operationId) yield `is no longer called ${old.operationId}`;
  yield* inputChanges(old, now, documents);
  yield* answerChanges(old, now, documents);
}

/** What in the current OpenAPI document would break a program that was written against the released one. */
export function facadeBreaks(released, current) {
  const found = Object.entries(released.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, old]) =>
      [...operationChanges(old, current.paths[path]?.[method], { released, current })].map(
        (change) => `${method.toUpperCase()} ${path}: ${change}`,
      ),
    ),
  );
  if (current.servers[0].url !== released.servers[0].url) found.push('The base path changed');
  for (const [name, old] of Object.entries(released.components.securitySchemes)) {
    const now = current.components.securitySchemes[name];
    if (['type', 'scheme', 'in', 'name'].some((key) => now?.[key] !== old[key]))
      found.push(`The credential ${name} changed`);
  }
  return found;
}

/** Compares two texts in the form of `.env.example`. */
export function settingBreaks(released, current) {
  const defaultsIn = (text) => new Map([...text.matchAll(/^#(\w+)=(.*)$/gm)].map((match) => match.slice(1)));
  const now = defaultsIn(current);
  return [...defaultsIn(released)].flatMap(([name, fallback]) => {
    if (!now.has(name)) return [`${name} is gone`];
    return now.get(name) === fallback ? [] : [`${name} changed its default`];
  });
}

/** Compares two texts of `doro help`. An argument may be renamed, and optional ones in square brackets added. */
export function commandBreaks(released, current) {
  const usagesIn = (help) => [...help.matchAll(/^ {2}([a-z][^A-Z\n]*)/gm)].map(([, usage]) => usage.trim());
  const shapeOf = (usage) => usage.replace(/ \[.*?\]/g, '').replace(/<.*?>/g, '<>');
  const shapes = usagesIn(current).map(shapeOf);
  return usagesIn(released)
    .filter((usage) => !shapes.includes(shapeOf(usage)))
    .map((usage) => `${usage} is no longer a command`);
}
