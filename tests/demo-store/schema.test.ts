import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  buildSchema,
  isEnumType,
  isInputObjectType,
  isInterfaceType,
  isObjectType,
  type GraphQLInputField,
  type GraphQLArgument,
  type GraphQLNamedType,
} from 'graphql';
import { expect, it } from 'vitest';
import { STOREFRONT_SDL } from '../../server/demo-store/graphql/schema';

const contractsDir = process.env.BIGCOMMERCE_CONTRACTS_DIR;

function describeInput({ name, type, defaultValue }: GraphQLArgument | GraphQLInputField): string {
  return `${name}: ${String(type)} = ${JSON.stringify(defaultValue)}`;
}

function claimsOf(type: GraphQLNamedType): string[] {
  if (isEnumType(type)) return type.getValues().map(({ name }) => name);
  if (isInputObjectType(type)) return Object.values(type.getFields()).map(describeInput);
  if (!isObjectType(type) && !isInterfaceType(type)) return [];
  return [
    ...type.getInterfaces().map(({ name }) => `implements ${name}`),
    ...Object.values(type.getFields()).flatMap((field) => [
      `${field.name}: ${String(field.type)}`,
      `${field.name} requires ${field.args
        .map(describeInput)
        .filter((arg) => arg.endsWith('! = undefined'))
        .join()}`,
      ...field.args.map((arg) => `${field.name}(${describeInput(arg)})`),
    ]),
  ];
}

function claimsIn(sdl: string): string[] {
  return Object.values(buildSchema(sdl).getTypeMap()).flatMap((type) =>
    [type.constructor.name, ...claimsOf(type)].map((claim) => `${type.name} ${claim}`),
  );
}

it.skipIf(!contractsDir)('declares nothing that the published schema does not', { timeout: 30_000 }, () => {
  const published = new Set(claimsIn(readFileSync(join(contractsDir ?? '', 'schema.graphql'), 'utf8')));
  expect(claimsIn(STOREFRONT_SDL).filter((claim) => !published.has(claim))).toEqual([]);
});
