package probe

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/variant"
	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/ruling"
)

// inGame adds a line's game to a description, unless that is standard chess.
func inGame(line contract.Line, description string) string {
	if line.Variant == "" {
		return description
	}
	return description + " in " + line.Variant
}

func describeStatus(_ contract.Line, _ json.RawMessage, mismatch contract.Mismatch) string {
	switch mismatch.Value {
	case "true":
		return mismatch.Key + " is reported wrongly"
	case "false":
		return mismatch.Key + " is missed"
	}
	return mismatch.Key + " is neither true nor false"
}

func describeFEN(_ contract.Line, _ json.RawMessage, mismatch contract.Mismatch) string {
	return "the FEN has the wrong " + mismatch.Key
}

func describeSAN(line contract.Line, expected json.RawMessage, mismatch contract.Mismatch) string {
	if mismatch.Kind != contract.WrongKey {
		return describeMove(line, expected, mismatch)
	}
	var all map[string]string
	_ = json.Unmarshal(expected, &all) // it is Referee's own answer
	want := strings.TrimRight(all[mismatch.Key], "+#")
	got := strings.TrimRight(contract.Plain(json.RawMessage(mismatch.Value)), "+#")
	switch {
	case want == got:
		return "a mark of check or mate is wrong"
	case want[0] == 'O' || want[0] == '0':
		return "castling is written wrongly"
	case len(mismatch.Key) == 5:
		return "a promotion is written wrongly"
	case strings.Contains(want, "x") != strings.Contains(got, "x"):
		return "a mark of capture is wrong"
	case want[0] >= 'a':
		return "a pawn's move is written wrongly"
	case strings.HasPrefix(got, want[:1]) && strings.HasSuffix(got, want[len(want)-2:]):
		return "pieces that reach one square are told apart wrongly"
	}
	return "a piece's move is written wrongly"
}

// describeMove describes an extra move by why it is illegal, and a missing move by its kind.
func describeMove(line contract.Line, _ json.RawMessage, mismatch contract.Mismatch) string {
	position, _ := line.Position() // only legal lines are asked
	kind := kindOfMove(line.Setup(), mismatch.Value)
	switch {
	case kind == "":
		return "something is listed that is not a move in UCI"
	case mismatch.Kind == contract.Missing:
		return "a legal " + kind + " is missing"
	case slices.Contains(contract.MovesOf(position), mismatch.Value):
		return "a move is listed twice"
	}
	if _, refusal := line.Then(mismatch.Value).Position(); refusal == nil {
		return "a " + kind + " is listed in another form"
	}
	return nameIllegal(line, mismatch.Value) + " is listed"
}

// illegalMoves names a move by the code with which the rules refuse it.
var illegalMoves = map[ruling.Code]string{
	chess.NoCastlingRight:   "a castling whose right is lost",
	chess.CastlingBlocked:   "a castling whose way is blocked",
	chess.PromotionRequired: "a promotion with no new piece",
	chess.BadPromotion:      "a promotion to a king or a pawn",
	chess.WrongTurn:         "a move by the wrong side",
	variant.MustCapture:     "a move that passes up a compulsory capture",
	variant.GivesCheck:      "a move that gives check",
	variant.ExplodesOwnKing: "a capture that explodes its own king",
	ruling.GameOver:         "a move after the end",
}

// nameIllegal says what is wrong with a move after a line, as the subject of a sentence.
func nameIllegal(line contract.Line, uci string) string {
	kind := kindOfMove(line.Setup(), uci)
	var code ruling.Code
	if _, refusal := line.Then(uci).Position(); refusal != nil {
		code = ruling.FaultOf(refusal).Code
	}
	leavesCheck := code == chess.Pinned || code == chess.InCheck || code == chess.IntoCheck
	if leavesCheck && kind != castlingMove && kind != enPassantMove {
		return "a move that leaves the king in check"
	}
	return cmp.Or(illegalMoves[code], "an illegal "+kind)
}

// The kinds of move that are treated apart from the rest.
const (
	castlingMove  = "castling"
	enPassantMove = "capture en passant"
	promotionMove = "promotion"
	dropMove      = "drop"
	captureMove   = "capture"
)

func isSpecial(kind string) bool {
	return kind == castlingMove || kind == enPassantMove || kind == promotionMove
}

// kindOfMove names a move that need not be legal, and is empty if the text is no move.
func kindOfMove(position chess.Setup, uci string) string {
	if len(uci) < 4 || len(uci) > 5 {
		return ""
	}
	from, fromOK := chess.ParseSquare(uci[:2])
	to, toOK := chess.ParseSquare(uci[2:4])
	files := max(from.File()-to.File(), to.File()-from.File())
	isAlongHomeRank := from.Rank() == 7*int(position.Turn) && to.Rank() == from.Rank()
	isOntoRook := position.Board[to] == chess.PieceOf(position.Turn, chess.Rook)
	switch role := position.Board[from].Role(); {
	case toOK && isDrop(uci):
		return dropMove
	case !fromOK || !toOK:
		return ""
	case role == chess.King && isAlongHomeRank && (isOntoRook || files > 1 && (to.File() == 2 || to.File() == 6)):
		return castlingMove
	case role == chess.King:
		return "king's move"
	case role != chess.Pawn:
		return "move"
	case backRanks.Has(to):
		return promotionMove
	case files == 1 && position.Board[to] == chess.NoPiece && to.Rank() == 5-3*int(position.Turn):
		return enPassantMove
	}
	return "pawn's move"
}

// SpecialMove names the first move of a shrunk line if it is a castling, a capture en passant or a promotion.
// Shrinking puts every move that it can into the FEN, so a move that is left is one that was played wrongly.
func SpecialMove(c *contract.Contract, input json.RawMessage) string {
	if !c.TakesLine() || c == contract.ChessUndo.Contract {
		return ""
	}
	line := contract.LineIn(input)
	if played, ok := c.LineOfFEN(input); ok {
		line = played
	}
	if len(line.Moves) == 0 {
		return ""
	}
	if kind := kindOfMove(line.First(0).Setup(), line.Moves[0]); isSpecial(kind) {
		return kind
	}
	return ""
}
