import { isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { UsageError } from '../../core/errors';
import { quote } from '../../core/text';

const EVERY_ADDRESS = ['0.0.0.0', '::'];
/** A home network is likelier to reach a friend than an office's, and that than a container's or a VPN's. */
const LIKELIEST_FIRST = [/^192\.168\./, /^10\./, /^(?!169\.254\.)/, /^/];

export const writeAddress = (host: string, port: number): string =>
  `${isIPv6(host) ? `[${host}]` : host}:${port}`;

/** Either part of ADDRESS:PORT may be left out. Throws a UsageError. */
export function readAddress(text: string): { host: string; port: number } {
  const whole = /^\d+$/.test(text.trim()) ? `:${text.trim()}` : text.trim();
  const match = /^(?:\[([\da-f:.]+)\]|([\w.-]*))(?::(\d{1,5}))?$/i.exec(whole);
  const port = Number(match?.[3] ?? 0);
  if (!match || port > 65_535)
    throw new UsageError(
      `${quote(text)} is invalid: give ADDRESS:PORT, such as 192.168.1.5:8080, or only one of them.`,
    );
  return { host: match[1] ?? (match[2] || EVERY_ADDRESS[0]!), port };
}

/** The addresses by which a friend could reach a server that listens on this one, the likeliest first. */
export function reachableAt(host: string, interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  if (!EVERY_ADDRESS.includes(host)) return [host];
  const rank = (address: string) => LIKELIEST_FIRST.findIndex((pattern) => pattern.test(address));
  const outward = Object.values(interfaces)
    .flatMap((list) => list ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  return outward.length > 0 ? outward.sort((a, b) => rank(a) - rank(b)) : ['127.0.0.1'];
}
