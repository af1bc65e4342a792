// Usage: node in-node.js FOLDER
import { filesIn, runCalls } from './run.js';

console.log(JSON.stringify(await runCalls(filesIn(process.argv[2]))));
