import { parse } from 'yaml';

// What programs rely on, as facts about each route, schema, setting and command. A fact that starts with "!" is a
// demand on the caller, so gaining it is a break. Losing any other fact is one.

function factsOf(schema, at, isInput) {
  const variants = schema.anyOf ?? schema.oneOf ?? [schema];
  const types = variants.flatMap((each) => each.$ref?.split('/').at(-1) ?? each.type ?? 'any');
  const parts = variants.flatMap(({ properties = {}, required = [], items, enum: values = [] }) => [
    ...values.map((value) => `${at}=${value}`),
    ...(items ? factsOf(items, at, isInput) : []),
    ...Object.entries(properties).flatMap(([name, field]) => [
      ...factsOf(field, `${at}.${name}${isInput || required.includes(name) ? '' : '?'}`, isInput),
      ...(isInput && required.includes(name) ? [`!${at}.${name}`] : []),
    ]),
  ]);
  // An input may come to take more types. An answer may not come to have more.
  return [...(isInput ? types : [types.join('|')]).map((type) => `${at}:${type}`), ...parts];
}

const contentFacts = ({ content = {} }, at, isInput) =>
  Object.entries(content).flatMap(([type, { schema }]) =>
    schema ? factsOf(schema, at, isInput) : `${at}:${type}`,
  );

function operationFacts({ operationId, security, parameters, requestBody = {}, responses }) {
  const [status, answer] = Object.entries(responses)[0];
  return [
    `id=${operationId}`,
    `status=${status}`,
    ...security.map((way) => `caller=${Object.keys(way)[0] ?? 'anyone'}`),
    ...parameters
      .filter((each) => each.in === 'query' || each.in === 'header')
      .flatMap(({ in: place, name, schema, required }) => [
        ...factsOf(schema, `${place}.${name}`, true),
        ...(required ? [`!${place}.${name}`] : []),
      ]),
    ...contentFacts(requestBody, 'body', true),
    ...contentFacts(answer, 'answer', false),
  ];
}

/** From the texts of `openapi.yaml`, `.env.example` and `doro help`: a line for each subject, with its facts after a tab. */
export function surfaceOf({ openapi, settings, help }) {
  const { paths, components } = parse(openapi, { maxAliasCount: -1 });
  const subjects = [
    ...Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, each]) => [
        `${method.toUpperCase()} ${path}`,
        operationFacts(each),
      ]),
    ),
    ...Object.entries(components.schemas).map(([name, schema]) => [name, factsOf(schema, '', false)]),
    ...[...settings.matchAll(/^#(\w+)=(.*)$/gm)].map(([, name, value]) => [
      name,
      [`default=${encodeURI(value)}`],
    ]),
    ...[...help.matchAll(/^ {2}([a-z][a-z: -]*?)((?: [<[]\S+)*) +[A-Z]/gm)].map(([, name, words]) => [
      name,
      [`arguments=${words.split('<').length - 1}`],
    ]),
  ];
  return subjects.map(([subject, facts]) => `${subject}\t${[...new Set(facts)].join(' ')}\n`).join('');
}

const factsBySubject = (surface) =>
  new Map(
    surface
      .trim()
      .split('\n')
      .map((line) => line.split('\t'))
      .map(([subject, facts]) => [subject, facts.split(' ')]),
  );

/** The breaks that the changelog does not name in backticks, by their field, their value or their route, setting or command. */
export function unannouncedBreaks(released, current, changelog) {
  const now = factsBySubject(current);
  const isNamed = (name) => changelog.includes(`\`${name}\``);
  return [...factsBySubject(released)].flatMap(([subject, before]) => {
    const after = now.get(subject);
    if (!after) return isNamed(subject) ? [] : `${subject} is gone`;
    const lost = before.filter((fact) => !fact.startsWith('!') && !after.includes(fact));
    const demanded = after.filter((fact) => fact.startsWith('!') && !before.includes(fact));
    return [...lost, ...demanded]
      .filter((fact) => {
        const [, field, value] = /\.(\w+)\??(?::.*|=(.*))?$/.exec(fact) ?? [];
        return !isNamed(field) && !isNamed(value) && !(isNamed(subject) && !fact.startsWith('.'));
      })
      .map((fact) => `${subject} ${fact}`);
  });
}
