/** No usable answer came. After a write, the outcome is unknown. */
export class StoreUnavailableError extends Error {}

/** The call was not made, or did nothing, because the store's quota is spent or kept for more urgent calls. */
export class StoreQuotaError extends StoreUnavailableError {
  constructor(
    message: string,
    readonly waitMs: number,
  ) {
    super(message);
  }
}

/** The call was not made, because it would change the store while Doro is paused. */
export class StorePausedError extends StoreUnavailableError {}

/** Nothing was done, because the API account lacks the scope. */
export class StoreScopeError extends StoreUnavailableError {}

/** Nothing was done, because the store does not know the token. */
export class StoreTokenError extends StoreUnavailableError {}

/** The store understood the request and said no. */
export class StoreRefusedError extends Error {
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

/** The store did not do it, whatever the reason. Any other error is a fault of ours. */
export function isStoreFailure(error: unknown): error is StoreUnavailableError | StoreRefusedError {
  return error instanceof StoreUnavailableError || error instanceof StoreRefusedError;
}
