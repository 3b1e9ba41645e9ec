package catalogue

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/internal/corpus"
	"github.com/referee/referee/internal/tester/contract"
)

func TestChessopsGivesTheExpectedAnswers(t *testing.T) {
	_, noNode := exec.LookPath("node")
	if _, notInstalled := os.Stat("../../../../node_modules/chessops"); noNode != nil || notInstalled != nil {
		corpus.Missing(t, "node and chessops")
	}
	var fixtures []Fixture
	var requests bytes.Buffer
	for _, c := range All() {
		if !strings.HasPrefix(c.Contract.Name, "chess-") {
			continue
		}
		for _, fixture := range slices.Concat(c.Variants...) {
			fixtures = append(fixtures, fixture)
			requests.Write(append(contract.JSON(map[string]any{"contract": c.Contract.Name, "input": fixture.Input}), '\n'))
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
		if difference := contract.Compare(fixture.Expected, json.RawMessage(answers[i])); len(difference.Mismatches)+len(difference.LeftOut) > 0 {
			t.Errorf("%s: %s expects %s, and chessops gives %s", fixture.Name, fixture.Input, fixture.Expected, answers[i])
		}
	}
	t.Logf("%d fixtures", len(fixtures))
}
