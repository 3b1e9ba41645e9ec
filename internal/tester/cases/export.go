package cases

import (
	"archive/zip"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/referee/referee/internal/tester/cases/plain"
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

// NewExport deals whole groups, so that neither the variants of a case nor the cases
// of a group are ever parted. The share is of the groups, and one that is strictly
// between 0 and 1 leaves neither part empty.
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
func (e Export) WriteJSON(out io.Writer) error { return writeIndented(out, e) }

func writeIndented(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// WriteZip writes a bundle: the JSON document, a folder for each case under its
// part, and the models into which the wrong code is fitted.
func (e Export) WriteZip(out io.Writer) error {
	b := bundle{archive: zip.NewWriter(out)}
	if len(e.Cases) > 0 {
		b.made = e.Cases[0].Observed
	}
	b.add("catalogue.json", e.WriteJSON)
	for _, o := range e.Cases {
		folder := string(o.Split) + "/" + o.ID + "/"
		for _, run := range o.Runs {
			b.addBytes(folder+string(run.Role)+".go", []byte(run.Source))
		}
		var fixtures []byte
		for _, fixture := range o.Fixtures {
			fixtures = append(append(fixtures, contract.JSON(fixture)...), '\n')
		}
		b.addBytes(folder+"fixtures.jsonl", fixtures)
		b.add(folder+"observation.json", func(out io.Writer) error { return writeIndented(out, o) })
	}
	models, err := fs.Glob(plain.Source, "*.go")
	for _, name := range models {
		data, unread := fs.ReadFile(plain.Source, name)
		err = cmp.Or(err, unread)
		b.addBytes("plain/"+name, data)
	}
	return cmp.Or(err, b.err, b.archive.Close())
}

// A bundle keeps its first error, and writes nothing after it.
type bundle struct {
	archive *zip.Writer
	made    time.Time
	err     error
}

func (b *bundle) add(name string, write func(io.Writer) error) {
	if b.err != nil {
		return
	}
	file, err := b.archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: b.made})
	if err == nil {
		err = write(file)
	}
	b.err = err
}

func (b *bundle) addBytes(name string, data []byte) {
	b.add(name, func(out io.Writer) error {
		_, err := out.Write(data)
		return err
	})
}
