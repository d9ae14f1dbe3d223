// Prints the main line that Fairy-Stockfish's reader finds in each PGN of a file. Form feeds part the games.
const fs = require('fs');

// The package would fetch its WebAssembly as a URL, and it prints every move that it reads.
delete globalThis.fetch;
console.log = () => {};
const ffish = require('ffish');

ffish.onRuntimeInitialized = () => {
  const lines = fs.readFileSync(process.argv[2], 'utf8').split('\f').map((pgn) => {
    const game = ffish.readGamePGN(pgn);
    const moves = game.mainlineMoves();
    game.delete();
    return moves + '\n';
  });
  fs.writeFileSync(process.argv[3], lines.join(''));
};
