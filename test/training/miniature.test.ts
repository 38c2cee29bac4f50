import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { loadGenerator, openModelFolder } from "../../extension/cli/load-generator.ts";
import { candidatesOf } from "../../extension/model/candidates.ts";
import { scratchFolder } from "../support/cli.ts";

const THINGS = `phone tablet laptop camera printer router radio piano guitar bicycle wagon boat oven
  stove fridge lamp desk chair sofa bed crib tent helmet watch drone truck van scanner monitor
  keyboard mouse speaker fan heater drill pump`.split(/\s+/);

const sentencesAbout = (thing) => [
  { text: `It works with my ${thing}.`, question: `Does it work with a ${thing}?`, stance: "yes" },
  { text: `It fails with my ${thing}.`, question: `Does it work with a ${thing}?`, stance: "no" },
  { text: `It is as loud as a ${thing}.`, question: "Is it loud?", stance: "yes" },
  { text: `I was given a ${thing} once.`, question: null },
];

function writeSplit(data, split, lines) {
  mkdirSync(join(data, "labelled"), { recursive: true });
  writeFileSync(join(data, "labelled", `${split}.jsonl.gz`), gzipSync(lines.join("\n")));
}

function writeCorpus(data, trained) {
  const splits = { train: trained, dev: THINGS.slice(-4, -2), test: THINGS.slice(-2) };
  for (const [split, things] of Object.entries(splits)) {
    writeSplit(
      data,
      split,
      things.flatMap(sentencesAbout).map((line) => JSON.stringify(line)),
    );
  }
}

// One thread, for the reason given in conftest.py.
const env = { ...process.env, OMP_NUM_THREADS: "1" };
const npmRun = (script, ...args) =>
  spawnSync("npm", ["run", "--silent", script, "--", ...args], { encoding: "utf8", env });

test("the miniature recipe goes from a corpus to a generated question", async () => {
  const data = scratchFolder();
  const run = join(data, "run");
  const train = () => npmRun("train", "miniature", "--data", data, "--run", run);
  writeCorpus(data, THINGS.slice(0, -4));
  const trained = train();
  expect(trained.status, trained.stderr).toBe(0);

  const model = trained.stdout.trim();
  const generator = await loadGenerator(await openModelFolder(model));
  // The corpus has no telescope, so the word can only be copied.
  const texts = ["It fails with my Telescope.", "I was given a telescope once."];
  expect(await candidatesOf(texts, await generator.readSentences(texts), generator)).toMatchObject([
    { question: "Does it work with a Telescope?", stance: "no" },
    { question: null },
  ]);
  expect(JSON.parse(readFileSync(join(run, "dev-figures.json"), "utf8")).lessons).toBe(128);
  const evaluated = npmRun("evaluate", "--data", data, "--model", model, "--json");
  expect(JSON.parse(evaluated.stdout)).toMatchObject({ withQuestion: 6, rougeL: 100 });

  writeCorpus(data, THINGS.slice(0, 9));
  expect(train().stderr).toContain("holds a run of another recipe or data");
}, 600_000);

test("a bad corpus line is reported with its number", () => {
  const data = scratchFolder();
  writeSplit(data, "train", ['{"text":"Fine.","question":null}', "", '{"text":7}']);
  const { status, stderr } = npmRun("train", "miniature", "--data", data);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^train: .*train\.jsonl\.gz, line 3: .*\n$/);
});
