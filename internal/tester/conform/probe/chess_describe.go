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

// inVariant adds a line's game to a description, unless that is standard chess.
func inVariant(describe func(contract.Line, json.RawMessage, contract.Mismatch) string) func(contract.Line, json.RawMessage, contract.Mismatch) string {
	return func(line contract.Line, expected json.RawMessage, mismatch contract.Mismatch) string {
		switch {
		case mismatch.Kind == contract.WrongAnswer:
			return wrongShape
		case line.Variant != "":
			return describe(line, expected, mismatch) + " in " + line.Variant
		}
		return describe(line, expected, mismatch)
	}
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

// describeMove words an extra move by why it is illegal, and a missing one by its kind.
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
	line.Moves = append(slices.Clone(line.Moves), mismatch.Value)
	_, refusal := line.Position()
	if refusal == nil {
		return "a " + kind + " is listed in another form"
	}
	code := ruling.FaultOf(refusal).Code
	if kind != "castling" && kind != "capture en passant" && slices.Contains([]ruling.Code{chess.Pinned, chess.InCheck, chess.IntoCheck}, code) {
		return "a move that leaves the king in check is listed"
	}
	return cmp.Or(map[ruling.Code]string{
		chess.NoCastlingRight:   "a castling is listed whose right is lost",
		variant.MustCapture:     "a move is listed though a capture is compulsory",
		variant.GivesCheck:      "a move that gives check is listed",
		variant.ExplodesOwnKing: "a capture that explodes its own king is listed",
		ruling.GameOver:         "moves are listed after the end",
		chess.CastlingBlocked:   "a castling is listed whose way is blocked",
	}[code], "an illegal "+kind+" is listed")
}

// kindOfMove names a move that need not be legal, and is empty if the text is no move.
func kindOfMove(position chess.Setup, uci string) string {
	if len(uci) < 4 || len(uci) > 5 {
		return ""
	}
	from, fromOK := chess.ParseSquare(uci[:2])
	to, toOK := chess.ParseSquare(uci[2:4])
	files := max(from.File()-to.File(), to.File()-from.File())
	switch role := position.Board[from].Role(); {
	case toOK && uci[1] == '@':
		return "drop"
	case !fromOK || !toOK:
		return ""
	case role == chess.King && (files > 1 || position.Board[to] == chess.PieceOf(position.Turn, chess.Rook)):
		return "castling"
	case role == chess.King:
		return "king's move"
	case role != chess.Pawn:
		return "move"
	case to.Rank()%7 == 0:
		return "promotion"
	case files == 1 && position.Board[to] == chess.NoPiece:
		return "capture en passant"
	}
	return "pawn's move"
}

// SpecialMove names the first move of a line of chess if it is a castling, a capture en passant or a
// promotion. Shrinking puts every move that it can into the FEN, so one that is left was made wrongly.
func SpecialMove(input json.RawMessage) string {
	line, err := contract.ChessMoves.Decode(input)
	if err != nil || len(line.Moves) == 0 {
		return ""
	}
	kind := kindOfMove(contract.Line{Variant: line.Variant, FEN: line.FEN}.Setup(), line.Moves[0])
	if !slices.Contains([]string{"castling", "capture en passant", "promotion"}, kind) {
		return ""
	}
	return kind
}
