import type { Command } from "commander";
import { messageOf } from "../reply.ts";

/** Runs a command. A failure ends in one line on stderr and a non-zero exit. */
export async function runProgram(program: Command): Promise<void> {
  // A reader such as `head` may close the pipe once it has enough.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
    process.exit(0);
  });
  try {
    await program.parseAsync();
  } catch (error) {
    console.error(`${program.name()}: ${messageOf(error).replace(/\s*\n\s*/g, " ")}`);
    process.exitCode = 1;
  }
}
