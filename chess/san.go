package chess

// A SAN is a move as it was written: it has been read, but belongs to no
// position until it is resolved in one.
type SAN struct {
	// from holds the origins that the text allows.
	from SquareSet
	to   Square
	form form
	// promotion is also the piece of a drop.
	promotion Role
}

// A form is the kind of move that a SAN describes. The form of a piece's move has the same value as its Role.
type form uint8

const (
	pawnAdvance      = form(Pawn)
	pawnCapture form = iota + form(King)
	// The forms from here on have no entry in the table of approaches, so they are resolved by the slower path.
	pawnCaptureOnFile
	bySquares
	castleKingside
	castleQueenside
	null
	drop
)

func (f form) role() Role {
	switch {
	case f == castleKingside || f == castleQueenside:
		return King
	case f >= pawnCapture:
		return Pawn
	default:
		return Role(f)
	}
}

// IsNull reports whether the text was a null move, such as "--" or "Z0".
func (s SAN) IsNull() bool { return s.form == null }

// A Pattern is what a SAN says about its move. It is for rules that find the move themselves, as the variants do. A
// null move has the zero Pattern.
type Pattern struct {
	// Role is NoRole if the text gives two squares and no piece.
	Role Role
	// From and To hold the squares that the text allows.
	From, To SquareSet
	// Promotion is NoRole if none is named, and above King for a letter that names no piece.
	Promotion Role
}

// IsCastling reports whether the text was O-O or O-O-O. To is then the file on which the king ends.
func (p Pattern) IsCastling() bool { return p.Role == King && p.To.several() }

// IsDrop reports whether the text was a drop. From is then empty.
func (p Pattern) IsDrop() bool { return p.From == 0 && p.Role != NoRole }

// Pattern returns what the text says of its move.
func (s SAN) Pattern() Pattern {
	pattern := Pattern{Role: s.form.role(), From: s.from, To: s.to.Set(), Promotion: s.promotion}
	switch s.form {
	case pawnAdvance:
		pattern.From &= fileSet(s.to.File())
	case pawnCapture:
		pattern.From &^= fileSet(s.to.File())
	case pawnCaptureOnFile:
		pattern.To = fileSet(s.to.File())
	case bySquares:
		pattern.Role = NoRole
	case castleKingside:
		return Pattern{Role: King, From: everywhere, To: fileSet(6)}
	case castleQueenside:
		return Pattern{Role: King, From: everywhere, To: fileSet(2)}
	case drop:
		return Pattern{Role: s.promotion, To: s.to.Set()}
	case null, form(NoRole):
		return Pattern{}
	}
	return pattern
}
