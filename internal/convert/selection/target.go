package selection

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/pgn/movetext"
)

// A target is a kind of position: a whole one, a pattern, or a balance of material.
type target struct {
	pieces []demand
	// turn is the side to move, if hasTurn.
	turn    chess.Color
	hasTurn bool
	// least and most bound the number of all the pieces, and homePawns are the pawns that must not have moved.
	least, most int
	homePawns   [2]chess.SquareSet
}

// A demand is what a target asks of one kind of piece.
type demand struct {
	color       chess.Color
	role        chess.Role
	squares     chess.SquareSet
	least, most int
}

const anyNumber = 64

// roleLetters are in the order of the roles, from chess.Pawn.
const roleLetters = "PNBRQK"

func newTarget(demands [2][len(roleLetters)]demand) (t target) {
	for color, roles := range demands {
		for i, d := range roles {
			d.color, d.role = chess.Color(color), chess.Pawn+chess.Role(i)
			t.least, t.most = t.least+d.least, t.most+d.most
			if d.least > 0 || d.most < anyNumber {
				t.pieces = append(t.pieces, d)
			}
		}
	}
	const secondRank, seventhRank = 0xff << 8, 0xff << 48
	t.homePawns[chess.White] = demands[chess.White][0].squares & secondRank
	t.homePawns[chess.Black] = demands[chess.Black][0].squares & seventhRank
	return t
}

// otherColors turns the board over, and gives each side the other's pieces.
func (t target) otherColors() target {
	turned := func(squares chess.SquareSet) chess.SquareSet {
		return chess.SquareSet(bits.ReverseBytes64(uint64(squares)))
	}
	t.pieces = slices.Clone(t.pieces)
	for i := range t.pieces {
		d := &t.pieces[i]
		d.color, d.squares = d.color.Other(), turned(d.squares)
	}
	t.homePawns = [2]chess.SquareSet{turned(t.homePawns[1]), turned(t.homePawns[0])}
	t.turn = t.turn.Other()
	return t
}

// parsePosition reads the placement and the side to move of a FEN. With no side, either will do.
func parsePosition(fen string) (target, error) { return parseBoard(fen, true) }

// parsePattern reads a placement in which a digit stands for so many squares with anything on them.
func parsePattern(placement string) (target, error) { return parseBoard(placement, false) }

func parseBoard(fen string, exact bool) (target, error) {
	fields := append(strings.Fields(fen), "", "")
	placement, _, _ := strings.Cut(strings.ReplaceAll(fields[0], "~", ""), "[")
	ranks := strings.Split(placement, "/")
	if len(ranks) == 9 && !strings.ContainsAny(ranks[8], "12345678Kk") {
		ranks = ranks[:8] // the pockets of Crazyhouse
	}
	if len(ranks) != 8 {
		return target{}, fmt.Errorf("a placement has 8 ranks with a / between them, not %d", len(ranks))
	}
	var demands [2][len(roleLetters)]demand
	for i, rank := range ranks {
		file := 0
		for _, letter := range rank {
			white := strings.IndexRune(roleLetters, letter)
			black := strings.IndexRune(strings.ToLower(roleLetters), letter)
			switch square := chess.SquareAt(file%8, 7-i).Set(); {
			case white >= 0:
				demands[chess.White][white].squares |= square
			case black >= 0:
				demands[chess.Black][black].squares |= square
			case '1' <= letter && letter <= '8':
				file += int(letter - '1')
			default:
				return target{}, fmt.Errorf("%q in rank %d is neither a piece nor a number of squares", letter, 8-i)
			}
			file++
		}
		if file != 8 {
			return target{}, fmt.Errorf("rank %d has %d squares, not 8", 8-i, file)
		}
	}
	for color := range demands {
		for i := range demands[color] {
			d := &demands[color][i]
			d.least, d.most = d.squares.Count(), anyNumber
			if exact {
				d.most = d.least
			}
		}
	}
	t := newTarget(demands)
	switch fields[1] {
	case "w":
		t.turn, t.hasTurn = chess.White, true
	case "b":
		t.turn, t.hasTurn = chess.Black, true
	case "":
	default:
		return target{}, fmt.Errorf("the side to move is w or b, not %q", fields[1])
	}
	return t, nil
}

// parseMaterial reads White's pieces, a v, and Black's. After a letter, * means any number of
// that piece, + one or more, and ? one or none. The kings may be left out.
func parseMaterial(written string) (target, error) {
	sides := strings.Split(strings.ToUpper(strings.ReplaceAll(written, " ", "")), "V")
	if len(sides) != 2 {
		return target{}, errors.New("write White's pieces, a v and Black's, as in KRPvKR or KRP*vKRP*")
	}
	var demands [2][len(roleLetters)]demand
	for color, letters := range sides {
		if !strings.Contains(letters, "K") {
			letters += "K*"
		}
		var last *demand
		for _, letter := range letters {
			role := strings.IndexRune(roleLetters, letter)
			if role >= 0 {
				last = &demands[color][role]
				last.least, last.most = last.least+1, last.most+1
				continue
			}
			if last == nil || !strings.ContainsRune("*+?", letter) {
				return target{}, fmt.Errorf("%q is not one of the pieces KQRBNP, or a *, + or ? after one", letter)
			}
			if letter != '+' {
				last.least--
			}
			if letter != '?' {
				last.most = anyNumber
			}
			last = nil
		}
	}
	return newTarget(demands), nil
}

func (t *target) matches(p anychess.Position) bool {
	if t.hasTurn && p.Turn() != t.turn {
		return false
	}
	for i := range t.pieces {
		d := &t.pieces[i]
		pieces := p.Pieces(d.color, d.role)
		if count := pieces.Count(); pieces&d.squares != d.squares || count < d.least || count > d.most {
			return false
		}
	}
	return true
}

// isPast reports whether orthodox play can no longer lead from a position to the target.
func (t *target) isPast(p *chess.Position) bool {
	return p.Occupied().Count() < t.least ||
		t.homePawns[chess.White]&^p.Pieces(chess.White, chess.Pawn) != 0 ||
		t.homePawns[chess.Black]&^p.Pieces(chess.Black, chess.Pawn) != 0
}

// find counts the moves before the first position of a main line that is one of the targets.
func find(game *movetext.Game, targets []target) (first int, found bool) {
	for i := range targets {
		if plies, ok := targets[i].find(game); ok && (!found || plies < first) {
			first, found = plies, true
		}
	}
	return first, found
}

func (t *target) find(game *movetext.Game) (plies int, found bool) {
	if game == nil {
		return 0, false
	}
	if last, _ := game.Position(game.Len()).Unwrap(); last != nil && last.Occupied().Count() > t.most {
		return 0, false
	}
	for plies := range game.Len() + 1 {
		position := game.Position(plies)
		orthodox, _ := position.Unwrap()
		if orthodox != nil && t.isPast(orthodox) {
			break
		}
		mayMatch := orthodox == nil || orthodox.Occupied().Count() <= t.most
		if mayMatch && t.matches(position) {
			return plies, true
		}
	}
	return 0, false
}
