import { createServer } from 'node:http';

// Takes every request, and answers none.
createServer(() => {}).listen(process.env.PORT, process.env.HOST, () => console.log('Mute is ready'));
