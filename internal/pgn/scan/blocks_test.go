package scan

import (
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/referee/referee/internal/text"
)

type place struct{ line, column int }

// starts lists where the records of a block start.
func starts(block Block) (places []place) {
	var scanner Scanner
	rest, passed := block.Passage, 0
	for scanner.Reset(block.Text, block.StartsFile, nil); scanner.More(); scanner.SkipRecord() {
		rest, passed = rest.From(scanner.Offset()-passed), scanner.Offset()
		places = append(places, place{rest.Line, rest.Column})
	}
	return places
}

// cut lists the records of all blocks; one that is overlong has column 0.
func cut(source io.Reader, size *BlockSize) (places []place, blocks int, err error) {
	for cutter := NewCutter(source, nil, size); ; blocks++ {
		block, err := cutter.Next()
		if err != nil {
			return places, blocks, err
		}
		places = append(places, starts(block)...)
		if block.Overlong {
			places = append(places, place{line: block.Line})
		}
		block.Release()
	}
}

const game = "[Event \"x\"]\n[Site \"y\"]\n\n1. e4 e5 1-0\n\n"

func TestBlocksHoldTheRecordsOfTheWholeFile(t *testing.T) {
	quoting := "[Event \"q\"]\n\n1. e4 { see 1-0\n\n" + strings.Repeat(game, 40) + "} e5 *\n\n"
	for name, pieces := range map[string][]string{
		"plain":              {game},
		"comments as games":  {game, quoting},
		"never closed":       {game, "[Event \"u\"]\n\n1. e4 { oops 0-1\n\n", "1. d4 {fine} *\n"},
		"no results":         {"[Event \"x\"]\r\r1. e4 e5\r", "[Event \"x\"]\r\n[Site \"y\"]\r\n\r\n"},
		"one line":           {`[Event "é"] e4 * `},
		"prose":              {game, "{next}\n", "\n{open\n", "Round two\n", "; 1-0\n", "1. d4 d5\n", "(1. c4 *\n"},
		"prose with results": {game + "{next}\nHome won 1-0\n", game + "{a\n1. e4 {e5} and so 0-1\n"},
		"an odd blank line":  {game + "1. e4 1-0\n\x1a\n; c\nHome won 1-0\n"},
		"garbled and open":   {"[Event \"x\"]\n\n1. Sf3 { oops 1-0\n\n[White \"z\"]\n\n1. d4 *\n\n"},
		"long records":       {game, "1. e4 {" + strings.Repeat("word ", 90_000) + "} *\n"},
	} {
		random := rand.New(rand.NewPCG(5, 6))
		var file strings.Builder
		for file.Len() < 2*LargeBlocks.least {
			file.WriteString(pieces[random.IntN(len(pieces))])
		}
		want := starts(Block{Passage: text.Whole([]byte(file.String())), StartsFile: true})
		for _, size := range []*BlockSize{SmallBlocks, LargeBlocks} {
			got, blocks, err := cut(iotest.HalfReader(strings.NewReader(file.String())), size)
			if !slices.Equal(got, want) || blocks < 2 || !errors.Is(err, io.EOF) {
				t.Errorf("%s: got %d records in %d blocks, want %d (%v)", name, len(got), blocks, len(want), err)
			}
		}
	}
}

func TestAFailedReadKeepsTheRecordsBeforeIt(t *testing.T) {
	broken := errors.New("broken")
	got, _, err := cut(io.MultiReader(strings.NewReader(game+game+game[:30]), iotest.ErrReader(broken)), SmallBlocks)
	if !slices.Equal(got, []place{{1, 1}, {6, 1}}) || !errors.Is(err, broken) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAnOverlongRecordCostsOnlyItself(t *testing.T) {
	for _, lines := range []int{MaxRecord>>10 + 1, 3 * MaxRecord >> 10} {
		long := "[Event \"long\"]\n{" + strings.Repeat(strings.Repeat("x", 1023)+"\n", lines) + "} *\n"
		for _, next := range []string{game, "1. d4 *"} {
			got, _, _ := cut(strings.NewReader(game+long+"\n"+next), SmallBlocks)
			if want := []place{{1, 1}, {6, 0}, {9 + lines, 1}}; !slices.Equal(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
		}
	}
}
