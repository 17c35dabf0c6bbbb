import { createInterface, type Interface } from 'node:readline';
import { nameKey } from '../model/names.js';
import type { Step } from '../model/step.js';
import { stderr } from './terminal.js';
import { Refusal, type Messages } from './messages.js';

export const offeredBy = ({ options = [], asides = [] }: Step): string[] => [...options, ...asides];

/** The option with that text, else the only one that begins so before a gloss: "Abajo: El sótano". */
function indexOfText(offered: string[], text: string): number {
  const key = nameKey(text);
  const exact = offered.map(nameKey).indexOf(key);
  if (exact >= 0) return exact;
  const heads = offered.map((label) => nameKey(label.split(/[:(]/, 1)[0]!));
  return key && heads.indexOf(key) === heads.lastIndexOf(key) ? heads.indexOf(key) : -1;
}

/** An option by its number from 1, else by its text. A question without options takes any text. */
function replyTo(step: Step, answer: string): number | string | undefined {
  if (!step.options) return answer;
  const offered = offeredBy(step);
  const index = /^\d+$/.test(answer) ? +answer - 1 : indexOfText(offered, answer);
  return index in offered ? index : undefined;
}

/** The reader's answers: those of `--choose`, then whatever is typed at a terminal. */
export class Answers {
  private readonly given: string[];
  private keyboard?: { prompter: Interface; lines: AsyncIterator<string> };

  constructor(
    lists: string[],
    private readonly messages: Messages,
  ) {
    this.given = lists
      .flatMap((list) => (list ? list.split(/(?<!\\),/) : []))
      .map((answer) => answer.replaceAll('\\,', ',').trim())
      .reverse();
  }

  /** Nothing when nobody is there to answer. `typed` answers are on the screen already. */
  async next(step: Step): Promise<{ reply: number | string; typed?: boolean } | undefined> {
    const { length } = offeredBy(step);
    const answer = this.given.pop();
    if (answer !== undefined) {
      const reply = replyTo(step, answer);
      if (reply === undefined) throw new Refusal('usage.choice', answer, step.question ?? '', length);
      return { reply };
    }
    for (let line; (line = await this.readLine()) !== undefined;) {
      const reply = replyTo(step, line.trim());
      if (reply !== undefined) return { reply, typed: true };
      stderr.line(this.messages.say('play.again', length));
    }
  }

  close(): void {
    this.keyboard?.prompter.close();
  }

  private async readLine(): Promise<string | undefined> {
    if (!process.stdin.isTTY) return;
    if (!this.keyboard) {
      const prompter = createInterface({ input: process.stdin, output: process.stderr, prompt: '> ' });
      this.keyboard = { prompter, lines: prompter[Symbol.asyncIterator]() };
    }
    this.keyboard.prompter.prompt();
    return (await this.keyboard.lines.next()).value as string | undefined;
  }
}
