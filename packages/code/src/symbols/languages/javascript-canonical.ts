import { type Canonical, type Piece, without } from '../language.ts';

const STATEMENT_LISTS = ['program', 'statement_block', 'switch_case', 'switch_default'];
const KEYED = ['pair', 'pair_pattern', 'property_signature', 'enum_assignment'];

function spell(type: string, text: string): string {
  if (type === 'string') {
    return `"${text.slice(1, -1).replace(/\\(.)/gs, (all, char) => (/['"]/.test(char) ? char : all))}"`;
  }
  if (type !== 'number') return text;
  const value = Number(text.replaceAll('_', ''));
  return Number.isNaN(value) ? text.toLowerCase() : String(value);
}

function tidy(type: string, children: Piece[], parentType: string, source: string): Piece[] {
  const [first, second] = children;
  switch (type) {
    case 'for_statement':
    case 'empty_statement':
      return STATEMENT_LISTS.includes(parentType) && type === 'empty_statement' ? [] : children;
    case 'parenthesized_expression':
      return endsOptionalChain(children, source) ? children : without(children, '(', ')');
    case 'parenthesized_type':
      return without(children, '(', ')');
    case 'object_type':
    case 'interface_body':
      return without(children, ',', ';');
    case 'union_type':
    case 'intersection_type':
      return first?.type === '|' || first?.type === '&' ? children.slice(1) : children;
    case 'formal_parameters': {
      const lone = parentType === 'arrow_function' && children.length === 3;
      return lone && second && /^"[^"]+"$/.test(second.text) ? [second] : children;
    }
    case 'arguments':
      return parentType === 'new_expression' && children.length === 2 ? [] : children;
    case 'jsx_element':
      return jsxChildren(children, source);
  }
  if (KEYED.includes(type) && first?.type === 'string') {
    const key = source.slice(first.start + 1, first.end - 1);
    if (/^[a-z_$][\w$]*$/i.test(key)) return [{ ...first, text: `"${key}"` }, ...children.slice(1)];
  }
  return without(children, ';');
}

/** `(a?.b).c` throws where `a?.b.c` does not, though their trees are alike. */
function endsOptionalChain([, inner, close]: Piece[], source: string): boolean {
  if (!inner || !close || !/^(member|call|subscript)_expression$/.test(inner.type)) return false;
  return inner.text.includes('"?."') && /^\s*[.[(]/.test(source.slice(close.end, close.end + 200));
}

/** Text between tags, as JSX reads it: line breaks and their indentation are layout. */
function jsxChildren(children: Piece[], source: string): Piece[] {
  const kept: Piece[] = [];
  let text = '';
  let end = children[0]?.start ?? 0;
  for (const child of without(children, 'jsx_text', 'html_character_reference')) {
    const lines = source.slice(end, child.start).split(/[ \t]*\n\s*/);
    text += lines.filter(Boolean).join(' ');
    end = child.end;
    const written = child.type === 'jsx_expression' ? source.slice(child.start, child.end) : '';
    if (/^\{\s*(' '|" ")\s*\}$/.test(written)) text += ' ';
    else if (child.text !== '(jsx_expression"{""}")') {
      if (text) kept.push({ ...child, type: 'jsx_text', text: JSON.stringify(text) });
      kept.push(child);
      text = '';
    }
  }
  return kept;
}

export const javascriptCanonical: Canonical = { literals: /^(string|regex)$/, spell, tidy };
