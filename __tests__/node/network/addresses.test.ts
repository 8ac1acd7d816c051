import { reachableAt, readAddress } from '../../../src/node/network/addresses';

test.each([
  ['', '0.0.0.0', 0],
  ['8080', '0.0.0.0', 8080],
  [':8080', '0.0.0.0', 8080],
  ['127.0.0.1', '127.0.0.1', 0],
  ['localhost:80', 'localhost', 80],
  ['[::1]:0', '::1', 0],
])('"%s" is an address', (text, host, port) => expect(readAddress(text)).toEqual({ host, port }));

test("a link names the address that a friend at home is likeliest to reach, and never 'every address'", () => {
  const card = (address, family = 'IPv4', internal = false) => [{ address, family, internal }];
  const lo = card('127.0.0.1', 'IPv4', true);
  const interfaces = {
    lo,
    spare: card('169.254.3.3'),
    docker: card('172.17.0.1'),
    six: card('fe80::1', 'IPv6'),
    wifi: card('192.168.1.5'),
  };
  expect([
    reachableAt('0.0.0.0', interfaces),
    reachableAt('0.0.0.0', { lo }),
    reachableAt('127.0.0.1', interfaces),
  ]).toEqual([['192.168.1.5', '172.17.0.1', '169.254.3.3'], ['127.0.0.1'], ['127.0.0.1']]);
});
