package cli

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/corpus"
	"github.com/referee/referee/internal/pgn/scan"
	"github.com/referee/referee/internal/record"
)

// BenchmarkCommands also makes the profile that builds optimise with. So it reads none
// of the chess games on which speeds are published. There are no other tennis files to read.
func BenchmarkCommands(b *testing.B) {
	const games = "chess/annotated chess/chess960/fischerr19.pgn engines"
	plain, clocked := writeRandomGames(b, false), writeRandomGames(b, true)
	for _, job := range [][2]string{
		{"check", games}, {"check --output jsonl", games}, {"convert --to pgn --classify", games}, {"convert --to jsonl", games},
		{"convert --to parquet --rows events", games}, {"convert --as-written --material KRvK --where rating1>2000", games},
		{"convert --to pgn --plies 8 --drop-duplicates=position", games},
		{"check " + plain}, {"check " + clocked}, {"convert --to pgn " + clocked}, {"convert --to parquet --rows events " + clocked},
		{"convert --to parquet --rows events --columns id,uci,clock,eval " + clocked},
		{"check", "variants/games"}, {"check", "racket/tennis-points/2012-wimbledon-points.csv"}, {"check", "racket/tennis-matches"},
	} {
		b.Run(job[0], func(b *testing.B) {
			args := append(strings.Fields(job[0]), "--jobs=1")
			for name := range strings.FieldsSeq(job[1]) {
				args = append(args, corpus.Path(b, name))
			}
			for b.Loop() {
				command := rootCommand()
				command.SetArgs(args)
				command.SetOut(io.Discard)
				command.SetErr(io.Discard)
				if err := command.ExecuteContext(b.Context()); err != nil && !errors.Is(err, errAtFault) {
					b.Fatal(err)
				}
			}
		})
	}
}

// writeRandomGames may put a clock after each move. Every third game then has evaluations too.
func writeRandomGames(b *testing.B, isClocked bool) (path string) {
	var text []byte
	random := rand.New(rand.NewPCG(3, 4))
	for game := range 5000 {
		var moves []byte
		position := chess.Start()
		for ply := 0; ply < 70 && !position.Outcome().Over(); ply++ {
			legal := position.LegalMoves()
			move := legal[random.IntN(len(legal))]
			if castling := slices.IndexFunc(legal, chess.Move.IsCastling); castling >= 0 {
				move = legal[castling]
			}
			moves = scan.AppendNumber(moves, ply+2, isClocked)
			moves = append(position.AppendSANAndApply(moves, move), ' ')
			if isClocked {
				moves = appendClock(moves, random, game%3 == 0)
			}
		}
		result := []record.Score{record.FirstWins, record.SecondWins, record.Draw}[random.IntN(3)]
		if end := position.Outcome(); end.Over() {
			result = record.ScoreOf(end, anychess.Sides)
		}
		text = fmt.Appendf(text, "[Event \"Random play\"]\n[Site \"%x\"]\n[Result \"%s\"]\n", random.Uint64(), result)
		text = fmt.Appendf(text, "[WhiteElo \"%d\"]\n[TimeControl \"600+0\"]\n\n%s%s\n\n", random.IntN(3000), moves, result)
	}
	path = filepath.Join(b.TempDir(), "random.pgn")
	if err := os.WriteFile(path, text, 0o600); err != nil {
		b.Fatal(err)
	}
	return path
}

func appendClock(text []byte, random *rand.Rand, withEval bool) []byte {
	text = append(text, "{ "...)
	if withEval {
		text = fmt.Appendf(text, "[%%eval %.2f] ", random.NormFloat64())
	}
	return fmt.Appendf(text, "[%%clk 0:%02d:%02d] } ", random.IntN(10), random.IntN(60))
}

func BenchmarkCommandsPerft(b *testing.B) {
	position, _ := chess.ParseFEN("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10")
	for b.Loop() {
		position.Perft(4)
	}
}
