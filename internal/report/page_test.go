package report

import (
	"strings"
	"testing"

	"github.com/referee/referee/internal/pipeline"
	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/ruling"
)

func TestAPageListsTheFaultsThatItDoesNotDraw(t *testing.T) {
	var page Page
	var overview Overview
	for record := 1; record <= shownOfAKind+mostListed+3; record++ {
		var result read.Result
		result.Record = record
		result.Faults = []ruling.Fault{*ruling.Errorf(ruling.Syntax, "fault number %d.", record)}
		page.Add(&result)
		overview.Add(&result)
	}
	var out strings.Builder
	if err := page.Write(&out, pipeline.Summary{}, &overview, new(Failures)); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"fault number 21.", "fault number 20020.", "3 more are left out"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("the page lacks %q", want)
		}
	}
}

func TestABoardsColumnsAreNamedAsItsMovesAre(t *testing.T) {
	for game, want := range map[string]string{"connect4": "1234", "gomoku": "abcd"} {
		board := boardOf(game, &ruling.Fault{State: "..../..../..../X..."})
		if got := strings.Join(board.Files, ""); got != want {
			t.Errorf("%s has the columns %s, want %s", game, got, want)
		}
	}
}
