// Measures the figures in docs/figures.md. Usage: npm run bench [-- feel race speed quality habits coach soak]
const { cpus } = require('node:os');

const SECTIONS = ['feel', 'race', 'speed', 'quality', 'habits', 'coach', 'soak'];

async function main(wanted) {
  const unknown = wanted.find((name) => !SECTIONS.includes(name));
  if (unknown) {
    console.error(`There is no section called "${unknown}". Choose from: ${SECTIONS.join(', ')}.`);
    process.exit(2);
  }
  console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}`);
  for (const name of wanted.length > 0 ? wanted : SECTIONS) {
    console.log(`\n${name}`);
    for await (const [what, figure] of require(`./${name}.js`)())
      console.log(`  ${what.padEnd(51)} ${figure}`);
  }
}

main(process.argv.slice(2));
