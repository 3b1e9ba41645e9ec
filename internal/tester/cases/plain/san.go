package plain

import "github.com/referee/referee/chess"

// SameAttackers returns the mover's other pieces of the same role that attack a move's target.
func (b *Board) SameAttackers(m Move) chess.SquareSet {
	piece := b.Squares[m.From]
	return chess.Attacks(piece, m.To, b.Occupied()) & b.Ours(piece.Role()) &^ m.From.Set()
}

// Rivals returns those of [Board.SameAttackers] that may go there.
func (b *Board) Rivals(m Move) (rivals chess.SquareSet) {
	for from := range b.SameAttackers(m).All() {
		if b.Safe(Move{From: from, To: m.To}) {
			rivals |= from.Set()
		}
	}
	return rivals
}

// Shares reports whether one of the squares is on the same file as from, and whether one is on the same rank.
func Shares(from chess.Square, squares chess.SquareSet) (file, rank bool) {
	for square := range squares.All() {
		file, rank = file || square.File() == from.File(), rank || square.Rank() == from.Rank()
	}
	return file, rank
}

// Origin writes the file if that tells a piece from its rivals, else the rank, else both.
func Origin(from chess.Square, rivals chess.SquareSet) string {
	switch file, rank := Shares(from, rivals); {
	case !file:
		return from.String()[:1]
	case !rank:
		return from.String()[1:]
	}
	return from.String()
}

// Mark writes the sign of a capture, with a pawn's file before it, or nothing if there is no capture.
func (b *Board) Mark(m Move, capture bool) string {
	switch {
	case !capture:
		return ""
	case b.Squares[m.From].Role() == chess.Pawn:
		return m.From.String()[:1] + "x"
	}
	return "x"
}

// CaptureMark is [Board.Mark] for a move as it is.
func (b *Board) CaptureMark(m Move) string { return b.Mark(m, b.Captures(m)) }

func (c *Chess) sanOfMoves(g *Game) map[string]string {
	san := map[string]string{}
	for _, m := range c.legalMoves(g.now(), everywhere) {
		san[m.uci()] = c.unsignedSAN(g.now(), m) + c.Suffix(m, c.checkSign(c.after(g.now(), m)))
	}
	return san
}

func (c *Chess) unsignedSAN(b *Board, m Move) string {
	switch {
	case m.Castling != nil && m.Castling.Rook > m.From:
		return "O-O"
	case m.Castling != nil:
		return "O-O-O"
	}
	san := ""
	if role := b.Squares[m.From].Role(); role != chess.Pawn {
		san = letter(chess.White, role)
		if rivals := c.Rivals(b, m); rivals != 0 {
			san += c.Origin(m.From, rivals)
		}
	}
	san += c.CaptureMark(b, m) + m.To.String()
	if m.Promotion != chess.NoRole {
		san += "=" + letter(chess.White, m.Promotion)
	}
	return san
}

func (c *Chess) checkSign(b *Board) string {
	switch {
	case b.Checkers() == 0:
		return ""
	case c.Mated(b, c.legalMoves(b, everywhere)):
		return "#"
	}
	return "+"
}
