import { stringify } from 'yaml';
import { z } from 'zod';
import { eventSchemas } from '#shared/contracts/feed';
import { idempotencyKey, problem } from '#shared/contracts/fields';
import { operationsByTag } from '#shared/contracts/index';
import type { Operation } from '#shared/contracts/operation';
import { type ProblemCode, problems } from '#shared/error-codes';
import { facadeBase } from '#shared/facade';
import { defaultLanguage, languages } from '#shared/languages';
import { oauthPaths, oauthScope } from '#shared/oauth';
import { pagePatterns } from '#shared/paths';
import { version } from '../../platform/package-info';
import { accessLevelOf, admitsKeys } from '../access-levels';
import { sessionCookie } from '../cookies';
import { isReplayed } from '../idempotency';
import { connectFlow, introduction, tagDescriptions, webhookAnswer, webhookHeaders } from './prose';

type JsonSchema = z.core.JSONSchema.BaseSchema;
type Components = Record<string, unknown>;

function problemsOf(operation: Operation): ProblemCode[] {
  const { body, upload, query, params, headers, method, errors = [] } = operation;
  const codes: (ProblemCode | false | undefined)[] = [
    ...accessLevelOf(operation).problems,
    ...errors,
    ...((body ?? upload) ? (['malformed_request', 'too_large', 'unsupported_media_type'] as const) : []),
    params && 'malformed_request',
    (body ?? query ?? params ?? headers) && 'invalid_input',
    method !== 'GET' && 'origin_refused',
    !admitsKeys(operation) && 'key_read_only',
    isReplayed(operation) && 'idempotency_key_reused',
    // A bearer token that is not valid is refused on every operation.
    'sign_in_required',
    'partner_switched_off',
    'rate_limited',
    'internal_error',
  ];
  return [...new Set(codes.filter((code) => typeof code === 'string'))];
}

/** Named schemas move to `components`. Every schema is read as input, which leaves room for fields added later. */
function toSchema(schema: z.ZodType, components: Components): JsonSchema {
  const wrapped = z.toJSONSchema(z.object({ schema }), {
    io: 'input',
    override: ({ jsonSchema }) => {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.format) delete jsonSchema.pattern;
    },
  });
  const { $defs = {}, properties } = JSON.parse(
    JSON.stringify(wrapped).replaceAll('#/$defs/', '#/components/schemas/'),
  ) as JsonSchema;
  for (const [name, definition] of Object.entries($defs)) components[name] = { ...definition, id: undefined };
  return properties?.schema as JsonSchema;
}

function parametersOf(operation: Operation, components: Components): object[] {
  const places = {
    path: operation.params,
    query: operation.query,
    header: isReplayed(operation) ? idempotencyKey : operation.headers,
  };
  return Object.entries(places).flatMap(([place, fields]) => {
    const { properties = {}, required = [] } = fields ? toSchema(fields, components) : {};
    return Object.entries(properties).map(([name, property]) => {
      const { description, ...schema } = property as JsonSchema;
      return { name, in: place, required: required.includes(name), description, schema };
    });
  });
}

function requestBodyOf({ body, upload, example }: Operation, components: Components): object | undefined {
  if (upload) {
    const content = Object.fromEntries(upload.mediaTypes.map((type) => [type, {}]));
    return { required: true, description: `The file itself, at most ${upload.maxBytes} bytes.`, content };
  }
  const content = body && {
    'application/json': { schema: toSchema(body, components), example: example?.request },
  };
  return body && { required: !body.safeParse({}).success, content };
}

function responsesOf(operation: Operation, components: Components): Record<number, object> {
  const { status, response, download, example } = operation;
  const content = download
    ? { [download]: {} }
    : response && {
        'application/json': { schema: toSchema(response, components), example: example?.response },
      };
  const responses: Record<number, object> = { [status]: { description: 'Done.', content } };
  const codes = problemsOf(operation);
  for (const code of codes) {
    const [failure] = problems[code];
    const alike = codes.filter((other) => problems[other][0] === failure);
    responses[failure] = {
      description: alike.map((other) => `\`${other}\`: ${problems[other][1]}.`).join(' '),
      'x-codes': alike,
      headers:
        failure === 429 || failure === 503
          ? { 'Retry-After': { $ref: '#/components/headers/RetryAfter' } }
          : undefined,
      content: { 'application/problem+json': { schema: toSchema(problem, components) } },
    };
  }
  return responses;
}

function describe(operationId: string, tag: string, operation: Operation, components: Components): object {
  const { summary, description, access } = operation;
  const { needsAccount, needsPartner } = accessLevelOf(operation);
  const takesKey = access !== 'public' && admitsKeys(operation);
  const keys = [{ registryKey: [] }, { connect: [oauthScope] }];
  const signedIn = [{ bearer: [] }, ...(takesKey ? keys : []), { session: [] }];
  const ofPartners = [{ partnerSecret: [] }, ...keys];
  return {
    operationId,
    tags: [tag],
    summary,
    description,
    'x-access': access,
    security: needsPartner ? ofPartners : needsAccount ? signedIn : [{}, ...signedIn, { partnerSecret: [] }],
    parameters: [...parametersOf(operation, components), { $ref: '#/components/parameters/lang' }],
    requestBody: requestBodyOf(operation, components),
    responses: responsesOf(operation, components),
  };
}

function webhooksOf(components: Components): object {
  const parameters = Object.entries(webhookHeaders).map(([name, description]) => {
    return { name, in: 'header', required: true, description, schema: { type: 'string' } };
  });
  const entries = eventSchemas.map((event) => {
    const post = {
      tags: ['Feed'],
      summary: event.shape.data.description,
      security: [],
      parameters,
      requestBody: {
        required: true,
        content: { 'application/json': { schema: toSchema(event, components) } },
      },
      responses: { '2XX': { description: webhookAnswer } },
    };
    return [event.shape.type.value, { post }] as const;
  });
  return Object.fromEntries(entries);
}

export function openApiYaml(): string {
  const schemas: Components = {};
  const paths: Record<string, Record<string, object>> = {};
  for (const [tag, operations] of Object.entries<Record<string, Operation>>(operationsByTag)) {
    for (const [id, operation] of Object.entries(operations)) {
      (paths[operation.path] ??= {})[operation.method.toLowerCase()] = describe(id, tag, operation, schemas);
    }
  }
  const document = {
    openapi: '3.1.0',
    info: {
      title: 'Doro',
      version,
      description: introduction,
    },
    servers: [{ url: facadeBase }],
    tags: Object.entries(tagDescriptions).map(([name, description]) => ({ name, description })),
    paths,
    webhooks: webhooksOf(schemas),
    components: {
      schemas,
      parameters: {
        lang: {
          name: 'lang',
          in: 'query',
          schema: { type: 'string', enum: languages, default: defaultLanguage },
        },
      },
      headers: {
        RetryAfter: { description: 'Seconds to wait, when that is known.', schema: { type: 'integer' } },
      },
      securitySchemes: {
        session: {
          type: 'apiKey',
          in: 'cookie',
          name: sessionCookie,
          description: "For this site's own pages.",
        },
        bearer: {
          type: 'http',
          scheme: 'bearer',
          description: 'From `POST /tokens`. It acts as the account, for 30 days.',
        },
        partnerSecret: {
          type: 'http',
          scheme: 'bearer',
          description:
            "From the shop's manager. It has a guest's rights, and makes a checkout the partner's own.",
        },
        registryKey: {
          type: 'http',
          scheme: 'bearer',
          description: 'From `POST /registries/{id}/keys`. It reads one registry.',
        },
        connect: {
          type: 'oauth2',
          description: connectFlow,
          flows: {
            authorizationCode: {
              authorizationUrl: pagePatterns.connect,
              tokenUrl: oauthPaths.token,
              scopes: {
                [oauthScope]: "Read one registry and who gave what, with the givers' e-mail addresses.",
              },
            },
          },
        },
      },
    },
  };
  return stringify(document, { aliasDuplicateObjects: false, lineWidth: 120 });
}
