package nearby

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/referee/referee/internal/lazy"
	"github.com/referee/referee/internal/tester/contract"
)

var squareName = lazy.Regexp(`^[a-h][1-8]$`)

// A question is the input of any contract that takes a line of chess.
type question struct {
	contract.Line
	Try  string `json:"try,omitempty"`
	SAN  string `json:"san,omitempty"`
	Undo *int   `json:"undo,omitempty"`
}

// changeChess keeps a change only if the line is still legal, and its FEN is as Referee would write it.
func changeChess(q *question, rng *rand.Rand) {
	changed := *q
	changed.Moves = slices.Clone(q.Moves)
	pick(rng, swapColors, moveFiles, changePiece, changePiece, changePiece, changeCounters, changeMoves)(&changed, rng)
	start, err := changed.First(0).Position()
	if err != nil {
		return
	}
	changed.FEN = start.FEN()
	if _, err := changed.Position(); err == nil {
		*q = changed
	}
}

func (q *question) mapMoves(rename func(string) string) {
	for i, move := range q.Moves {
		q.Moves[i] = rename(move)
	}
	q.Try, q.SAN = rename(q.Try), rename(q.SAN)
}

func swapColors(q *question, _ *rand.Rand) {
	q.FEN = SwapColors(q.FEN)
	q.mapMoves(MirrorRanks)
}

// SwapColors turns the board of a FEN upside down, and gives each side the other's pieces, rights and turn.
func SwapColors(fen string) string {
	fields := strings.Fields(fen)
	placement, pockets, hasPockets := strings.Cut(strings.Map(swapCase, fields[0]), "[")
	ranks := strings.Split(placement, "/")
	slices.Reverse(ranks)
	if hasPockets {
		ranks[7] += "[" + pockets
	}
	rights := []byte(strings.Map(swapCase, fields[2]))
	slices.Sort(rights)
	fields[0] = strings.Join(ranks, "/")
	fields[1] = map[string]string{"w": "b", "b": "w"}[fields[1]]
	fields[2] = string(rights)
	fields[3] = MirrorRanks(fields[3])
	return strings.Join(fields, " ")
}

// MirrorRanks turns the squares in moves upside down.
func MirrorRanks(moves string) string {
	return strings.Map(func(r rune) rune {
		if '1' <= r && r <= '8' {
			return '1' + '8' - r
		}
		return r
	}, moves)
}

func swapCase(r rune) rune {
	if unicode.IsUpper(r) {
		return unicode.ToLower(r)
	}
	return unicode.ToUpper(r)
}

var (
	expandGaps = strings.NewReplacer(
		"1", ".", "2", "..", "3", "...", "4", "....", "5", ".....", "6", "......", "7", ".......", "8", "........",
		"/", "")
	gaps = lazy.Regexp(`\.+`)
	// fileLetter matches a file in UCI or SAN. A b at the end of a move is a bishop.
	fileLetter = lazy.Regexp(`[a-h]\B`)
)

// editBoard hands a function the 64 squares, from a8 to h1, with '.' for an empty one.
func (q *question) editBoard(edit func(squares []byte)) {
	end := strings.IndexAny(q.FEN, "[ ")
	squares := []byte(expandGaps.Replace(q.FEN[:end]))
	edit(squares)
	var ranks []string
	for rank := range slices.Chunk(squares, 8) {
		ranks = append(ranks, gaps().ReplaceAllStringFunc(string(rank), func(gap string) string {
			return strconv.Itoa(len(gap))
		}))
	}
	q.FEN = strings.Join(ranks, "/") + q.FEN[end:]
}

// moveFiles reflects the board or shifts it by a file, unless a side may castle.
func moveFiles(q *question, rng *rand.Rand) {
	if strings.Fields(q.FEN)[2] != "-" {
		return
	}
	moved := pick(rng, "hgfedcba", "bcdefgha", "habcdefg")
	rename := func(text string) string {
		return fileLetter().ReplaceAllStringFunc(text, func(file string) string { return string(moved[file[0]-'a']) })
	}
	q.editBoard(func(squares []byte) {
		for i, piece := range slices.Clone(squares) {
			squares[i/8*8+int(moved[i%8]-'a')] = piece
		}
	})
	q.editFields(func(fields []string) { fields[3] = rename(fields[3]) })
	q.mapMoves(rename)
}

func (q *question) editFields(edit func(fields []string)) {
	fields := strings.Fields(q.FEN)
	edit(fields)
	q.FEN = strings.Join(fields, " ")
}

// changePiece adds a piece, or else moves, replaces or removes one.
func changePiece(q *question, rng *rand.Rand) {
	q.editBoard(func(squares []byte) {
		var occupied []int
		for i, piece := range squares {
			if piece != '.' {
				occupied = append(occupied, i)
			}
		}
		from, to, piece := pick(rng, occupied...), rng.IntN(64), pick(rng, []byte("PPNBRQppnbrq")...)
		switch rng.IntN(6) {
		case 0:
			squares[from] = '.'
		case 1:
			squares[from] = piece
		case 2, 3:
			squares[from], squares[to] = squares[to], squares[from]
		default:
			squares[to] = piece
		}
	})
}

func changeCounters(q *question, rng *rand.Rand) {
	q.editFields(func(fields []string) {
		clock, _ := strconv.Atoi(fields[4]) // the FEN is legal
		if fields[3] == "-" {
			clock = pick(rng, max(clock-1, 0), clock+1, 0, rng.IntN(110))
		}
		fields[4] = strconv.Itoa(clock)
		fields[5] = strconv.Itoa(pick(rng, 1, 1+rng.IntN(90)) + clock/2)
	})
}

// changeMoves takes back the last move, plays another, or asks about another.
func changeMoves(q *question, rng *rand.Rand) {
	san, _ := contract.ChessSAN.Rules(q.Line) // the line is legal
	legal, _ := contract.ChessMoves.Rules(q.Line)
	switch {
	case len(q.Moves) > 0 && rng.IntN(2) == 0:
		q.Line = q.First(len(q.Moves) - 1)
	case len(legal) == 0:
	case q.Try != "":
		q.Try = pick(rng, legal...)
	case q.SAN != "":
		q.SAN = san[pick(rng, legal...)]
	default:
		q.Line = q.Then(pick(rng, legal...))
	}
	if q.Undo != nil {
		q.Undo = new(min(1+rng.IntN(2), len(q.Moves)))
	}
}
