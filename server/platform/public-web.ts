import { addAbortSignal, type Readable } from 'node:stream';
import axios, { type AxiosRequestConfig } from 'axios';
import { RequestFilteringHttpAgent, RequestFilteringHttpsAgent } from 'request-filtering-agent';

export interface Download {
  /** After redirects. */
  url: string;
  contentType: string;
  bytes: Buffer;
}

interface Wanted {
  accept: string;
  /** Any other answer is dropped unread. */
  contentType: RegExp;
  /** Counted after decompression. */
  maxBytes: number;
  signal: AbortSignal;
}

/** Calls addresses that users and partners give. The agents check what each connection resolves to, so on every redirect too. */
export class PublicWeb {
  private readonly connection: AxiosRequestConfig;

  /** `alsoAllowed` is for tests' own servers and the demo's webhooks. No setting reaches it. */
  constructor(alsoAllowed: string[] = []) {
    const options = { allowIPAddressList: alsoAllowed };
    this.connection = {
      httpAgent: new RequestFilteringHttpAgent(options),
      httpsAgent: new RequestFilteringHttpsAgent(options),
      // A proxy would connect on our behalf, past the agents' check.
      proxy: false,
      responseType: 'stream',
      validateStatus: null,
    };
  }

  /** Every failure is the same null, so that nobody can map the server's network with it. */
  get(url: string, wanted: Wanted): Promise<Download | null> {
    return this.download(url, wanted).catch(() => null);
  }

  /** Answers with the HTTP status. It follows no redirect, and reads no body. */
  async post(
    url: string,
    body: string,
    headers: Record<string, string>,
    signal: AbortSignal,
  ): Promise<number | 'timedOut' | 'unreachable'> {
    try {
      const { status, data } = await axios.post<Readable>(url, Buffer.from(body), {
        ...this.connection,
        maxRedirects: 0,
        signal,
        headers: { ...headers, 'user-agent': 'Doro webhooks' },
      });
      data.destroy();
      return status;
    } catch {
      return signal.aborted ? 'timedOut' : 'unreachable';
    }
  }

  private async download(address: string, wanted: Wanted): Promise<Download | null> {
    if (!/^https?:\/\//.test(address)) return null;
    let url = address;
    const { status, headers, data } = await axios.get<Readable>(address, {
      ...this.connection,
      maxRedirects: 5,
      beforeRedirect: ({ href }) => {
        url = String(href);
      },
      signal: wanted.signal,
      headers: { accept: wanted.accept, 'user-agent': 'Mozilla/5.0 (compatible; Doro link preview)' },
    });
    try {
      const contentType = String(headers['content-type'] ?? '');
      if (status !== 200 || !wanted.contentType.test(contentType)) return null;
      const chunks: Buffer[] = [];
      let size = 0;
      for await (const chunk of addAbortSignal(wanted.signal, data) as AsyncIterable<Buffer>) {
        size += chunk.length;
        if (size > wanted.maxBytes) return null;
        chunks.push(chunk);
      }
      return { url, contentType, bytes: Buffer.concat(chunks) };
    } finally {
      data.destroy();
    }
  }
}
