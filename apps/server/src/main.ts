import { help } from './command/help.ts';
import { readCall } from './command/readCall.ts';
import { serve } from './command/serve.ts';

/** The build fills it in. */
declare const VERSION: string;

async function main(): Promise<void> {
  const call = readCall(process.argv.slice(2), process.env);
  switch (call.action) {
    case 'help':
      return console.log(help());
    case 'version':
      return console.log(VERSION);
    case 'run':
      return console.log(await call.command.run(call.settings, ...call.words));
    case 'tool':
      return call.tool.run(call.args);
    case 'serve':
      return serve(call.settings);
  }
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
