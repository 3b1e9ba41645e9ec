package plain

import "slices"

// AntichessPromotions returns the moves that a pawn has in Antichess when it goes to the last rank.
func AntichessPromotions(m Move) (moves []Move) {
	roles := []Role{Queen, Rook, Bishop, Knight, King}
	for _, role := range roles {
		moves = append(moves, Move{From: m.From, To: m.To, Promotion: role})
	}
	return moves
}

func (steps *Chess) antichessMoves(b *Board) (moves []Move) {
	for _, from := range b.Pieces(b.Turn).List() {
		for _, m := range steps.pieceMoves(b, from) {
			if b.Promotes(m) {
				moves = append(moves, steps.AntichessPromotions(m)...)
			} else {
				moves = append(moves, m)
			}
		}
	}
	if slices.ContainsFunc(moves, b.Captures) {
		return slices.DeleteFunc(moves, func(m Move) bool { return !b.Captures(m) })
	}
	return moves
}

func (steps *Chess) answerAntichessMoves(line Line) ([]string, error) {
	b := steps.readFEN(line)
	for _, uci := range line.Moves {
		m, legal := named(steps.antichessMoves(b), uci)
		if !legal {
			return nil, notLegal(uci)
		}
		b = steps.after(b, m)
	}
	return sortedUCI(steps.antichessMoves(b)), nil
}
