package variant

import (
	"fmt"
	"slices"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/ruling"
)

var players = [2]string{chess.White: "White", chess.Black: "Black"}

// explain says why match found no single move. If the reason is one of orthodox chess, package chess words it.
func (p *Position) explain(san chess.SAN) error {
	pattern := san.Pattern()
	fitting := p.appendFitting(nil, pattern)
	legal := p.keepLegal(slices.Clone(fitting))
	switch features := p.laws().features(); {
	case !p.hasLegalMove():
		return gameOver(p.Outcome())
	case len(legal) > 1:
		return refusal(chess.Ambiguous, "more than one piece can make that move: write %s", p.spell(legal))
	case pattern.IsDrop() && features.pockets:
		return p.explainDrop(pattern.Role, pattern.To.First())
	case pattern.IsCastling() && !features.castling:
		return refusal(chess.NoCastlingRight, "%s has no castling", p.rules.Title())
	}
	for _, m := range fitting {
		if fault := p.explainMove(m); fault != nil {
			return fault
		}
	}
	err := p.Setup().Refusal(san)
	// Only at this point is it known that a move such as e1g1 means castling.
	if ruling.FaultOf(err).Code == chess.NoCastlingRight && !p.laws().features().castling {
		return refusal(chess.NoCastlingRight, "%s has no castling", p.rules.Title())
	}
	return err
}

// explainMove says why a move that a piece can make is not legal. It checks the promotion last.
func (p *Position) explainMove(m Move) *ruling.Fault {
	mended, after := p.moveTo(m.From(), m.To(), chess.NoRole), new(Position)
	if p.isWellPromoted(m) {
		mended = m
	} else if p.promotes(m) {
		mended = chess.MoveOf(m.From(), m.To(), chess.Queen)
	}
	choice := "a queen, rook, bishop or knight"
	if p.laws().features().highestPromotion == chess.King {
		choice = "a king, queen, rook, bishop or knight"
	}
	switch {
	case !p.try(mended, after):
		return p.laws().explain(p, after, mended)
	case !p.promotes(m):
		return refusal(chess.UnexpectedPromotion, "%s is not promoted on %s: only a pawn is, on the last rank",
			p.name(m.From().Set()), m.To())
	case m.Promotion() == chess.NoRole:
		return refusal(chess.PromotionRequired, "%s must be promoted on %s: name %s", p.name(m.From().Set()), m.To(),
			choice)
	default:
		return refusal(chess.BadPromotion, "%s can be promoted on %s only to %s", p.name(m.From().Set()), m.To(),
			choice)
	}
}

func gameOver(outcome ruling.Outcome) *ruling.Fault {
	return ruling.Errorf(ruling.GameOver, "the game is already over: %s", outcome)
}

// A mention is a phrase about some squares. When it is an argument of refusal, those squares are listed in the
// fault.
type mention struct {
	words   []string
	joiner  string
	squares []chess.Square
}

func (m mention) String() string { return strings.Join(m.words, m.joiner) }

// name gives "the knight on c6 and the bishop on b5".
func (p *Position) name(squares chess.SquareSet) mention {
	named := mention{joiner: " and ", squares: slices.Collect(squares.All())}
	for _, square := range named.squares {
		named.words = append(named.words, fmt.Sprintf("the %s on %s", p.PieceAt(square).Role(), square))
	}
	return named
}

// spell gives "Nbd2 or Nfd2".
func (p *Position) spell(moves []Move) mention {
	spelled := mention{joiner: " or "}
	for _, m := range moves {
		spelled.words = append(spelled.words, p.SAN(m))
		spelled.squares = append(spelled.squares, m.From(), m.To())
	}
	return spelled
}

// refusal makes a fault whose Squares are those that its message names, in order.
func refusal(code ruling.Code, format string, args ...any) *ruling.Fault {
	fault := ruling.Errorf(code, format, args...)
	for _, arg := range args {
		named, _ := arg.(mention)
		if square, ok := arg.(chess.Square); ok {
			named.squares = []chess.Square{square}
		}
		for _, square := range named.squares {
			if !slices.Contains(fault.Squares, square.String()) {
				fault.Squares = append(fault.Squares, square.String())
			}
		}
	}
	return fault
}
