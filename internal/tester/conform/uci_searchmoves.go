package conform

import (
	"slices"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/engine"
	"github.com/referee/referee/internal/tester/contract"
)

// choose has the engine pick from some moves.
func (u *uci) choose(line contract.Line, moves ...string) (string, error) {
	reply, err := u.engine.Search(positionOf(line), engine.Limits{Depth: 1, Only: moves})
	return reply.Move, inReplyTo(err, "go depth 1 searchmoves %s", strings.Join(moves, " "))
}

// ordinaryOneIn is how many ordinary moves there are for each that is asked about, since each takes a search.
const ordinaryOneIn = 8

// movesBySearch returns the legal moves, less those that the engine will not play when told
// to, and with the illegal ones that it will. If it cannot be told, it is given each special move
// to play on from, and so shows whether it knows that.
func (u *uci) movesBySearch(line contract.Line, position *chess.Position) ([]string, error) {
	known := []string{}
	for i, move := range position.LegalMoves() {
		name := position.UCI(move)
		chosen := name
		special := move.IsCastling() || move.IsEnPassant() || move.Promotion() != chess.NoRole
		doubtful := special || position.IsCheck() || move.From() == position.King(position.Turn())
		if u.restricts && (doubtful || (position.Key().Hash()+uint64(i))%ordinaryOneIn == 0) {
			var err error
			chosen, err = u.choose(line, name)
			if err != nil {
				return nil, err
			}
		} else if special && !u.restricts {
			u.lead(line.Then(name))
		}
		if chosen == name {
			known = append(known, name)
		}
	}
	for suspects := nearlyLegal(position); u.filters && len(suspects) > 0; {
		chosen, err := u.choose(line, suspects...)
		if err != nil {
			return nil, err
		}
		i := slices.Index(suspects, chosen)
		if i < 0 {
			break
		}
		known, suspects = append(known, chosen), slices.Delete(suspects, i, i+1)
	}
	slices.Sort(known)
	return known, nil
}

// nearlyLegal returns the illegal moves that a faulty generator might make: those that
// each piece has if kings, rights and what stands in a pawn's way do not matter.
func nearlyLegal(position *chess.Position) (moves []string) {
	turn, legal := position.Turn(), movesOf(position)
	own, forward, home := position.ByColor(turn), 1-2*int(turn), 7*int(turn)
	for from := range own.All() {
		piece := position.PieceAt(from)
		targets := chess.Attacks(piece, from, position.Occupied()) &^ own
		switch role := piece.Role(); {
		case role == chess.Pawn:
			if from.Rank() != home+4*forward { // off this rank, a capture of nothing is no capture en passant
				targets &= position.Occupied()
			}
			targets |= chess.SquareAt(from.File(), from.Rank()+forward).Set()
			if from.Rank() == home+forward {
				targets |= chess.SquareAt(from.File(), home+3*forward).Set()
			}
		case role == chess.King && position.Variant() == chess.Chess960:
			targets |= position.CastlingRooks() & own
		case role == chess.King && from == chess.SquareAt(4, home):
			targets |= chess.SquareAt(2, home).Set() | chess.SquareAt(6, home).Set()
		}
		for to := range targets.All() {
			move := from.String() + to.String()
			if piece.Role() == chess.Pawn && to.Rank() == 7-home {
				move += "q"
			}
			if !slices.Contains(legal, move) {
				moves = append(moves, move)
			}
		}
	}
	return moves
}
