// A roster as its owner works on it: what was brought, where the names are, and which are wanted.
import { entriesOf, numberNamesakes, type Entry } from './entries';
import { layOut, type Columns, type Layout, type Rows } from './layout';
import { parseText, readFile, type Sheet } from './sheets';

export class Roster {
  /** Of a workbook. Any other file is put in `text`, where it can be mended. */
  sheets = $state.raw<Sheet[]>([]);
  sheet = $state.raw<Sheet | null>(null);
  trouble = $state.raw<unknown>(null);
  layout = $state.raw<Layout>(layOut([]));
  choice = $state.raw<Columns>(this.layout.choice);

  private typed = $state('');
  /** The ticks that were set by hand, by an entry's place. */
  private ticks = $state.raw<Record<string, boolean>>({});

  readonly entries = $derived(entriesOf(this.layout, this.choice));
  readonly names = $derived(
    numberNamesakes(this.entries.filter((entry) => this.takes(entry)).map(({ name }) => name)),
  );

  constructor(private readonly arrange: (sheet: Rows) => Layout = layOut) {}

  get text(): string {
    return this.typed;
  }

  /** Mending a name keeps the columns that were chosen, and the ticks of the other rows. */
  set text(text: string) {
    const { layout, choice, ticks } = this;
    [this.typed, this.sheets, this.sheet] = [text, [], null];
    try {
      this.show(this.arrange(parseText(text)));
    } catch (error) {
      this.refuse(error);
      return;
    }
    const top = ({ rows, heading, choice }: Layout) =>
      JSON.stringify([rows[Math.max(0, heading)], choice]);
    if (top(layout) === top(this.layout)) [this.choice, this.ticks] = [choice, ticks];
  }

  async open(file: File): Promise<void> {
    try {
      const read = await readFile(file);
      this.text = '';
      if (typeof read === 'string') return void (this.text = read);
      this.sheets = read;
      this.turnTo(
        read.find(({ rows }) => this.arrange(rows).heading >= 0) ??
          read[0] ?? { name: '', rows: [] },
      );
    } catch (error) {
      this.trouble = error;
    }
  }

  turnTo(sheet: Sheet): void {
    this.sheet = sheet;
    this.show(this.arrange(sheet.rows));
  }

  /** Replaces it all by `names`, which are taken as they are. */
  keepOnly(names: string[]): void {
    [this.typed, this.sheets, this.sheet] = [names.join('\n'), [], null];
    this.show({
      rows: names.map((name) => [name]),
      heading: -1,
      choice: { columns: [0], joined: false },
    });
    for (const entry of this.entries) if (entry.doubt) this.tick(entry, true);
  }

  /** Parts of a name are joined in the order in which their columns were chosen. */
  chooseColumn(column: number, chosen: boolean): void {
    const others = this.choice.columns.filter((other) => other !== column);
    this.choice = { ...this.choice, columns: chosen ? [...others, column] : others };
  }

  takes(entry: Entry): boolean {
    return entry.name !== '' && (this.ticks[keyOf(entry)] ?? entry.doubt === null);
  }

  tick(entry: Entry, taken: boolean): void {
    this.ticks = { ...this.ticks, [keyOf(entry)]: taken };
  }

  private show(layout: Layout): void {
    [this.layout, this.choice, this.ticks, this.trouble] = [layout, layout.choice, {}, null];
  }

  private refuse(error: unknown): void {
    this.show(layOut([]));
    this.trouble = error;
  }
}

function keyOf({ row, column, name }: Entry): string {
  return `${row} ${column} ${name}`;
}
