import fc from 'fast-check';
import { LineDecoder } from '../../../src/core/text/lines';

const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

test.each(Object.keys(ENCODINGS))('%s gives the same lines, wherever the chunks are cut', (encoding) => {
  const lines = ['first', '', 'Zoë 李雷 🦥', 'last'];
  fc.assert(
    fc.property(fc.constantFrom('\n', '\r\n', '\r'), fc.integer({ min: 1, max: 9 }), (ending, chunkSize) => {
      const bytes = ENCODINGS[encoding](lines.join(ending));
      const decoder = new LineDecoder(100);
      const read = [];
      for (let at = 0; at < bytes.length; at += chunkSize)
        read.push(...decoder.push(bytes.subarray(at, at + chunkSize)));
      expect([...read, ...decoder.end()]).toEqual(lines);
    }),
  );
});

test('a line over the limit comes out at once, cut, and its rest is skipped', () => {
  const decoder = new LineDecoder(4);
  expect(decoder.push(Buffer.from('ok\nendless'))).toEqual(['ok', 'endle']);
  expect(decoder.push(Buffer.from('still going'))).toEqual([]);
  expect(decoder.push(Buffer.from(' on\nnext\n'))).toEqual(['next']);
});
