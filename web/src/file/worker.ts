// The worker's end of a job.

import { checkFile, dedupeFile, FileError, type FileResult, findDuplicates, fixFile } from "fenlint/files";
import { type Done, LARGEST_DOWNLOAD, type LoadedJob } from "./jobs";
import { reportEntry, reportHead } from "./report";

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

function perform({ task, name, bytes, options: given }: LoadedJob, output: Output): Done {
  const options = { ...given, name };
  switch (task) {
    case "check":
      return listed(checkFile(bytes, options));
    case "duplicates":
      return listed(findDuplicates(bytes, options));
    case "report": {
      const { summary } = checkFile(bytes, {
        ...options,
        limit: 0,
        onFinding: (finding) => output.write(reportEntry(name, finding)),
      });
      return { summary, output: output.blob(reportHead(name, summary)) };
    }
    case "fix":
    case "dedupe": {
      const { summary } = (task === "fix" ? fixFile : dedupeFile)(bytes, { ...options, limit: 0, write: output.write });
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
      return { ...(error.partial && listed(error.partial)), failure: error.failure };
    }
    return { obstacle: output.isTooLarge ? "too-large-to-write" : "crashed" };
  }
}

export function serve(): void {
  self.onmessage = ({ data }: MessageEvent<LoadedJob>): void => self.postMessage(work(data));
}
