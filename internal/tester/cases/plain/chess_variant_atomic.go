package plain

import "slices"

// Touch reports whether two squares are neighbours.
func Touch(a, b Square) bool {
	files, ranks := Distance(a, b)
	return max(files, ranks) == 1
}

// AtomicCheck reports whether the king of the side to move would be in check on a square, in Atomic.
// It is given the board before the move, and the board as it would then be.
func AtomicCheck(_, b *Board, square Square) bool {
	if Touch(square, b.King(b.Turn.Other())) {
		return false
	}
	return b.Attacked(square)
}

// atomicAfter returns the position to which a move leads in Atomic.
func (steps *Chess) atomicAfter(b *Board, m Move) *Board {
	next := steps.after(b, m)
	if !b.Captures(m) {
		return next
	}
	for square := range Square(64) {
		if square == m.To || Touch(square, m.To) && next.Squares[square].Role() != Pawn {
			next.Squares[square] = Empty
			next.Rights = next.Rights.Without(square)
		}
	}
	return next
}

func (steps *Chess) atomicLegal(b *Board, m Move) bool {
	after := steps.atomicAfter(b, m)
	after.Turn = b.Turn
	king := after.King(b.Turn)
	if king == NoSquare {
		return false
	}
	return after.King(b.Turn.Other()) == NoSquare || !steps.AtomicCheck(b, after, king)
}

func (steps *Chess) atomicMoves(b *Board) (moves []Move) {
	if b.All(King).Count() < 2 {
		return nil
	}
	for _, from := range b.Pieces(b.Turn).List() {
		for _, m := range steps.pieceMoves(b, from) {
			switch {
			case !steps.atomicLegal(b, m):
			case b.Promotes(m):
				moves = append(moves, steps.Promotions(m)...)
			default:
				moves = append(moves, m)
			}
		}
	}
	for _, c := range b.Castlings(steps.CastlingRooks(b)) {
		checked := func(square Square) bool { return steps.AtomicCheck(b, b.Emptied(c.King), square) }
		path := Span(c.King, c.Target)
		safe := !slices.ContainsFunc(path[:len(path)-1], checked) && steps.atomicLegal(b, b.castlingMove(c))
		if safe && steps.Unblocked(b, c) {
			moves = append(moves, b.castlingMove(c))
		}
	}
	return moves
}

func (steps *Chess) answerAtomicMoves(line Line) ([]string, error) {
	b := steps.readFEN(line)
	for _, uci := range line.Moves {
		m, legal := named(steps.atomicMoves(b), uci)
		if !legal {
			return nil, notLegal(uci)
		}
		b = steps.atomicAfter(b, m)
	}
	return sortedUCI(steps.atomicMoves(b)), nil
}
