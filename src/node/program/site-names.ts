// How course sites name the files and folders in a class's download.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';

/** A pattern's groups are the fields of a SiteName. */
const SITES = [
  // Moodle: Jane Doe_123_assignsubmission_file_Search.java
  /^(?<student>.+?)_(?<id>\d+)_assignsubmission_[a-z]+(?:_(?<file>.*)|(?<extension>\.zip))?$/,
  // Canvas: doejane_LATE_123_456_Search-1.java, where the last number counts the uploads of that name
  /^(?<student>[\p{Ll}\p{M}'-]+)_(?:LATE_|late_)?(?<id>\d{3,})_\d{3,}_(?<file>.+?)(?:-\d+)?(?<extension>\.\w+)?$/u,
  // Blackboard: Homework 3_jdoe_attempt_2025-03-01-12-00-00_Search.java
  /^.+_(?<id>[^_]+)_attempt_(?<sent>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|(?<receipt>\.txt))?$/,
  // Brightspace: 123-456 - Jane Doe - Mar 1, 2025 1200 PM - Search.java
  /^(?<id>\d+)-\d+ - (?<student>.+?) ?- (?<sent>\w+\.? \d+, \d{4} \d+\s[AP]M)(?: - (?<file>.+))?$/,
];
const RECEIPT_NAME = /^\ufeff?Name: (.+) \(.*\)\s*$/m;

export interface SiteName {
  id: string;
  /** Missing where the site gives only an id. */
  student: string | undefined;
  /** The name that the student gave the file. */
  file: string;
  /** Orders a student's attempts. */
  sent: number;
}

function timeOf(sent: string): number {
  const iso = sent.replace(/^(\d+-\d+-\d+)-(\d+)-(\d+)-/, '$1T$2:$3:');
  return Date.parse(iso.replace(/(\d\d)\s([AP]M)$/, ':$1 $2')) || 0;
}

export function siteNameOf(path: string): SiteName | undefined {
  const found = SITES.map((site) => site.exec(basename(path))?.groups).find(Boolean);
  if (!found) return undefined;
  const { id, student, file, extension = '', sent = '', receipt } = found;
  return {
    id: id!,
    // Blackboard gives the name only in a receipt beside the work.
    student: receipt ? RECEIPT_NAME.exec(readFileSync(path, 'utf8'))?.[1] : student,
    file: (file || 'submission') + (receipt ?? extension),
    sent: timeOf(sent),
  };
}
