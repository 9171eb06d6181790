import { rewrite, start, survey } from "./engine";
import { type Done, type Job, LARGEST_FILE } from "./jobs";

/** The file's bytes, decompressed if they are gzip, or nothing if they are too many. */
async function read(file: File): Promise<Uint8Array | undefined> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const gzip = first === 0x1f && second === 0x8b;
  const reader = (gzip ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream()).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = file.size > LARGEST_FILE ? file.size : 0;
  while (size <= LARGEST_FILE) {
    const { value } = await reader.read();
    if (!value) {
      return new Uint8Array(await new Blob(chunks).arrayBuffer());
    }
    chunks.push(value);
    size += value.length;
  }
  return undefined;
}

async function work({ module, file, task, chess960, option }: Job): Promise<Done> {
  const bytes = await read(file);
  if (!bytes) {
    return { outcome: { failure: "too-large" } };
  }
  await start(module);
  if (task === "survey") {
    return { outcome: survey(bytes, chess960) };
  }
  const [outcome, rewritten] = rewrite(task, bytes, chess960, option);
  return { outcome, rewritten };
}

self.onmessage = async (event: MessageEvent<Job>): Promise<void> => {
  self.postMessage(await work(event.data).catch((): Done => ({ outcome: { failure: "unreadable" } })));
};
