package variant

import (
	"slices"

	"github.com/referee/referee/chess"
)

// ParseMove reads a legal move in any spelling that [chess.ParseSAN] knows, UCI among them.
func (p Position) ParseMove(text string) (Move, error) {
	san, err := chess.ParseSAN(text)
	if err != nil {
		return Move{}, err
	}
	return p.Resolve(san)
}

// Resolve finds the one legal move that fits, or says why there is none.
func (p *Position) Resolve(san chess.SAN) (Move, error) {
	if move, ok := p.match(san.Pattern(), new(*p)); ok {
		return move, nil
	}
	return Move{}, p.explain(san)
}

// match finds the one legal move that fits, and plays it on after, which must be a copy of the position. It reports
// false if no move fits or several do, and after must then not be used.
func (p *Position) match(pattern chess.Pattern, after *Position) (Move, bool) {
	var room [4]Move
	fitting := p.appendFitting(room[:0], pattern)
	if len(fitting) > 1 {
		fitting = p.keepLegal(fitting)
	}
	if len(fitting) != 1 || p.hasEnded() {
		return Move{}, false
	}
	return fitting[0], p.isWellPromoted(fitting[0]) && p.tryOnCopy(fitting[0], after)
}

func (p *Position) keepLegal(moves []Move) []Move {
	var after Position
	return slices.DeleteFunc(moves, func(m Move) bool { return !p.isWellPromoted(m) || !p.try(m, &after) })
}

// appendFitting appends the moves that fit a text and that a piece is able to make.
// Each has the promotion as it was written.
func (p *Position) appendFitting(moves []Move, pattern chess.Pattern) []Move {
	if pattern.IsDrop() {
		if to := pattern.To.First(); p.dropSquares(pattern.Role).Has(to) {
			moves = append(moves, chess.DropOf(pattern.Role, to))
		}
		return moves
	}
	origins := pattern.From & p.byColor[p.turn]
	if pattern.Role != chess.NoRole {
		origins &= p.byRole[pattern.Role]
	}
	if origins&p.byRole[chess.King] != 0 && p.castling != 0 {
		var room [2]Move
		for _, m := range p.appendCastlings(room[:0]) {
			if namesCastling(pattern, m) {
				return append(moves, m)
			}
		}
	}
	if pattern.IsCastling() {
		return moves
	}
	if pattern.Role > chess.Pawn {
		origins &= emptyBoardAttacks(p.turn, pattern.Role, pattern.To.First())
	}
	for ; origins != 0; origins &= origins - 1 {
		from := origins.First()
		if targets := p.reach(from) & pattern.To; targets != 0 {
			moves = append(moves, p.moveTo(from, targets.First(), pattern.Promotion))
		}
	}
	return moves
}

func (p *Position) isWellPromoted(m Move) bool {
	if p.promotes(m) {
		return chess.Knight <= m.Promotion() && m.Promotion() <= p.laws().features().highestPromotion
	}
	return m.Promotion() == chess.NoRole
}

// UCI writes a move, as [Move.String] does.
func (p Position) UCI(m Move) string { return m.String() }

// SAN writes a move of this position as Lichess does: any move that decides the game has a #.
func (p Position) SAN(m Move) string { return string(p.AppendSAN(nil, m)) }

// AppendSAN is SAN for a buffer.
func (p *Position) AppendSAN(dst []byte, m Move) []byte {
	var after Position
	dst = p.appendUnmarkedSAN(dst, m, &after)
	p.try(m, &after)
	switch winner, _ := after.laws().ending(&after); {
	case winner != "":
		return append(dst, '#')
	case after.laws().outOfMoves(&after).Winner != "" && !after.hasLegalMove():
		return append(dst, '#')
	case after.IsCheck():
		return append(dst, '+')
	default:
		return dst
	}
}

func (p *Position) appendUnmarkedSAN(dst []byte, m Move, scratch *Position) []byte {
	role := p.PieceAt(m.From()).Role()
	switch {
	case isDrop(m):
		return append(dst, m.String()...)
	case m.IsCastling() && m.To().File() == chess.G1.File():
		return append(dst, "O-O"...)
	case m.IsCastling():
		return append(dst, "O-O-O"...)
	case role != chess.Pawn:
		dst = append(append(dst, letter(chess.White, role)), p.origin(m, scratch)...)
	case p.isCapture(m):
		dst = append(dst, m.From().String()[0])
	}
	if p.isCapture(m) {
		dst = append(dst, 'x')
	}
	dst = append(dst, m.To().String()...)
	if m.Promotion() != chess.NoRole {
		dst = append(dst, '=', letter(chess.White, m.Promotion()))
	}
	return dst
}

// origin returns as much of a piece's square as tells it from the others that could make the move.
func (p *Position) origin(m Move, scratch *Position) string {
	var hasRival, sharesFile, sharesRank bool
	for from := range (p.Pieces(p.turn, p.PieceAt(m.From()).Role()) &^ m.From().Set()).All() {
		if p.reach(from).Has(m.To()) && p.try(chess.MoveOf(from, m.To(), chess.NoRole), scratch) {
			hasRival = true
			sharesFile = sharesFile || from.File() == m.From().File()
			sharesRank = sharesRank || from.Rank() == m.From().Rank()
		}
	}
	switch {
	case !hasRival:
		return ""
	case !sharesFile:
		return m.From().String()[:1]
	case !sharesRank:
		return m.From().String()[1:]
	default:
		return m.From().String()
	}
}
