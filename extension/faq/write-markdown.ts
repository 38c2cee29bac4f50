import { ATTRIBUTION, DRAFT_NOTICE, type Publication, type PublishedEntry } from "./publication.ts";

/** Not every dialect honours a backslash before these, and some sites run "{{" as a template. */
const AS_ENTITY = /[<>{}]|&(?=\S)/g;
const INLINE_MARK = /[\\`*_[\]#~$|]/g;
const BLOCK_MARK = /^[-+=]|(?<=^\d+)[.)]/;
const AUTOLINK = /(?<=https?):|(?<=www)\.|(?<=\S)@/gi;

/** One line of text, which Markdown will show as it is. */
export function literal(line: string): string {
  const entity = (mark: string): string => `&#${mark.charCodeAt(0)};`;
  return line
    .replace(INLINE_MARK, "\\$&")
    .replace(AS_ENTITY, entity)
    .replace(AUTOLINK, entity)
    .replace(BLOCK_MARK, "\\$&");
}

function entryBlocks({ question, answer, quotation }: PublishedEntry): string[] {
  return [
    `## ${literal(question)}`,
    ...answer.split("\n").filter(Boolean).map(literal),
    ...(quotation ? [`> “${literal(quotation)}”\n>\n> — ${ATTRIBUTION}`] : []),
  ];
}

export function writeMarkdown({ faqs, isDraft }: Publication): string {
  const blocks = faqs.flatMap(({ title, entries }) => [
    `# ${literal(title)}`,
    ...entries.flatMap(entryBlocks),
  ]);
  return `${[...(isDraft ? [`**${DRAFT_NOTICE}**`] : []), ...blocks].join("\n\n")}\n`;
}
