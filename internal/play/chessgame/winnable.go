package chessgame

import (
	"strings"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/chess/winnable"
)

// Winnable says of each side whether it can still mate.
type Winnable struct {
	White Prospect `json:"white"`
	Black Prospect `json:"black"`
}

// A Prospect is one side's answer, with its evidence.
type Prospect struct {
	Answer winnable.Answer `json:"answer"`
	// Line, for yes, has the moves to mate in UCI.
	Line   []string        `json:"line,omitzero"`
	Reason winnable.Reason `json:"reason,omitempty"`

	from  chess.Position
	moves []chess.Move
}

// PlayerNames are the colours as a sentence names them.
var PlayerNames = [2]string{chess.White: "White", chess.Black: "Black"}

// ProspectOf describes the result of a search from a position.
func ProspectOf(position chess.Position, result winnable.Result) Prospect {
	prospect := Prospect{Answer: result.Answer, Reason: result.Reason, from: position, moves: result.Line}
	if result.Answer == winnable.Yes {
		prospect.Line = prospect.spell((*chess.Position).UCI)
	}
	return prospect
}

func (p *Prospect) spell(write func(*chess.Position, chess.Move) string) []string {
	position, words := p.from, make([]string, len(p.moves))
	for i, move := range p.moves {
		words[i] = write(&position, move)
		position.Apply(move)
	}
	return words
}

// notes gives none for a nil Winnable.
func (w *Winnable) notes() []string {
	if w == nil {
		return nil
	}
	return []string{w.White.note(chess.White), w.Black.note(chess.Black)}
}

func (p *Prospect) note(side chess.Color) string {
	switch player := PlayerNames[side]; {
	case p.Answer == winnable.No:
		return player + " cannot mate: " + p.Reason.Explain()
	case p.Answer == winnable.Unknown:
		return "whether " + player + " can still mate is not decided within the budget"
	case len(p.moves) == 0:
		return player + " has mated"
	default:
		return player + " can still mate: " + strings.Join(p.spell((*chess.Position).SAN), " ")
	}
}
