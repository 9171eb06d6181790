// The worker's end of a job.

import { checkFile, dedupeFile, diffFiles, FileError, type FileResult, findDuplicates, fixFile } from "fenlint/files";
import { arabic } from "../words/arabic";
import { english } from "../words/english";
import { type Done, LARGEST_DOWNLOAD, type LoadedFile, type LoadedJob } from "./jobs";
import type { Progress } from "./progress";
import { TextReport } from "./report";

/** The progress is told after each so many bytes, so that of a short file never is. */
const CHUNK = 1 << 18;

function* withProgress({ name, bytes }: LoadedFile): Generator<Uint8Array> {
  for (let start = 0; start < bytes.byteLength; start += CHUNK) {
    if (start > 0) {
      self.postMessage({ name, percent: Math.floor((100 * start) / bytes.byteLength) } satisfies Progress);
    }
    yield new Uint8Array(bytes).subarray(start, start + CHUNK);
  }
}

/** A new file, as it is written piece by piece. */
class Output {
  private readonly parts: (string | Uint8Array<ArrayBuffer>)[] = [];
  private size = 0;

  get isTooLarge(): boolean {
    return this.size > LARGEST_DOWNLOAD;
  }

  readonly write = (part: string | Uint8Array<ArrayBuffer>): void => {
    this.parts.push(part);
    this.size += part.length;
    if (this.isTooLarge) {
      throw new RangeError("the output is too large");
    }
  };

  blob(head = ""): Blob {
    return new Blob([head, ...this.parts]);
  }
}

function listed(result: FileResult): Done {
  return {
    summary: result.summary,
    total: result.total,
    items: "findings" in result ? result.findings : result.duplicates,
  };
}

function perform({ task, files, options: given }: LoadedJob, output: Output): Done {
  const [file, other] = files as [LoadedFile, LoadedFile];
  const { name } = file;
  const options = { ...given, name };
  const input = withProgress(file);
  switch (task) {
    case "check":
      return listed(checkFile(input, options));
    case "duplicates":
      return listed(findDuplicates(input, options));
    case "diff": {
      const { summary, pairs, total } = diffFiles(input, other.bytes, { ...given, names: [name, other.name] });
      return { diff: summary, items: pairs, total };
    }
    case "rehearse":
      return listed(dedupeFile(input, { ...options, limit: 0, write: () => {} }));
    case "report": {
      const report = new TextReport(name, options.locale === "ar" ? arabic : english);
      const { summary } = checkFile(input, {
        ...options,
        limit: 0,
        onFinding: (finding) => output.write(report.entry(finding)),
      });
      return { summary, output: output.blob(report.head(summary)) };
    }
    case "fix":
    case "dedupe": {
      const { summary } = (task === "fix" ? fixFile : dedupeFile)(input, { ...options, limit: 0, write: output.write });
      return { summary, output: output.blob() };
    }
  }
}

function work(job: LoadedJob): Done {
  const output = new Output();
  try {
    return perform(job, output);
  } catch (error) {
    if (error instanceof FileError) {
      return { ...(error.partial && listed(error.partial)), failure: error.failure, input: error.input };
    }
    return { obstacle: output.isTooLarge ? "too-large-to-write" : "crashed" };
  }
}

export function serve(): void {
  self.onmessage = ({ data }: MessageEvent<LoadedJob>): void => self.postMessage(work(data));
}
