package chess

import (
	"strings"
	"unicode/utf8"

	"github.com/referee/referee/ruling"
)

// UCIMove answers the uci-move contract: is this a well-formed move for the
// piece on its origin? The board maps squares to FEN letters. It need not be a
// position, and how pieces move is not judged. The answer is the first that
// applies of "syntax", "no piece", "promotion required", "unexpected promotion",
// "bad promotion" and "ok".
func UCIMove(board map[string]string, uci string) string {
	from, to, promotion, ok := splitUCI(uci)
	if !ok {
		return "syntax"
	}
	piece := NoPiece
	switch letter := board[from.String()]; letter {
	case "":
	case "P", "p":
		piece = pieceOf(letter[0])
	default:
		piece = PieceOf(White, unknownRole)
	}
	if obstacle := checkPromotion(piece, to, promotion); obstacle != noObstacle {
		return strings.ReplaceAll(string(obstacleCodes[obstacle]), "-", " ")
	}
	return "ok"
}

// splitUCI reads two different squares and at most one more character.
func splitUCI(uci string) (from, to Square, promotion Role, ok bool) {
	if len(uci) < 4 || utf8.RuneCountInString(uci[4:]) > 1 {
		return 0, 0, NoRole, false
	}
	from, fromOK := ParseSquare(uci[:2])
	to, toOK := ParseSquare(uci[2:4])
	if len(uci) > 4 {
		promotion = unknownRole
		if piece := pieceOf(uci[4]); piece.Color() == Black {
			promotion = piece.Role()
		}
	}
	return from, to, promotion, fromOK && toOK && from != to
}

// ParseUCI reads a legal move in exact UCI. Castling is the king's move to its
// target (e1g1) or onto its rook (e1h1).
func (p Position) ParseUCI(uci string) (Move, error) {
	from, to, promotion, ok := splitUCI(uci)
	if !ok {
		return Move{}, ruling.Errorf(ruling.Syntax,
			"%q is not a UCI move, which is two different squares and perhaps a promotion, as in e7e8q", uci)
	}
	return p.Resolve(SAN{from: from.Set(), to: to, form: bySquares, promotion: promotion})
}

// UCI writes a move of this position. Castling is e1g1 in standard chess, and e1h1 in Chess960.
func (p Position) UCI(m Move) string { return string(p.AppendUCI(nil, m)) }

// AppendUCI is UCI for a buffer.
func (p *Position) AppendUCI(dst []byte, m Move) []byte {
	if p.variant == Standard {
		return appendUCI(dst, m, m.To())
	}
	return appendUCI(dst, m, m.to)
}

func appendUCI(dst []byte, m Move, to Square) []byte {
	dst = to.appendName(m.from.appendName(dst))
	if m.promotion != NoRole {
		dst = append(dst, PieceOf(Black, m.promotion).Letter())
	}
	return dst
}
