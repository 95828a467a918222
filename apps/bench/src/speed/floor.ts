// The least that any socket.io game could do: answer each message, and send 150 bytes to its room.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

type Answer = (answer: { ok: true }) => void;

const UPDATE = 'x'.repeat(150);
const http = createServer();
const io = new Server(http, { serveClient: false });

io.on('connection', (socket) => {
  socket.on('watch', ({ match }: { match: string }, answer: Answer) => {
    void socket.join(match);
    answer({ ok: true });
  });
  socket.on('unwatch', ({ match }: { match: string }, answer: Answer) => {
    void socket.leave(match);
    answer({ ok: true });
  });
  socket.on('command', ({ match }: { match: string }, answer: Answer) => {
    io.to(match).emit('update', UPDATE);
    answer({ ok: true });
  });
});
http.listen(Number(process.env.PORT), process.env.HOST, () => console.log('The floor is ready'));
