import { gunzipSync, gzipSync } from 'node:zlib';
import type { Request, Response } from 'express';
import { digest } from '../platform/ids';
import { allowStyle } from './inline-policy';

/** A body that has been serialised and compressed once, to be sent many times. */
export class PreparedBody {
  private constructor(
    readonly gzipped: Buffer,
    readonly etag: string,
    private readonly type: string,
    private readonly styleSource?: string,
  ) {}

  /** The value must have been checked against its contract. */
  static json(checked: unknown): PreparedBody {
    return PreparedBody.of(JSON.stringify(checked), 'application/json');
  }

  static of(text: string, type: string, styleSource?: string): PreparedBody {
    const packed = gzipSync(text);
    // A copy of its own size, because zlib answers with a slice of a far larger buffer.
    const gzipped = Buffer.allocUnsafeSlow(packed.length);
    packed.copy(gzipped);
    return new PreparedBody(
      gzipped,
      `W/"${digest(text).slice(0, 27)}"`,
      `${type}; charset=utf-8`,
      styleSource,
    );
  }

  text(): string {
    return gunzipSync(this.gzipped).toString();
  }

  send(request: Request, response: Response): void {
    if (this.styleSource) allowStyle(response, this.styleSource);
    response.vary('Accept-Encoding').setHeader('ETag', this.etag);
    if ('if-none-match' in request.headers && request.fresh) return void response.status(304).end();
    const takesGzip = request.acceptsEncodings('gzip') !== false;
    response.setHeader('Content-Type', this.type);
    if (takesGzip) response.setHeader('Content-Encoding', 'gzip');
    response.end(takesGzip ? this.gzipped : gunzipSync(this.gzipped));
  }
}
