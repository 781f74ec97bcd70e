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

function parseQuery(query: string): DocumentNode {
  try {
    return parse(query, { maxTokens: MAX_TOKENS });
  } catch (error) {
    throw error instanceof GraphQLError ? new Refusal(400, error.message) : error;
  }
}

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
  const schema = buildSchema(STOREFRONT_SDL);
  const router = Router();
  router.post(PATH, front);
  router.post(PATH, async (request, response) => {
    const language = CHANNEL_LANGUAGES.get(Number(request.params.channelId));
    if (!language || request.get('Authorization') !== `Bearer ${token}`) {
      throw new Refusal(401, 'The token is missing or not valid for this channel.');
    }
    const { query, variables, operationName } = parseInput(operation, request.body, 400);
    const document = parseQuery(query);
    const errors = validate(schema, document);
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
