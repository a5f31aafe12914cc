type Bytes = Uint8Array<ArrayBuffer>;

export function fromBase64(text: string): Bytes {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
}

export const toBase64 = (bytes: Bytes): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

export async function transformed(
  parts: BlobPart[],
  through: CompressionStream | DecompressionStream,
): Promise<Bytes> {
  const stream = new Blob(parts).stream().pipeThrough(through);
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
