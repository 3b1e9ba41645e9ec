package gridgame

import (
	"unicode/utf8"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/ruling"
)

// Judge rules on a whole record.
func (Family) Judge(record record.Record, brief, _ bool) (ruling.Verdict, play.Steps) {
	g, err := Start(record)
	if err != nil {
		return refuse(record, err), nil
	}
	refusal := g.board.Replay(record.Play)

	verdict := ruling.NewVerdict(record.Game)
	if foul := g.board.Foul(); foul != nil {
		placeLastMove(foul, g.board, record.Play)
		verdict.Add(*foul)
	}
	if refusal != nil {
		verdict.Add(ruling.FaultOf(refusal))
	}
	verdict.Events, verdict.Outcome = g.board.Played(), g.Outcome()
	play.Declare(&verdict, record.Declared)
	if !brief || len(verdict.Faults) > 0 {
		verdict.State, verdict.Detail = g.board.String(), g.detail()
	}
	return verdict, &Steps{game: g}
}

// refuse rules on a record that cannot start. A board that play cannot reach is
// still shown, with any line on it.
func refuse(record record.Record, err error) ruling.Verdict {
	verdict, fault := ruling.NewVerdict(record.Game), ruling.FaultOf(err)
	verdict.Add(fault)
	verdict.State = fault.State
	if fault.Code != ruling.UnreachablePosition {
		return verdict
	}
	rules, _ := rulesOf(record) // they were read before the board was
	detail := &Detail{Rules: rules.String()}
	if board, err := grid.ComposeBoard(rules, record.From, grid.X); err == nil {
		verdict.Outcome, detail = board.Outcome(), describe(board)
		detail.Turn = ""
	}
	verdict.Detail = detail
	return verdict
}

// placeLastMove points a fault at the last move that was played, if any was.
func placeLastMove(fault *ruling.Fault, board *grid.Board, play string) {
	fault.State = board.String()
	event := 0
	for at, text := range board.Rules().Moves(play) {
		event++
		if event == board.Played() {
			fault.Event, fault.Column, fault.Text = event, utf8.RuneCountInString(play[:at])+1, text
			return
		}
	}
}
