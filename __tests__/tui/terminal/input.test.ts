import { InputDecoder } from '../../../src/tui/terminal/input';

const key = (name) => ({ kind: 'key', key: name });

test('keys, clicks and pastes come out the same wherever the bytes are cut', () => {
  const bytes = Buffer.from(
    'a\x1b[A\x1b[<0;5;7M\x1b[<0;5;7m李\x1bOM\x1b[<2;1;1M\x1b[<65;1;1M\x1b[200~b2\x1b[A\x1b[201~\x1b[1;2D\x1b[6~\x03',
  );
  for (let cut = 0; cut <= bytes.length; cut++) {
    const decoder = new InputDecoder();
    expect([...decoder.push(bytes.subarray(0, cut)), ...decoder.push(bytes.subarray(cut))]).toEqual([
      ...[
        key('a'),
        key('up'),
        { kind: 'click', x: 4, y: 6 },
        key('李'),
        key('enter'),
        { kind: 'wheel', direction: 'down' },
      ],
      ...[{ kind: 'paste', text: 'b2\x1b[A' }, key('shift-left'), key('pagedown'), key('ctrl-c')],
    ]);
  }
});

test('a lone Esc is held back, and is the key if nothing follows', () => {
  const decoder = new InputDecoder();
  expect([decoder.push(Buffer.from('\x1b')), decoder.flush()]).toEqual([[], [key('esc')]]);
});

test('a huge paste is cut short, and its rest never becomes keys', () => {
  const decoder = new InputDecoder();
  const inputs = ['\x1b[200~', ...Array(50).fill('q'.repeat(1000)), '\x1b[20', '1~'].flatMap((text) =>
    decoder.push(Buffer.from(text)),
  );
  expect(inputs).toEqual([{ kind: 'paste', text: expect.stringMatching(/^q{1000,4096}$/) }]);
});
