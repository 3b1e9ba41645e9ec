package cases

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"

	"github.com/referee/referee/internal/tester/contract"
)

// A Part is the side of the split on which a case falls.
type Part string

// The parts.
const (
	Train Part = "train"
	Test  Part = "test"
)

// An Export is the observed catalogue, split for training and testing.
type Export struct {
	Seed      uint64        `json:"seed"`
	TestShare float64       `json:"test_share"`
	Cases     []Observation `json:"cases"`
}

// NewExport puts each group of cases wholly in one part. The share is of the groups.
// A share that is strictly between 0 and 1 leaves neither part empty.
func NewExport(observations []Observation, seed uint64, testShare float64) Export {
	ranks := map[string]string{}
	for _, o := range observations {
		ranks[o.Group] = sum(fmt.Appendf(nil, "%d %s", seed, o.Group))
	}
	groups := slices.SortedFunc(maps.Keys(ranks), func(a, b string) int { return cmp.Compare(ranks[a], ranks[b]) })
	tested := int(math.Round(testShare * float64(len(groups))))
	if 0 < testShare && testShare < 1 && len(groups) > 1 {
		tested = min(max(tested, 1), len(groups)-1)
	}
	export := Export{Seed: seed, TestShare: testShare, Cases: slices.Clone(observations)}
	for i := range export.Cases {
		export.Cases[i].Split = Train
		if slices.Contains(groups[:tested], export.Cases[i].Group) {
			export.Cases[i].Split = Test
		}
	}
	return export
}

// WriteJSON writes the export as one document.
func (e Export) WriteJSON(out io.Writer) error {
	_, err := out.Write(Indented(e))
	return err
}

// Indented returns a value as JSON on many lines.
func Indented(value any) []byte {
	var out bytes.Buffer
	_ = json.Indent(&out, contract.JSON(value), "", "  ") // it has just been encoded
	return append(out.Bytes(), '\n')
}
