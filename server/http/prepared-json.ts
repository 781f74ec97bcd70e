import { gunzipSync, gzipSync } from 'node:zlib';
import type { Request, Response } from 'express';
import { digest } from '../platform/ids';

/** An answer that has been checked against its contract, serialised and compressed once, to be sent many times. */
export class PreparedJson {
  private constructor(
    readonly gzipped: Buffer,
    readonly etag: string,
  ) {}

  static of(checked: unknown): PreparedJson {
    const json = JSON.stringify(checked);
    const packed = gzipSync(json);
    // A copy of its own size, because zlib answers with a slice of a far larger buffer.
    const gzipped = Buffer.allocUnsafeSlow(packed.length);
    packed.copy(gzipped);
    return new PreparedJson(gzipped, `W/"${digest(json).slice(0, 27)}"`);
  }

  send(request: Request, response: Response): void {
    response.vary('Accept-Encoding').setHeader('ETag', this.etag);
    if ('if-none-match' in request.headers && request.fresh) return void response.status(304).end();
    const takesGzip = request.acceptsEncodings('gzip') !== false;
    response.setHeader('Content-Type', 'application/json; charset=utf-8');
    if (takesGzip) response.setHeader('Content-Encoding', 'gzip');
    response.end(takesGzip ? this.gzipped : gunzipSync(this.gzipped));
  }
}
