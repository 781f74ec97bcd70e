import { Router } from 'express';
import {
  buildSchema,
  execute,
  GraphQLError,
  parse,
  validate,
  type DocumentNode,
  type ExecutionResult,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { ApiParts } from '../api-parts';
import { answerErrors, parseInput, Refusal } from '../errors';
import { CHANNEL_LANGUAGES, panelOf } from '../shop/shop';
import { hasGraphqlFault } from '../traffic';
import { checkoutMutations } from './checkout';
import { STOREFRONT_SDL } from './schema';
import { siteNode } from './site';

const PATH = '/channels/:channelId/graphql';
const MAX_TOKENS = 5000;

const operation = z.object({
  query: z.string(),
  variables: z.record(z.string(), z.unknown()).nullish(),
  operationName: z.string().nullish(),
});

const schema = buildSchema(STOREFRONT_SDL);

/** Checking a query costs more than answering it, and a client has only a few. */
const queries = new LRUCache<string, { document: DocumentNode; errors: readonly GraphQLError[] }>({
  max: 200,
  memoMethod(query) {
    try {
      const document = parse(query, { maxTokens: MAX_TOKENS });
      return { document, errors: validate(schema, document) };
    } catch (error) {
      throw error instanceof GraphQLError ? new Refusal(400, error.message) : error;
    }
  },
});

/** Nulls everything under `site`, the way a failing resolver does. */
function spoil({ data }: ExecutionResult): unknown {
  const branches = Object.keys(data?.site ?? {});
  return {
    data: { site: Object.fromEntries(branches.map((branch) => [branch, null])) },
    errors: [
      {
        message: 'Something went wrong while resolving this field.',
        path: ['site', ...branches.slice(0, 1)],
      },
    ],
  };
}

export function graphqlRoutes({ shop, token, front, onError }: ApiParts): Router {
  function opens(bearer: string, channelId: number): boolean {
    const minted = shop.storage.storefrontTokens.get(bearer);
    return minted
      ? minted.expiresAt > shop.time() && minted.channelIds.includes(channelId)
      : bearer === token;
  }

  const router = Router();
  router.post(PATH, front);
  router.post(PATH, async (request, response) => {
    const language = CHANNEL_LANGUAGES.get(Number(request.params.channelId));
    const [, bearer = ''] = /^Bearer (.+)$/.exec(request.get('Authorization') ?? '') ?? [];
    if (!language || !opens(bearer, Number(request.params.channelId))) {
      throw new Refusal(401, 'The token is missing or not valid for this channel.');
    }
    const { query, variables, operationName } = parseInput(operation, request.body, 400);
    const { document, errors } = queries.memo(query);
    if (errors.length > 0) return void response.status(400).json({ errors });

    // A channel that lacks the language says nothing, and answers in English.
    const resolved = panelOf(shop).greek ? language : 'en';
    const rootValue = {
      site: siteNode(shop, resolved),
      shopperPreferences: { locale: { resolved } },
      checkout: checkoutMutations(shop, Number(request.params.channelId)),
    };
    const result = await execute({ schema, document, rootValue, variableValues: variables, operationName });
    // Only a GraphQLError belongs inside a 200; a page that is too large fails the whole request.
    const fatal = result.errors?.find(
      ({ originalError }) => originalError && !(originalError instanceof GraphQLError),
    );
    if (fatal?.originalError) throw fatal.originalError;
    if (result.data === undefined) return void response.status(400).json(result);
    response.json(hasGraphqlFault(response) ? spoil(result) : result);
  });
  router.use(answerErrors(onError, ({ message }, response) => response.json({ errors: [{ message }] })));
  return router;
}
