package chess

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/referee/referee/ruling"
)

// ParseFEN reads a position of standard chess, as [Variant.ParseFEN] does, and drops the warnings.
func ParseFEN(fen string) (Position, error) {
	position, _, err := Standard.ParseFEN(fen)
	return position, err
}

// ParseFEN reads a position in FEN, X-FEN or Shredder-FEN. The fields after the
// side to move may be left out. Castling rights that name a file, and that
// standard chess cannot have, make the position one of Chess960.
//
// A position that cannot be played is refused. One that is only odd is returned
// with a warning for each oddity; a right that it cannot have is dropped.
func (v Variant) ParseFEN(fen string) (position Position, warnings []ruling.Fault, err error) {
	d := draft{Position: Position{variant: v}}
	if fault := d.read(fen); fault != nil {
		return Position{}, nil, fault
	}
	return d.finish()
}

// ParseSetup reads a FEN as [Variant.ParseFEN] does, but refuses only what is
// badly written: the pieces may stand anywhere, and kings may be missing.
func (v Variant) ParseSetup(fen string) (setup Setup, warnings []ruling.Fault, err error) {
	d := draft{Position: Position{variant: v}}
	if fault := d.read(fen); fault != nil {
		return Setup{}, nil, fault
	}
	setup = d.Setup()
	setup.EnPassant = d.passed
	return setup, d.warnings, nil
}

// UnmarshalText reads a FEN as [ParseFEN] does.
func (p *Position) UnmarshalText(fen []byte) error {
	position, err := ParseFEN(string(fen))
	if err == nil {
		*p = position
	}
	return err
}

func (d *draft) read(fen string) *ruling.Fault {
	fields, count := [6]string{"", "", "-", "-", "0", "1"}, 0
	for field := range strings.FieldsSeq(fen) {
		if count == len(fields) {
			return badFEN("has more than six fields")
		}
		fields[count] = field
		count++
	}
	if count == 0 {
		return badFEN("is empty")
	}
	for _, step := range [...]func() *ruling.Fault{
		func() *ruling.Fault { return d.readBoard(fields[0]) },
		func() *ruling.Fault { return d.readTurn(fields[1]) },
		func() *ruling.Fault { return d.readCastling(fields[2]) },
		func() *ruling.Fault { return d.readEnPassant(fields[3]) },
		func() *ruling.Fault { return d.readCounters(fields[4], fields[5]) },
	} {
		if fault := step(); fault != nil {
			return fault
		}
	}
	return nil
}

func badFEN(format string, args ...any) *ruling.Fault {
	return ruling.Errorf(ruling.BadPosition, "the FEN "+format, args...)
}

func (d *draft) readBoard(field string) *ruling.Fault {
	if ranks := strings.Count(field, "/") + 1; ranks != 8 {
		return badFEN("needs 8 ranks joined by /, and has %d", ranks)
	}
	rank := 7
	for row := range strings.SplitSeq(field, "/") {
		file := 0
		for _, letter := range row {
			switch piece := pieceOf(byte(min(letter, unicode.MaxASCII))); {
			case '1' <= letter && letter <= '8':
				file += int(letter - '0')
			case piece == NoPiece:
				return badFEN("has %q on rank %d, which is neither a piece nor a count of empty squares", letter,
					rank+1)
			default:
				d.put(SquareAt(file, rank), piece)
				file++
			}
		}
		if file != 8 {
			return badFEN("has %d squares on rank %d, not 8", file, rank+1)
		}
		rank--
	}
	return nil
}

func (d *draft) readTurn(field string) *ruling.Fault {
	switch field {
	case "w", "W":
		d.turn = White
	case "b", "B":
		d.turn = Black
	case "":
		return badFEN("does not say whose turn it is: add w or b")
	default:
		return badFEN("gives the turn as %q, not w or b", field)
	}
	return nil
}

// isNone reports whether a field is a hyphen, or one of the dashes that word processors put in its place.
func isNone(field string) bool { return field == "-" || field == "–" || field == "—" }

func (d *draft) readCastling(field string) *ruling.Fault {
	if isNone(field) {
		return nil
	}
	if len(field) > 4 || strings.Trim(field, "KQkqABCDEFGHabcdefgh") != "" {
		return badFEN("gives the castling rights as %q, not up to four of KQkq or the rooks' files", field)
	}
	// Rights that name a file are read first, since they may show that the game is Chess960.
	for _, byFile := range [...]bool{true, false} {
		for _, letter := range []byte(field) {
			if isFile(letter|0x20) == byFile {
				d.grantCastling(letter)
			}
		}
	}
	return nil
}

func (d *draft) readEnPassant(field string) *ruling.Fault {
	if isNone(field) {
		return nil
	}
	passed, ok := ParseSquare(field)
	if !ok {
		return badFEN("gives the en passant square as %q, not a square or -", field)
	}
	d.grantEnPassant(passed)
	return nil
}

func (d *draft) readCounters(halfmoveField, moveField string) *ruling.Fault {
	halfmoves, err := strconv.ParseUint(halfmoveField, 10, 32)
	if err != nil || halfmoves > maxCounter {
		return badFEN("gives the half-move clock as %q, not a number from 0 to %d", halfmoveField, maxCounter)
	}
	move, err := strconv.ParseUint(moveField, 10, 32)
	if err != nil || move > maxCounter {
		return badFEN("gives the move number as %q, not a number from 1 to %d", moveField, maxCounter)
	}
	d.setCounters(int(halfmoves), int(move))
	return nil
}
