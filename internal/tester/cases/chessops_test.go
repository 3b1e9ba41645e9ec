package cases_test

import (
	"bytes"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/internal/corpus"
	"github.com/referee/referee/internal/tester/cases"
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func TestChessopsGivesTheExpectedAnswers(t *testing.T) {
	_, noNode := exec.LookPath("node")
	if _, notInstalled := os.Stat("../../../node_modules/chessops"); noNode != nil || notInstalled != nil {
		corpus.Missing(t, "node and chessops")
	}
	var fixtures []cases.Fixture
	var requests bytes.Buffer
	for _, o := range observed() {
		if !strings.HasPrefix(o.Contract, "chess-") {
			continue
		}
		for _, fixture := range o.Fixtures {
			fixtures = append(fixtures, fixture)
			request := contract.JSON(contract.Request{Contract: o.Contract, Input: fixture.Input})
			requests.Write(append(request, '\n'))
		}
	}
	node := exec.CommandContext(t.Context(), "node", "testdata/chessops.mjs")
	node.Stdin, node.Stderr = &requests, os.Stderr
	output, err := node.Output()
	answers := slices.Collect(bytes.Lines(output))
	if err != nil || len(answers) != len(fixtures) || len(fixtures) == 0 {
		t.Fatalf("%d answers for %d fixtures (error: %v)", len(answers), len(fixtures), err)
	}
	for i, fixture := range fixtures {
		if !(plain.Reply{Actual: answers[i]}).Gives(fixture.Expected) {
			t.Errorf("%s: %s expects %s, and chessops gives %s", fixture.Name, fixture.Input, fixture.Expected, answers[i])
		}
	}
	t.Logf("%d fixtures", len(fixtures))
}
