package arbiter_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/referee/referee/internal/engine/arbiter"
	"github.com/referee/referee/internal/pipeline"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/files"
	"github.com/referee/referee/ruling"
)

// A strictCheck keeps what each record declares, and fails the test at any fault but renju's foul.
type strictCheck struct {
	t        *testing.T
	declared []ruling.Outcome
}

func (c *strictCheck) Failure(source string, cause error) { c.t.Error(source, cause) }

func (c *strictCheck) Result(r *read.Result) error {
	if !r.Valid || len(r.Faults) > 0 && r.Outcome.Reason != "foul" {
		c.t.Errorf("record %d: %+v", r.Record, r.Faults)
	}
	c.declared = append(c.declared, r.Declared)
	return nil
}

func check(t *testing.T, path string) []ruling.Outcome {
	t.Helper()
	c := &strictCheck{t: t}
	options := pipeline.Options{Options: read.Options{Judging: judge.Options{Strict: true}}}
	if _, err := pipeline.Run(t.Context(), files.Find([]string{path}, nil), options, c); err != nil {
		t.Fatal(err)
	}
	return c.declared
}

func moves(score string, played string) (replies []string) {
	for move := range strings.FieldsSeq(played) {
		replies = append(replies, "info depth 3 score "+score+"|bestmove "+move)
	}
	return replies
}

func TestEveryEnd(t *testing.T) {
	const (
		pinned   = "r1bqkbnr/ppp2ppp/2np4/1B2p3/4P3/5N2/PPPP1PPP/RNBQ1RK1 b kq - 1 4"
		castling = "4kr2/8/8/8/8/8/7P/4K2R w K - 0 1"
		bareKing = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"
		ownMoves = "e2e4 g1f3 f3g1 g1f3"
	)
	for name, c := range map[string]struct {
		flags, book  string
		white, black []string
		// Each of want is in what is told, or in the file.
		want      []string
		breakdown bool
	}{
		"mate": {
			white: moves("cp -31", "f2f3 g2g4"), black: moves("mate 1", "e7e5 d8h4"),
			want: []string{"0-1 {Black mates}", "1. f3 {-0.31/3 ", "Qh4# {+M1/3 "},
		},
		"repetition": {
			white: moves("cp 0", "g1f3 f3g1 g1f3 f3g1"), black: moves("cp 0", "g8f6 f6g8 g8f6 f6g8"),
			want: []string{"{Draw by 3-fold repetition}", `[PlyCount "8"]`},
		},
		"fifty moves": {
			book: "4k3/8/8/8/8/8/8/R3K3 w - - 99 80", white: moves("cp 0", "a1a2"),
			want: []string{"{Draw by fifty moves rule}", "80. Ra2"},
		},
		"mate on the fiftieth": {
			book: "4k3/8/4K3/8/8/8/8/R7 w - - 99 80", white: moves("cp 0", "a1a8"),
			want: []string{"{White mates}"},
		},
		"pinned": {
			book: pinned, black: moves("cp 0", "c6d4"),
			want: []string{
				"1-0 {Black makes an illegal move}", "the knight on c6 is pinned",
				"'position fen " + pinned + "' 'go depth 1'; cat) | ",
			},
		},
		"a known bug": {
			book: castling, white: moves("cp 0", "e1g1"),
			want: []string{"cases show castling-through-check"},
		},
		"king takes rook": {
			book: "r3k3/8/8/8/8/8/8/4K2R w K - 0 1", white: moves("cp 0", "e1h1"),
			want: []string{"is written e1g1", "0-1 {White makes"},
		},
		"SAN": {
			white: moves("cp 0", "Nf3"),
			want:  []string{"not a move in UCI", "0-1 {White makes"},
		},
		"an event": {white: moves("cp 0", "resign:black"), want: []string{"0-1 {White makes"}},
		"no move":  {white: []string{"bestmove"}, want: []string{"0-1 {White makes"}},
		"illegal line": {
			flags: "-maxmoves 1", white: []string{"info pv e2e4 e7e5 e4e5 hashfull 3|bestmove e2e4"},
			want: []string{"Illegal PV move - move e4e5 from W", "{Draw by adjudication}"},
		},
		"flag": {
			flags: "-each tc=0.001", white: []string{"silence"},
			want: []string{"0-1 {White loses on time (", `"time forfeit"`},
		},
		"flag against a bare king": {
			flags: "-each tc=0.001", book: bareKing, white: []string{"silence"},
			want: []string{"1/2-1/2 {Draw by timeout"},
		},
		"crash": {
			black: []string{"crash"},
			want:  []string{"1-0 {Black disconnects}", "exit status 3", "assertion failed"}, breakdown: true,
		},
		"crash against a bare king": {
			book: bareKing, white: []string{"crash"},
			want: []string{"0-1 {White disconnects}"}, breakdown: true,
		},
		"flood": {
			white: []string{"flood"},
			want:  []string{"0-1 {White disconnects}", "over 32 MiB"}, breakdown: true,
		},
		"resignation": {
			flags: "-resign movecount=2 score=400",
			white: moves("cp -400", ownMoves), black: moves("cp 0", "a7a6 a6a5"),
			want: []string{"{Black wins by adjudication}", `[PlyCount "3"]`},
		},
		"resignation, by mate score": {
			flags: "-resign movecount=1 score=99999 twosided=true",
			white: moves("mate -9", ownMoves), black: moves("mate 9", "a7a6"),
			want: []string{"{Black wins by", `[PlyCount "3"]`},
		},
		"resignation, not agreed": {
			flags: "-resign movecount=1 score=400 twosided=true -maxmoves 2",
			white: moves("cp -400", ownMoves), black: moves("cp -1", "a7a6 a6a5"),
			want: []string{"{Draw by adj"},
		},
		"draw, counted from a pawn's move": {
			flags: "-draw movenumber=1 movecount=2 score=10",
			white: moves("cp 10", ownMoves), black: moves("cp -10", "a7a6 g8f6 f6g8"),
			want: []string{"{Draw by adjudication}", `[PlyCount "5"]`},
		},
		"any white space": {
			flags: "-maxmoves 1", white: []string{"info  depth\t3  score  cp  7 pv  e2e4\r \tbestmove  e2e4\r"},
			want: []string{"1. e4 {+0.07/3 ", "{Draw by adjudication}"},
		},
		"a brain in lower case": {
			flags: "-variant gomoku -maxmoves 1", white: []string{"message hm\rdebug\r7,7\r"}, black: []string{"0,0"},
			want: []string{`"play":"h8 a15"`},
		},
		"five": {
			flags: "-variant gomoku",
			white: strings.Fields("0,0 1,0 MESSAGE|2,0 3,0 4,0"), black: strings.Fields("0,9 1,9 2,9 3,9"),
			want: []string{"1-0 {X wins by line}", `"play":"a15 a6 b15 b6 c15 c6 d15 d6 e15"`},
		},
		"foul": {
			flags: "-variant renju", book: "-1,0, -7,-7, 1,0, -7,-5, 0,1, -7,-3, 0,-1, -7,-1", white: []string{"7,7"},
			want: []string{"0-1 {O wins by foul}", "Forbidden move h8", "INFO rule 4", " 6,7,1 ", " 0,0,2 "},
		},
		"occupied": {
			flags: "-variant renju", book: "h8", black: []string{"7,7"},
			want: []string{"1-0 {O makes an illegal move}"},
		},
		"off the edge": {
			flags: "-variant gomoku -boardsize 20", white: []string{"20,3"},
			want: []string{"off the board", "0-1 {X makes"},
		},
		"nonsense": {
			flags: "-variant gomoku", white: []string{"hello"},
			want: []string{"`hello` in place of a move"}, breakdown: true,
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			games, flags := file(t, "games", ""), c.flags+" -games 1 -rounds 2"
			if c.book != "" {
				flags += " -openings file=" + file(t, "book.txt", c.book+"\n")
			}
			stopAfter := 1
			if c.breakdown {
				stopAfter = 0 // the match must stop by itself
			}
			p := play(t, games, stopAfter, flags, engine("W", c.white...), engine("B", c.black...))
			if len(p.results) != 1 || errors.Is(p.err, arbiter.ErrBreakdown) != c.breakdown {
				t.Fatalf("%d games, and then: %v", len(p.results), p.err)
			}
			all := p.told.String() + strings.ReplaceAll(readFile(t, games), "\n", " ")
			for _, want := range c.want {
				if !strings.Contains(all, want) {
					t.Errorf("no %q in:\n%s", want, all)
				}
			}
			declared, winner := check(t, games), p.results[0].Record.Declared.Winner
			if len(declared) != 1 || declared[0].Winner != winner || !declared[0].Over() {
				t.Errorf("the file declares %v", declared)
			}
		})
	}
}

func TestABadBookIsRefusedBeforePlay(t *testing.T) {
	for _, c := range []struct{ name, book, flags, want string }{
		{"book.pgn", "1. e4 e5 *\n\n1. e4 e5 2. Ke3 *\n", "", "book.pgn:3: "},
		{"book.pgn", "1. f3 e5 2. g4 Qh4# 0-1\n", "", "the game is over"},
		{"book.pgn", "[Variant \"Atomic\"]\n\n1. e4 *\n", "", "is of atomic"},
		{"book.pgn", "1. e4 *\n", "start=2", "has 1 opening"},
		{"book.epd", "4k3/8/8/8/8/8/8/R3K3 w - -\n4k3/8/8/8/8/8/8/R7 w - -\n", "", "book.epd:2: "},
		{"book.epd", "", "", "empty"},
		{"book.txt", "0,0, 0,0\n", "-variant renju", "book.txt:1: "},
	} {
		flags := "-openings file=" + file(t, c.name, c.book) + " " + c.flags
		p := play(t, file(t, "games", ""), 0, flags, engine("A"), engine("B"))
		if p.Match != nil || !strings.Contains(p.err.Error(), c.want) {
			t.Errorf("%q: got %v, want %s", c.book, p.err, c.want)
		}
	}
}
