package main

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/referee/referee/chess"
)

// randomGames writes games that are all different, so that nothing can be gained from a repeat.
// With clocks, they are laid out as Lichess lays out its own.
func (b *bench) randomGames(hasClocks bool, atLeastMB float64) (path string, megabytes float64, err error) {
	path = filepath.Join(b.scratch, fmt.Sprintf("random-%t.pgn", hasClocks))
	file, err := os.Create(path)
	if err != nil {
		return "", 0, err
	}
	buffered, random := bufio.NewWriter(file), rand.New(rand.NewPCG(1, 2))
	for megabytes < atLeastMB {
		written, _ := buffered.Write(randomGame(random, hasClocks)) // Flush reports any failure
		megabytes += float64(written+1) / 1e6
	}
	return path, megabytes, errors.Join(buffered.Flush(), file.Sync(), file.Close())
}

func randomGame(random *rand.Rand, hasClocks bool) []byte {
	const tags = `[Event "Random play"]
[Site "%x"]
[Date "2025.01.01"]
[Round "?"]
[White "%x"]
[Black "%x"]
[Result "*"]
[WhiteElo "%d"]
[BlackElo "%d"]

`
	text := fmt.Appendf(nil, tags, random.Uint64(), random.Uint32(), random.Uint32(), random.IntN(3000), random.IntN(3000))
	position := chess.Start()
	for ply := range 40 + random.IntN(80) {
		if position.Outcome().Over() {
			break
		}
		if ply%2 == 0 {
			text = fmt.Appendf(text, "%d. ", ply/2+1)
		} else if hasClocks {
			text = fmt.Appendf(text, "%d... ", ply/2+1)
		}
		moves := position.LegalMoves()
		text = append(position.AppendSANAndApply(text, moves[random.IntN(len(moves))]), ' ')
		if hasClocks {
			text = fmt.Appendf(text, "{ [%%clk 0:%02d:%02d] } ", random.IntN(10), random.IntN(60))
		}
	}
	return append(text, "*\n\n"...)
}
