package plain

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// A SANLine is a line, and a move in SAN that is read at its end.
type SANLine struct {
	Line
	SAN string `json:"san"`
}

// A SAN is what the text of a move other than castling says.
type SAN struct {
	Role Role
	// File and Rank are what is written of the origin. Either may be empty.
	File, Rank string
	To         Square
	// Promotion is 0 if no new piece is named.
	Promotion Role
}

// CastlingWing returns King or Queen if the text is a castling on that wing, and otherwise 0.
func CastlingWing(text string) Role {
	text = strings.TrimRight(text, "+#")
	switch text {
	case "O-O":
		return King
	case "O-O-O":
		return Queen
	}
	return 0
}

// SplitRole returns the role of the piece that moves, and the rest of the text.
func SplitRole(text string) (Role, string) {
	if role := Role(text[0]); slices.Contains([]Role{Knight, Bishop, Rook, Queen, King}, role) {
		return role, text[1:]
	}
	return Pawn, text
}

// SplitPromotion returns the text before any new piece, and the role of that piece or 0.
func SplitPromotion(text string) (string, Role) {
	rest, letter, found := strings.Cut(text, "=")
	if !found {
		return text, 0
	}
	return rest, Role(letter[0])
}

var originAndTarget = regexp.MustCompile(`^([a-h]?)([1-8]?)x?([a-h][1-8])[+#]?$`)

func (steps *Chess) parseSAN(text string) (san SAN, ok bool) {
	san.Role, text = steps.SplitRole(text)
	text, san.Promotion = steps.SplitPromotion(text)
	parts := originAndTarget.FindStringSubmatch(text)
	if parts == nil {
		return san, false
	}
	san.File, san.Rank, san.To = parts[1], parts[2], ParseSquare(parts[3])
	return san, true
}

// PieceFits reports whether the text can mean a move that a piece of its role, not a pawn, is able to make.
func PieceFits(san SAN, m Move) bool {
	file, rank := m.From.Name()[:1], m.From.Name()[1:]
	if san.File != "" && san.File != file {
		return false
	}
	if san.Rank != "" && san.Rank != rank {
		return false
	}
	return m.To == san.To
}

// PawnFits reports whether the text of a pawn's move can mean a move that a pawn is able to make.
func PawnFits(_ *Board, san SAN, m Move) bool {
	file := cmp.Or(san.File, san.To.Name()[:1])
	return m.To == san.To && m.From.Name()[:1] == file
}

// Choose returns the move that is meant, given all that fit the text, and reports whether there is one.
func Choose(b *Board, fitting []Move) (Move, bool) {
	var legal []Move
	for _, m := range fitting {
		if Legal(b, m) {
			legal = append(legal, m)
		}
	}
	if len(legal) != 1 {
		return Move{}, false
	}
	return legal[0], true
}

// ReadCastling returns the UCI of castling on a wing, or Illegal. The list has the king's legal moves.
func ReadCastling(_ *Board, wing Role, legal []Move) string {
	for _, m := range legal {
		if m.Castling != nil && (m.Castling.Rook > m.From) == (wing == King) {
			return m.UCI()
		}
	}
	return Illegal
}

func (steps *Chess) fittingMoves(b *Board, san SAN) (fitting []Move) {
	for _, from := range (b.Pieces(b.Turn) & b.All(san.Role)).List() {
		for _, m := range steps.pieceMoves(b, from) {
			if san.Role == Pawn && steps.PawnFits(b, san, m) || san.Role != Pawn && steps.PieceFits(san, m) {
				fitting = append(fitting, m)
			}
		}
	}
	return fitting
}

func (steps *Chess) answerReadSAN(in SANLine) (string, error) {
	boards, err := steps.play(in.Line)
	if err != nil {
		return "", err
	}
	b := last(boards)
	if wing := steps.CastlingWing(in.SAN); wing != 0 {
		return steps.ReadCastling(b, wing, steps.legalMovesFrom(b, b.King(b.Turn))), nil
	}
	san, ok := steps.parseSAN(in.SAN)
	if !ok {
		return Illegal, nil
	}
	m, found := steps.Choose(b, steps.fittingMoves(b, san))
	if found {
		m.Promotion, found = steps.NewPiece(b, m, san.Promotion)
	}
	if !found {
		return Illegal, nil
	}
	return m.UCI(), nil
}
