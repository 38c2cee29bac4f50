#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json" with { type: "json" };
import { SHIPPED_MODEL } from "./paths.ts";
import { runProgram } from "./run-program.ts";

function webAddress(value: string): string {
  if (!URL.canParse(value)) throw new InvalidArgumentError("It must begin with https://.");
  return value;
}

const program = new Command("good-question")
  .description("Suggests the questions that reviews answer. Runs on this machine.")
  .version(version);

function command(name: string): Command {
  return program
    .command(name)
    .option("--json", "print JSON")
    .addOption(new Option("--model <folder>").default(SHIPPED_MODEL, "the shipped model"));
}

// Each command is loaded when it is chosen, so that none waits for the others' libraries.
command("generate")
  .description("write the question that each sentence answers")
  .argument("<file>", "one sentence a line; - is stdin")
  .action(async (path, options) =>
    (await import("./generate-command.ts")).generateCommand(path, options),
  );

command("suggest")
  .description("list the questions that a saved product page answers")
  .argument("<page>", "an HTML file; - is stdin")
  .option(
    "--url <url>",
    "the address it was saved from, which helps to tell its product",
    webAddress,
  )
  .action(async (path, options) =>
    (await import("./suggest-command.ts")).suggestCommand(path, options),
  );

command("faq")
  .description("draft an FAQ for each product in a review export")
  .argument("[file]", "CSV, TSV, xlsx, JSON or JSON Lines; - is stdin")
  .addOption(
    new Option("--format <format>", "what to print")
      .choices(["md", "html", "csv", "jsonld", "json"])
      .default("md")
      .conflicts("json"),
  )
  .option("--listing <file>", "the listing's text, to find its gaps; enough without an export")
  .option("--product <id>", "draft only this product")
  .option("--text-column <header>", "the reviews' column, if the guess is wrong")
  .option("--product-column <header>", "the column of product ids, or none")
  .option("--title-column <header>", "the column of product names, or none")
  .option("--status-column <header>", "the column that tells published from spam, or none")
  .option("--rating-column <header>", "the column of stars, or none")
  .action(async (path, options) => (await import("./faq-command.ts")).faqCommand(path, options));

await runProgram(program);
