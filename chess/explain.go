package chess

import (
	"fmt"
	"slices"

	"github.com/referee/referee/ruling"
)

// explain says why Match found no single move. Malformed text is reported as such even if the game is over.
func (p *Position) explain(san SAN) *ruling.Fault {
	malformed := san.form == drop ||
		san.form == bySquares && checkPromotion(p.PieceAt(san.from.First()), san.to, san.promotion).isMalformed()
	if !malformed && !p.HasLegalMove() {
		return gameOver(p.Outcome())
	}
	return p.explainOnBoard(san)
}

// explainOnBoard says why a move cannot be made on the board. It does not ask whether the game is over.
func (p *Position) explainOnBoard(san SAN) *ruling.Fault {
	var legal []Move
	var nearest attempt
	for from := range p.origins(san).All() {
		if a := p.attemptFrom(from, san); a.succeeds() {
			legal = append(legal, a.move)
		} else if a.obstacle > nearest.obstacle {
			nearest = a
		}
	}
	switch {
	case san.form == drop:
		return ruling.Errorf(ruling.Syntax, "this move is a drop, which only Crazyhouse has")
	case san.form == null:
		return ruling.Errorf(NullMove, "%s passes, and chess has no such move", p.turn.player())
	case len(legal) > 1:
		return p.describeAmbiguity(legal)
	case nearest.obstacle > wrongMovement || san.form == bySquares:
		return p.describe(nearest)
	}
	if move, ok := p.matchForOpponent(san); ok {
		return refusal(WrongTurn, "it is %s's turn, and only %s could make that move", p.turn.player(),
			p.name(move.from, owned))
	}
	switch origins := p.origins(san); {
	case origins == 0:
		return p.describeAbsence(san)
	case origins.several() && san.form != pawnCaptureOnFile:
		return refusal(WrongMovement, "no %s can move to %s: %s has them on %s",
			PieceOf(p.turn, san.form.role()), san.to, p.turn.player(), origins.list("and"))
	default:
		return p.describe(nearest)
	}
}

// matchForOpponent finds the move that the text would be for the other side, as when a move has been left out.
func (p *Position) matchForOpponent(san SAN) (Move, bool) {
	passed, ok := p.Pass()
	if !ok {
		return Move{}, false
	}
	return passed.Match(san)
}

func (p *Position) describeAmbiguity(moves []Move) *ruling.Fault {
	var origins SquareSet
	var spellings []string
	for _, move := range moves {
		origins |= move.from.Set()
		spellings = append(spellings, p.SAN(move))
	}
	return refusal(Ambiguous, "the %ss on %s can each make that move: write %s",
		p.PieceAt(origins.First()).Role(), origins.list("and"), joinWords(spellings, "or"))
}

func (p *Position) describeAbsence(san SAN) *ruling.Fault {
	from, player, role := san.from, p.turn.player(), san.form.role()
	if san.form == pawnAdvance && from == everywhere {
		from = fileSet(san.to.File())
	}
	switch first := from.First(); {
	case role == Pawn && san.form != pawnAdvance && from&p.Pieces(p.turn, Pawn) != 0:
		return refusal(WrongMovement, "a pawn captures onto the next file, and %s has none beside %s", player, san.to)
	case from == first.Set():
		return refusal(NoSuchPiece, "%s has no %s on %s", player, role, first)
	case from == fileSet(first.File()):
		return refusal(NoSuchPiece, "%s has no %s on the %c-file", player, role, first.fileLetter())
	case from == rankSet(first.Rank()):
		return refusal(NoSuchPiece, "%s has no %s on rank %c", player, role, first.rankDigit())
	default:
		return refusal(NoSuchPiece, "%s has no %s", player, role)
	}
}

// A mention is a phrase about some squares. When it is an argument of refusal, those squares are listed in the
// fault.
type mention struct {
	words   string
	squares SquareSet
}

func (m mention) String() string { return m.words }

// refusal makes a fault whose Squares are those that its message names, in order.
func refusal(code ruling.Code, format string, args ...any) *ruling.Fault {
	fault := ruling.Errorf(code, format, args...)
	for _, arg := range args {
		var named SquareSet
		switch arg := arg.(type) {
		case Square:
			named = arg.Set()
		case mention:
			named = arg.squares
		}
		for square := range named.All() {
			if !slices.Contains(fault.Squares, square.String()) {
				fault.Squares = append(fault.Squares, square.String())
			}
		}
	}
	return fault
}

// A naming says whether to give a piece's colour.
type naming bool

const (
	plain naming = false
	owned naming = true
)

// name gives "the knight on c6", or "the black knight on c6".
func (p *Position) name(square Square, how naming) mention {
	var piece fmt.Stringer = p.PieceAt(square).Role()
	if how == owned {
		piece = p.PieceAt(square)
	}
	return mention{fmt.Sprintf("the %s on %s", piece, square), square.Set()}
}

func (p *Position) names(squares SquareSet) mention {
	var names []string
	for square := range squares.All() {
		names = append(names, p.name(square, plain).words)
	}
	return mention{joinWords(names, "and"), squares}
}

func (s SquareSet) list(conjunction string) mention {
	var names []string
	for square := range s.All() {
		names = append(names, square.String())
	}
	return mention{joinWords(names, conjunction), s}
}

func joinWords(words []string, conjunction string) (joined string) {
	for i, word := range words {
		switch i {
		case 0:
		case len(words) - 1:
			joined += " " + conjunction + " "
		default:
			joined += ", "
		}
		joined += word
	}
	return joined
}
