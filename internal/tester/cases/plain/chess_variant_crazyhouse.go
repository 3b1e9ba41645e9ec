package plain

import (
	"slices"
	"strings"
)

// A House is a position in Crazyhouse.
type House struct {
	Board
	// Pockets has a letter for each piece that either side may drop, in alphabetical order.
	Pockets string
	// Promoted holds the squares of the pieces that were once pawns.
	Promoted SquareSet
}

// Holds reports whether the side to move has a piece of a role in its pocket.
func (h *House) Holds(role Role) bool {
	return strings.ContainsRune(h.Pockets, rune(PieceOf(h.Turn, role)))
}

func sortedLetters(text string) string {
	letters := []byte(text)
	slices.Sort(letters)
	return string(letters)
}

// DropSquares returns where a piece of a role can be dropped, check aside.
func DropSquares(b *Board, role Role) (squares []Square) {
	for square := range Square(64) {
		if role == Pawn && (square.Rank() == 0 || square.Rank() == 7) {
			continue
		}
		if b.Squares[square] == Empty {
			squares = append(squares, square)
		}
	}
	return squares
}

// legalDrops returns the legal drops in UCI.
func (steps *Chess) legalDrops(h *House) (drops []string) {
	for _, role := range []Role{Pawn, Knight, Bishop, Rook, Queen} {
		if !h.Holds(role) {
			continue
		}
		for _, square := range steps.DropSquares(&h.Board, role) {
			after := h.Board
			after.Squares[square] = PieceOf(h.Turn, role)
			if after.Checkers() == 0 {
				drops = append(drops, string(role)+"@"+square.Name())
			}
		}
	}
	return drops
}

func afterDrop(h House, role Role, square Square) *House {
	piece := PieceOf(h.Turn, role)
	h.Squares[square] = piece
	h.Pockets = strings.Replace(h.Pockets, string(rune(piece)), "", 1)
	h.EnPassant = NoSquare
	h.Turn = h.Turn.Other()
	return &h
}

func (steps *Chess) houseAfter(h *House, m Move) *House {
	next := &House{Board: *steps.after(&h.Board, m), Pockets: h.Pockets}
	if h.Captures(m) {
		role := h.Squares[m.Victim()].Role()
		if h.Promoted.Has(m.Victim()) {
			role = Pawn
		}
		next.Pockets = sortedLetters(h.Pockets + string(rune(PieceOf(h.Turn, role))))
	}
	next.Promoted = h.Promoted.Without(m.From).Without(m.To)
	if h.Promoted.Has(m.From) || m.Promotion != 0 {
		next.Promoted = next.Promoted.With(m.To)
	}
	return next
}

// playHouse returns the line's first position, and the position after each of its moves.
func (steps *Chess) playHouse(line Line) ([]*House, error) {
	placement, rest, _ := strings.Cut(line.FEN, "[")
	pockets, rest, _ := strings.Cut(rest, "]")
	houses := []*House{{Board: *steps.readFEN(Line{FEN: placement + rest}), Pockets: sortedLetters(pockets)}}
	for _, uci := range line.Moves {
		h := last(houses)
		if m, legal := steps.legalMove(&h.Board, uci); legal {
			houses = append(houses, steps.houseAfter(h, m))
		} else if slices.Contains(steps.legalDrops(h), uci) {
			houses = append(houses, afterDrop(*h, Role(uci[0]), ParseSquare(uci[2:])))
		} else {
			return nil, notLegal(uci)
		}
	}
	return houses, nil
}

func (steps *Chess) answerHouseMoves(line Line) ([]string, error) {
	houses, err := steps.playHouse(line)
	if err != nil {
		return nil, err
	}
	h := last(houses)
	moves := append(sortedUCI(steps.legalMoves(&h.Board)), steps.legalDrops(h)...)
	slices.Sort(moves)
	return moves, nil
}

// HouseMated reports whether a king that is in check is mated in Crazyhouse, given the legal moves in UCI.
func HouseMated(_ *House, legal []string) bool {
	return len(legal) == 0
}

func (h *House) insufficient() bool {
	knights, bishops, others := h.Material()
	minors := (knights | bishops).Count() + len(h.Pockets)
	return others == 0 && h.Promoted == 0 && minors <= 1 && !strings.ContainsAny(h.Pockets, "PRQprq")
}

func (steps *Chess) answerHouseStatus(line Line) (Status, error) {
	houses, err := steps.playHouse(line)
	if err != nil {
		return Status{}, err
	}
	h, times := last(houses), 0
	for _, other := range houses {
		sameBoard := steps.KeyOf(&other.Board) == steps.KeyOf(&h.Board)
		if sameBoard && other.Pockets == h.Pockets && other.Promoted == h.Promoted {
			times++
		}
	}
	check := h.Checkers() != 0
	legal := append(sortedUCI(steps.legalMoves(&h.Board)), steps.legalDrops(h)...)
	return Status{
		Check:        check,
		Checkmate:    check && steps.HouseMated(h, legal),
		Stalemate:    !check && len(legal) == 0,
		Insufficient: h.insufficient(),
		Threefold:    (times == 3 || times == 4) && !h.insufficient(),
	}, nil
}
