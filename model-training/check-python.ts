import { Command } from "commander";
import { runProgram } from "../extension/cli/run-program.ts";
import { runPython } from "./python.ts";

await runProgram(
  new Command("check-python").action(() => {
    runPython("-m", "ruff", "check");
    runPython("-m", "ruff", "format", "--check");
    runPython("-m", "mypy");
    runPython("-m", "pytest", "--quiet");
  }),
);
