package catalogue

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"

	"github.com/referee/referee/internal/tester/cases/program"
)

//go:embed cases_*.go case_*.jsonl
var files embed.FS

// Steps returns the source of the steps that a role replaces. The repair replaces none.
func (c *Case) Steps(role Role) (program.Steps, error) {
	if role == Repair {
		return nil, nil
	}
	names, _ := fs.Glob(files, "cases_*.go") // the pattern is valid
	for _, name := range names {
		source, _ := files.ReadFile(name) // it is embedded
		if bytes.Contains(source, []byte(`"`+c.ID+`"`)) {
			return program.StepsIn(name, source, c.ID, map[Role]string{Failure: "Failure", Attempt: "Attempt"}[role])
		}
	}
	return nil, fmt.Errorf("no file has the case %s", c.ID)
}
