package probe

import (
	"slices"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/tester/contract"
)

// A walk is a game that is being steered, and the lines in it that are to be asked.
type walk struct {
	random
	// fromStart makes the walk reach each scene by moves from the usual start, for libraries that read no FEN.
	fromStart bool
	game      *chess.Game
	// rights are the castling rights of the scene.
	rights chess.SquareSet
	lines  []contract.Line
}

func (w *walk) note() { w.lines = append(w.lines, contract.LineOf(w.game)) }

// begin starts the game at a scene, with the colours swapped half the time. The halfmove clock is set only if the
// scene is given as a FEN.
func (w *walk) begin(setUp scene, clock int) {
	for {
		s, opens := setUp(w.random)
		if w.percent(50) {
			s = s.mirrored()
		}
		s.HalfmoveClock, s.MoveNumber = clock, clock/2+1+min(clock, 1)
		w.game, w.rights = w.gameAt(s), s.CastlingRooks
		if w.game == nil || w.game.Outcome().Over() {
			continue
		}
		if opens == nil {
			return
		}
		position := w.game.Position()
		moves := slices.DeleteFunc(position.LegalMoves(), func(m chess.Move) bool { return !opens(position, m) })
		if len(moves) > 0 {
			w.game.Push(pick(w.random, moves...))
			return
		}
	}
}

// gameAt is nil if the setup is not plausible, or was not reached.
func (w *walk) gameAt(s setup) *chess.Game {
	whole := s
	whole.addKings(w.random)
	position, ok := whole.plausible()
	switch {
	case !ok:
		return nil
	case w.fromStart:
		return playTo(w.random, s)
	}
	return chess.NewGame(position)
}

// steer plays up to so many moves, and notes each position by a chance in percent.
func (w *walk) steer(plies, chance int) {
	for ; plies > 0 && !w.game.Outcome().Over(); plies-- {
		played := w.game.Moves()
		w.game.Push(weighted(w.random, w.game.Position().LegalMoves(), func(m chess.Move) int {
			return edgeWeight(w.game.Position(), m, w.rights, played)
		}))
		if w.percent(chance) {
			w.note()
		}
	}
}

// edgeWeight is higher for moves that bring a rare rule into play, such as taking a rook that could castle.
func edgeWeight(p *chess.Position, m chess.Move, rightsAtStart chess.SquareSet, played []chess.Move) int {
	after := p.After(m)
	_, allowsEnPassant := after.EnPassant()
	comesBack := len(played) >= 2 && played[len(played)-2].From() == m.To() && played[len(played)-2].To() == m.From()
	switch {
	case rightsAtStart.Has(m.To()):
		return 60
	case m.IsEnPassant(), comesBack && rightsAtStart != 0:
		return 30
	case m.IsCastling(), allowsEnPassant:
		return 10
	case m.Promotion() != chess.NoRole, after.IsCheck() && rightsAtStart == 0:
		return 4
	}
	return 1
}

// foldDoubleStep replaces the first move of each line, a double step, with the FEN after it. That FEN has the en
// passant square even if no capture is legal, as the PGN standard says.
func (w *walk) foldDoubleStep() {
	if w.fromStart {
		return
	}
	first, position := w.game.MoveAt(0), w.game.PositionAt(1)
	s := setup{Setup: position.Setup()}
	s.EnPassant = (first.From() + first.To()) / 2
	for i, line := range w.lines {
		w.lines[i] = s.line(line.Moves[1:])
	}
}

// exchange plays until few pieces are left, minor pieces most often. It notes those
// positions, and some of the mates and stalemates that are one move off on the way.
func (w *walk) exchange() {
	for w.game.Plies() < 300 && !w.game.Outcome().Over() {
		p := *w.game.Position()
		minors := p.ByRole(chess.Knight) | p.ByRole(chess.Bishop)
		move := weighted(w.random, p.LegalMoves(), func(m chess.Move) int {
			after := p.After(m)
			switch {
			case !after.HasLegalMove():
				w.game.Push(m)
				w.note()
				w.game.Undo()
				return 0
			case p.IsCapture(m) && (!minors.Has(m.To()) || minors.Count() > 3):
				return 100
			case m.Promotion() == chess.Bishop,
				p.PieceAt(m.From()).Role() == chess.Pawn && m.Promotion() == chess.NoRole:
				return 5
			}
			return 1
		})
		if move == (chess.Move{}) {
			return
		}
		w.game.Push(move)
		if p.IsCapture(move) && p.Occupied().Count() <= 7 {
			w.note()
		}
	}
}
