import { z } from 'zod';
import type { ProblemCode } from '../error-codes';
import { ourId } from './fields';

/**
 * - `public`: anyone.
 * - `user`: anyone signed in.
 * - `viewer`: whoever the privacy of registry `{id}` admits.
 * - `owner`: an owner of registry `{id}`.
 * - `partner`: a partner's secret, or a registry's key.
 * - `staff`, `manager`: the shop's staff of either role, or its managers alone, past the second factor.
 */
export type Access = 'public' | 'user' | 'viewer' | 'owner' | 'partner' | 'staff' | 'manager';

export type Throttle =
  | 'signIn'
  | 'mailedCode'
  | 'newPassword'
  | 'signUp'
  | 'checkout'
  | 'linkReply'
  | 'mail'
  | 'accountChange'
  | 'upload'
  | 'linkPreview'
  | 'content'
  | 'report';

export interface Operation {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  summary: string;
  description?: string;
  access: Access;
  /** A registry's keys reach it too, as they do every `public` and `viewer` GET. */
  openToKeys?: boolean;
  /** A script on any site may read its answer, without cookies. */
  openToAnyOrigin?: boolean;
  /** Unless this says otherwise, each `{name}` in the path is one of our ids. */
  params?: z.ZodObject;
  query?: z.ZodObject;
  /** Keys are lower-case header names. */
  headers?: z.ZodObject;
  body?: z.ZodType;
  /** For an operation whose body is a file. Its content decides what it is, whatever type it is sent as. */
  upload?: { mediaTypes: readonly string[]; maxBytes: number };
  /** Unless given, it is 200, or 204 with nothing to answer. */
  status: 200 | 201 | 202 | 204;
  response?: z.ZodType;
  /** The media type of a download, for an operation that answers with a file instead of `response`. */
  download?: string;
  /** Problems beyond those that follow from the access level and the input. */
  errors?: readonly ProblemCode[];
  throttle?: Throttle;
  /** A test checks it against the schemas, and that every JSON body has one. */
  example?: { request?: unknown; response?: unknown };
  /** Its answer is never stored, so an `Idempotency-Key` cannot replay it. */
  answersWithSecret?: boolean;
}

type Declared = Omit<Operation, 'method' | 'path' | 'status'> & Partial<Pick<Operation, 'status'>>;
type NamesIn<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | NamesIn<Rest> : never;
type IdsIn<Route extends string> = Route extends `${string}{${string}`
  ? { params: z.ZodObject<Record<NamesIn<Route>, typeof ourId>> }
  : unknown;
type Completed<Route extends string, D> = Pick<Operation, 'method' | 'path' | 'status'> & {
  route: Route;
} & D &
  (D extends { params: object } ? unknown : IdsIn<Route>);

/** `route` is the name by which the client calls it, such as `GET /registries/{id}`. */
export function operation<const Route extends `${Operation['method']} /${string}`, const D extends Declared>(
  route: Route,
  declared: D,
): Completed<Route, D> {
  const [method, path = ''] = route.split(' ');
  const names = path.match(/(?<=\{)\w+/g);
  const params = names ? z.object(Object.fromEntries(names.map((name) => [name, ourId]))) : undefined;
  const status = declared.response || declared.download ? 200 : 204;
  return { route, method, path, params, status, ...declared } as Completed<Route, D>;
}

type Part = 'params' | 'query' | 'headers' | 'body' | 'response';

/** What a caller sends for one part of an operation. */
export type Sent<O, P extends Part> = O extends Record<P, z.ZodType> ? z.input<O[P]> : undefined;

/** That part after validation. */
export type Parsed<O, P extends Part> = O extends Record<P, z.ZodType> ? z.output<O[P]> : undefined;
