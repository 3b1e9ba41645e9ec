package pgn_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/pgn"
	"github.com/referee/referee/internal/corpus"
)

func movetext(game *pgn.Game) string {
	_, moves, _ := strings.Cut(game.String(), "\n\n")
	return strings.TrimSpace(moves)
}

func TestMovetextIsWrittenInExportFormat(t *testing.T) {
	for written, want := range map[string]string{
		"e2-e4 e5 ♘f3 Nb8c6 ½-½":                   "1. e4 e5 2. Nf3 Nc6 1/2-1/2",
		"1.f3? e5! 2.g4?? Qh4 0-1":                 "1. f3 $2 1... e5 $1 2. g4 $4 2... Qh4# 0-1",
		"{before} 1.e4{a}{b}e5+- ; rest}\n* {end}": "{ before } 1. e4 { a } { b } 1... e5 $18 { rest｝ } { end } *",
		"1.e4 ({or} 1.d4 d5 (1...f5) 2.c4) {z} e5": "1. e4 ( { or } 1. d4 d5 ( 1... f5 ) 2. c4 ) { z } 1... e5 *",
		"1.e4 e5 (1...-- 2.d4)":                    "1. e4 e5 ( 1... -- 2. d4 ) *",
		"1.e4 (1.d4 d4 {why} (2.c4) 2.e3) e5":      "1. e4 ( 1. d4 { d4 } { why } { ( 2. c4 ) 2. e3 } ) 1... e5 *",
		"1.e4 ({only words}) () ($142 1.c4) e5":    "1. e4 { only words } ( 1. c4 $142 ) 1... e5 *",
		"e4+= f6 d4 g5 Qh5":                        "1. e4 $14 1... f6 2. d4 g5 3. Qh5# 1-0",
		"(1.d4) 1.e4":                              "1. e4 ( 1. d4 ) *",
		"(1.d4 {x}) 1-0":                           "{ ( 1. d4 ( x ) ) } 1-0",
		"My games\n1. e4 *":                        "{ My games } 1. e4 *",
	} {
		game, err := pgn.Parse([]byte(written), pgn.Options{})
		if err != nil {
			t.Errorf("%q: %v", written, err)
		} else if got := movetext(game); got != want {
			t.Errorf("%q:\n got %s\nwant %s", written, got, want)
		}
	}
}

func TestTagsAreCompletedAndOrdered(t *testing.T) {
	game, err := pgn.Parse([]byte("[Variant \"fischerandom\"]\n[White \"R\xe9ti \"R\" \\\\\"]\n"+
		"[Annotator \"x\"]\n[FEN \"1k6/8/8/8/8/8/8/1KR5 w K\"]\n\nO-O 1-0"), pgn.Options{})
	const want = `[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "Réti \"R\" \\"]
[Black "?"]
[Result "1-0"]
[Annotator "x"]
[FEN "1k6/8/8/8/8/8/8/1KR5 w K - 0 1"]
[SetUp "1"]
[Variant "Chess960"]

1. O-O 1-0

`
	if err != nil || game.String() != want {
		t.Errorf("got %v\n%s", err, game)
	}
}

func TestAWrappedCommentCannotPassForATagOrEscape(t *testing.T) {
	game := pgn.NewGame(chess.Start(), nil)
	game.MainLine.Comments = []string{strings.Repeat(`at 100 % see [Event "x"] [%clk 0:05:00] `, 40)}
	for line := range strings.Lines(movetext(game)) {
		if len(line) > 80 || line[0] == '%' || strings.HasPrefix(line, "[E") || strings.HasSuffix(line, "[%clk\n") {
			t.Errorf("got the line %q", line)
		}
	}
}

func TestReadingGoesOnAfterAnInvalidGame(t *testing.T) {
	reader := pgn.NewReader(strings.NewReader("1. e4 e5 2. Ke3 Nc6 *\n\n1. Sf3 *"), pgn.Options{Language: "de"})
	first, firstErr := reader.Read()
	second, secondErr := reader.Read()
	_, end := reader.Read()
	if firstErr == nil || movetext(first) != "1. e4 e5 *" ||
		secondErr != nil || movetext(second) != "1. Nf3 *" || !errors.Is(end, io.EOF) {
		t.Errorf("got %v, %v, %v, %v, %v", first, firstErr, second, secondErr, end)
	}
}

func TestAGameOutlivesTheNextUnlessAParserIsReused(t *testing.T) {
	const one, other = `[White "a"] 1. e4 {x} (1. d4 {y}) *`, `[White "b"] 1. c4 {z} (1. b3 {w}) *`
	first, _ := pgn.Parse([]byte(one), pgn.Options{})
	want := first.String()
	second, _ := pgn.Parse([]byte(other), pgn.Options{})
	var parser pgn.Parser
	for text, game := range map[string]*pgn.Game{one: first, other: second} {
		got, _ := parser.Parse([]byte(text), pgn.Options{})
		if got.String() != game.String() || first.String() != want {
			t.Errorf("got %s, want %s", got, game)
		}
	}
}

func TestATreeIsBounded(t *testing.T) {
	text := "1. e4 " + strings.Repeat("(", 1000) + strings.Repeat("{x}", 10_000) + strings.Repeat(")", 1000)
	if _, err := pgn.Parse([]byte(text), pgn.Options{}); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("got %v", err)
	}
}

// checkRoundTrip holds each valid game of a text to keeping its tree and its bytes when written and read again.
func checkRoundTrip(t *testing.T, text []byte) (games int) {
	t.Helper()
	for reader := pgn.NewReader(bytes.NewReader(text), pgn.Options{}); ; games++ {
		game, err := reader.Read()
		if game == nil {
			return games
		} else if err != nil {
			continue
		}
		written := game.String()
		again, err := pgn.Parse([]byte(written), pgn.Options{})
		if err != nil || again.String() != written {
			t.Fatalf("game %d is not stable (%v):\n%s\n%s", games+1, err, written, again)
		}
		if game.Start != again.Start || !reflect.DeepEqual(contents(game), contents(again)) {
			t.Fatalf("game %d lost something:\n%s", games+1, written)
		}
	}
}

type lineContents struct {
	moves    []chess.Move
	nags     []int
	comments string
}

func contents(game *pgn.Game) (lines []lineContents) {
	game.MainLine.Walk(func(line *pgn.Line) {
		c := lineContents{moves: line.Moves()}
		comments := strings.Join(line.Comments, " ") + " " + strings.Join(line.Postscript, " ")
		for _, node := range line.Nodes {
			c.nags, comments = append(c.nags, node.NAGs...), comments+" "+strings.Join(node.Comments, " ")
		}
		words := strings.FieldsFunc(strings.ReplaceAll(comments, "}", "｝"), func(r rune) bool { return r <= ' ' })
		c.comments = strings.Join(words, " ")
		lines = append(lines, c)
	})
	return lines
}

func TestTheCorpusSurvivesBeingWritten(t *testing.T) {
	games := 0
	for _, path := range append(corpus.Glob(t, "chess/*/*.pgn"), corpus.Glob(t, "chess/odd/*/*.pgn")...) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(path[strings.LastIndex(path, "chess"):], func(t *testing.T) { games += checkRoundTrip(t, text) })
	}
	if games < 20_000 {
		t.Errorf("only %d games were read", games)
	}
}

func FuzzRoundTrip(f *testing.F) {
	f.Add([]byte("[Event \"a\\\"\"]\n[FEN \"4k3/P7/8/8/8/8/8/4K2R w K\"]\n\n" +
		"{x} 1. a8=Q+! $14 (1. O-O -- (1... Kd7 {y})) ; z\nKe7 1-0\n\n1. e4 (d4 x) *"))
	f.Fuzz(func(t *testing.T, text []byte) { checkRoundTrip(t, text) })
}

func ExampleReader() {
	reader := pgn.NewReader(strings.NewReader(`[White "Ada"] 1. e4 {best by test} (1. d4) e5 *`), pgn.Options{})
	for {
		game, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			fmt.Println(err)
			continue
		}
		first := game.MainLine.Nodes[0]
		fmt.Println(game.Tag("White"), game.Start.SAN(first.Move), first.Comments, len(first.Variations))
	}
	// Output: Ada e4 [best by test] 1
}
