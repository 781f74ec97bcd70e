import type { Operation, Parsed, Sent } from '#shared/contracts/operation';
import type { Language } from '#shared/languages';
import type { StaffRole } from '#shared/vocabulary';
import type { PreparedBody } from './prepared-body';

/** A partner's page on which a list is embedded. */
export interface HostPage {
  registryId: string;
  url: string;
}

/** The caller's cookies, without Express. */
export interface Caller {
  signIn(userId: string): Promise<void>;
  signOut(): Promise<void>;
  bearerToken: string | undefined;
  /** The bearer token, or else the session's id as it is now. */
  credential(): string;
  /** From the signed visitor cookie, if one came. */
  visitorId: string | undefined;
  /** The visitor's id, setting the cookie if need be. */
  ensureVisitorId(): string;
  /** The token of the last invitation that this browser opened. */
  invitation: string | undefined;
  rememberInvitation(token: string): void;
  /** The one that this browser last came from. Anyone can write the cookie, so `returnToHost` checks it. */
  hostPage: HostPage | undefined;
  /** The network address, with an IPv6 subnet counting as one. A partner has one of its own, wherever it calls from. */
  address(): string;
  /** Whether a page of this site made the request. */
  isOurPage(): boolean;
  /** Where the caller reached us. */
  origin(): string;
}

/** A registry's read-only key that the caller sent. */
export interface Key {
  id: string;
  registryId: string;
  /** The partner that got it by connecting. */
  partnerId: string | null;
}

export interface Call<O extends Operation> {
  params: Parsed<O, 'params'>;
  query: Parsed<O, 'query'>;
  headers: Parsed<O, 'headers'>;
  body: O extends { upload: object } ? Buffer : Parsed<O, 'body'>;
  language: Language;
  userId: O extends { openToKeys: true }
    ? string | null
    : O['access'] extends 'user' | 'owner' | 'staff' | 'manager'
      ? string
      : string | null;
  /** The id of the registry that `{id}` names, once access to it is granted. */
  registryId: O['access'] extends 'viewer' | 'owner' ? string : undefined;
  /** Its version when access was granted. */
  registryVersion: O['access'] extends 'viewer' | 'owner' ? number : undefined;
  key: Key | null;
  /** The partner whose secret the caller sent. */
  partnerId: string | null;
  caller: Caller;
  setHeader: (name: string, value: string) => void;
}

export interface Download {
  content: string | Buffer;
  /** Without one it is shown in place. */
  filename?: string;
  /** Where it is not the one that the operation declares. */
  mediaType?: string;
}

type Answer<O extends Operation> = O extends { download: string }
  ? Download
  : O extends { response: object }
    ? Sent<O, 'response'> | PreparedBody
    : void;

export interface Route {
  operation: Operation;
  handle(call: never): unknown;
}

export function route<O extends Operation>(
  operation: O,
  handle: (call: Call<O>) => Answer<O> | Promise<Answer<O>>,
): Route {
  return { operation, handle };
}

/** What `http` must ask the features in order to enforce access. */
export interface Gate {
  userOfToken(token: string): Promise<string | null>;
  /** This and the next answer null for a token of another kind, and refuse one of their own that no longer works. */
  keyOfToken(token: string): Promise<Key | null>;
  partnerOfToken(token: string): Promise<string | null>;
  isPartnersOrigin(origin: string): Promise<boolean>;
  requireStaff(userId: string | null, role: StaffRole, credential: string): Promise<void>;
  /** Answers with the registry, or throws the problem. */
  requireAccess(
    idOrSlug: string,
    userId: string | null,
    access: 'viewer' | 'owner',
    keyRegistryId: string | null,
  ): Promise<{ id: string; version: number }>;
}

export function wholeList<T>(items: T[]): { items: T[]; nextCursor: null } {
  return { items, nextCursor: null };
}
