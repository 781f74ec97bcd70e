import type { ImportQuestion } from '#shared/contracts/guest-import';
import { invalidField } from '#server/platform/problem';

type NewQuestion = Omit<ImportQuestion, 'chosen' | 'sheet' | 'row' | 'other'> &
  Partial<Pick<ImportQuestion, 'sheet' | 'row' | 'other'>>;

/** The owner's answers, and every question that reading the file has raised. */
export class Choices {
  readonly asked: { question: ImportQuestion; isAnswered: boolean }[] = [];
  private readonly answers: Map<string, string>;

  constructor(text = '') {
    this.answers = new Map(text.split(',').map((pair) => pair.split(':') as [string, string]));
  }

  answerTo<Option extends string>(id: string, options: readonly Option[]): Option | undefined {
    const answer = this.answers.get(id);
    const option = options.find((each) => each === answer);
    if (answer && !option) throw invalidField('choices', 'invalid');
    return option;
  }

  isYes(id: string): boolean | undefined {
    const answer = this.answerTo(id, ['yes', 'no']);
    return answer && answer === 'yes';
  }

  note(question: NewQuestion, chosen: string): void {
    this.asked.push({
      question: { sheet: null, row: null, other: null, ...question, chosen },
      isAnswered: this.answers.has(question.id),
    });
  }

  askWhether(question: Omit<NewQuestion, 'options'>, assumed: boolean): boolean {
    const isYes = this.isYes(question.id) ?? assumed;
    this.note({ ...question, options: ['yes', 'no'] }, isYes ? 'yes' : 'no');
    return isYes;
  }
}
