// The package has no types for this entry.
declare module 'libheif-js/wasm-bundle.js' {
  export interface HeifImage {
    handle: unknown;
    get_width(): number;
    get_height(): number;
    free(): void;
  }

  interface Decoded {
    image: unknown;
    channels?: { data: Uint8Array; width: number; height: number; stride: number }[];
  }

  const libheif: {
    HeifDecoder: new () => { decoder: unknown; decode(file: Uint8Array): HeifImage[] };
    heif_colorspace: { heif_colorspace_RGB: unknown };
    heif_chroma: { heif_chroma_interleaved_RGB: unknown };
    heif_js_decode_image2(handle: unknown, colourSpace: unknown, chroma: unknown): Promise<Decoded>;
    heif_image_release(image: unknown): void;
    heif_context_free(context: unknown): void;
  };
  export default libheif;
}
