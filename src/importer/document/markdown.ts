import markdownIt from 'markdown-it';
import { layoutChange } from '../../text/changes.ts';
import { rowsOf } from '../../text/draft.ts';
import { reshaped, type SourceRow, type TextBlock } from './blocks.ts';
import { htmlBlocks } from './html.ts';

/** Emphasis is not parsed, since it would take a listing's `*` for its own. Each of these gives a line as its groups. */
const INLINE_WRAPPERS: readonly RegExp[] = [
  /^\s{0,9}`{1,3}(\s{0,9}\d.*?)`{1,3}$/,
  /^\s{0,9}\*\*(\d+)\*\*(\s.*)$/,
  /^\s{0,9}\*\*(\d.*)\*\*$/,
];
const HARD_BREAK = /(?<! )(?: {2,}| *<br ?\/?>)$/i;

export function markdownBlocks(source: string): TextBlock[] {
  const unwrapping = layoutChange('Each line is taken out of the markup around it.');
  const sourceRows = source.split('\n');
  const unwrapped = (row: SourceRow): SourceRow => {
    const whole = row.text.replace(HARD_BREAK, '');
    const inside = INLINE_WRAPPERS.map((wrapper) => wrapper.exec(whole)).find((found) => found !== null);
    const text = inside?.slice(1).join('') ?? whole;
    return text.trim() === sourceRows[row.row - 1].trim() ? { ...row, text } : reshaped(row, text, unwrapping);
  };

  const tokens = markdownIt({ html: true }).disable(['inline', 'reference', 'lheading']).parse(source, {});
  const blocks: TextBlock[] = [];
  let cells: string[] | undefined;
  let row = 1;
  for (const [index, { type, map, content, info }] of tokens.entries()) {
    row = map === null ? row : map[0] + 1;
    if (type === 'fence') {
      // A listing may start on the row of its fence.
      const isLine = /^\s*\d+ /.test(info);
      const rows = isLine ? rowsOf(`${info}\n${content}`, row) : rowsOf(content, row + 1);
      blocks.push({ kind: 'code', language: isLine ? undefined : /\S+/.exec(info.toLowerCase())?.[0], rows });
    } else if (type === 'code_block') blocks.push({ kind: 'paragraph', rows: rowsOf(content, row) });
    else if (type === 'html_block') {
      // Only `<pre>` holds rows as they are, but a fence or a listing may follow a tag with no blank row between.
      const html = /<pre[\s>]/i.test(content) ? content : content.replace(/(?<!<br ?\/?>)\n/gi, '<br>\n');
      for (const block of htmlBlocks(html, row)) blocks.push(block);
    } else if (type === 'tr_open') cells = [];
    else if (type === 'tr_close') {
      blocks.push({ kind: 'paragraph', rows: [unwrapped({ text: cells?.join(' ').trim() ?? '', row })] });
      cells = undefined;
    } else if (type === 'inline' && cells !== undefined) cells.push(content.replace(/^`(.*)`$/, '$1'));
    else if (type === 'inline') {
      const kind = tokens[index - 1].type === 'heading_open' ? 'heading' : 'paragraph';
      blocks.push({ kind, rows: rowsOf(content, row).map(unwrapped) });
    }
  }
  return blocks;
}
